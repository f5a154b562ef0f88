import { useReactiveVar } from '@apollo/client/react';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { needsToken, socketIsLost, token } from './client.js';
import { Game, type GameState, type Place } from './game.js';
import type { Access, GameFragment } from './generated/operations.js';
import { DIGITS, Grid } from './grid.js';
import { HelpPanel } from './help.js';
import { actionFor, type Controls } from './keys.js';
import { useHelp } from './use-help.js';

export function OpenPuzzle({ id }: { id: string }): ReactNode {
  const [game] = useState(() => new Game(id));
  const state = useSyncExternalStore(game.subscribe, game.getState);
  const isLost = useReactiveVar(socketIsLost) || state.isRetrying;
  const { puzzle, unsent, problem } = state;

  useEffect(() => {
    const warn = (event: Event): void => {
      if (unsent > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsent]);

  if (puzzle === null) {
    return (
      <section className="card" role="alert">
        <h1>No puzzle here</h1>
        <p>{problem ?? 'It has been deleted, or is no longer shared.'}</p>
        {!token && <button onClick={() => needsToken(true)}>I have a token for it</button>}
      </section>
    );
  }
  return (
    <>
      <div role="alert">
        {isLost && (
          <p className="banner">Connection lost. Reconnecting… {unsent > 0 && 'Your moves will be saved then.'}</p>
        )}
      </div>
      {puzzle ? <Table game={game} state={state} puzzle={puzzle} /> : <h1 className="quiet">Loading…</h1>}
    </>
  );
}

function Table({ game, state, puzzle }: { game: Game; state: GameState; puzzle: GameFragment }): ReactNode {
  const [selected, setSelected] = useState<Place>({ row: 0, column: 0 });
  const [takesNotes, setTakesNotes] = useState(false);
  const { help, problem: helpProblem, ask, setHelp } = useHelp(game, state, puzzle);
  const { solved, conflicts } = puzzle.board;
  const name = puzzle.name ?? 'Untitled puzzle';
  const isOpen = puzzle.viewerCanPlay && puzzle.givens.rows[selected.row][selected.column] === null;

  const controls: Controls = {
    select: setSelected,
    enter(digit, asNote) {
      if (!isOpen) return;
      if (asNote || takesNotes) game.toggleNote(selected, digit);
      else game.write(selected, digit);
    },
    erase() {
      if (isOpen) game.erase(selected);
    },
    step: (direction) => game.step(direction),
    toggleNotes: () => setTakesNotes(!takesNotes),
    hint() {
      if (!solved) void ask();
    },
    closeHint: () => setHelp(undefined),
  };

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action =
        event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement
          ? undefined
          : actionFor(event, controls);
      if (action) event.preventDefault();
      action?.();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div className="table">
      <title>{`${name} · Sudoku`}</title>
      <h1>{name}</h1>
      <Grid state={state} puzzle={puzzle} help={help} selected={selected} onSelect={setSelected} />
      <div className="side">
        <div className={takesNotes ? 'pad small' : 'pad'} role="group" aria-label="Digits">
          {DIGITS.map((digit) => (
            <button key={digit} onClick={() => controls.enter(digit, false)}>
              {digit}
            </button>
          ))}
        </div>
        <div className="tools">
          <button aria-pressed={takesNotes} onClick={() => controls.toggleNotes()}>
            Notes {takesNotes ? 'on' : 'off'}
          </button>
          <button onClick={() => controls.erase()}>Erase</button>
          <button aria-disabled={solved} onClick={() => controls.hint()}>
            Hint
          </button>
          <button aria-disabled={!puzzle.canUndo} onClick={() => controls.step('undo')}>
            Undo
          </button>
          <button aria-disabled={!puzzle.canRedo} onClick={() => controls.step('redo')}>
            Redo
          </button>
          <button onClick={() => game.reset()}>Restart</button>
        </div>
        <div role="status" aria-atomic="false" className="messages">
          {solved && <p className="card done">✓ Solved. Well done!</p>}
          {help && (
            <HelpPanel
              help={help}
              onChange={setHelp}
              onPlace={(place, value) => {
                setSelected(place);
                game.write(place, value);
              }}
            />
          )}
          {[...conflicts.map(({ message }) => message), state.problem, helpProblem].map(
            (message, at) =>
              message && (
                <p key={`${at} ${message}`} className="problem">
                  {message}
                </p>
              ),
          )}
        </div>
        {!puzzle.viewerCanPlay && <p className="quiet">This puzzle is shared for looking only.</p>}
        {token && puzzle.viewerCanEdit && (
          <label>
            Others with this address{' '}
            <select value={puzzle.access} onChange={({ target }) => game.share(target.value as Access)}>
              <option value="PRIVATE">see nothing</option>
              <option value="LINK_VIEW">may look</option>
              <option value="LINK_PLAY">may play</option>
            </select>
          </label>
        )}
        <p className="quiet keys">
          Arrows move, 1 to 9 write, Shift makes a note. N switches notes, H asks for a hint and Escape closes it,
          Ctrl-Z undoes. Open this address in another window to play along.
        </p>
      </div>
    </div>
  );
}
