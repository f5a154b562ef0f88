import { useEffect, useRef, type ReactNode } from 'react';
import { digitAt, type Cell } from '../../../src/core/board.js';
import { DIGITS } from '../../../src/core/digit-set.js';
import { isGiven } from '../../../src/core/play.js';
import { columnOf, rowOf, ROWS } from '../../../src/core/units.js';
import { isSolved, type Conflict } from '../../../src/core/validator.js';
import type { GameState } from '../moves/game.js';
import { cellOf } from '../moves/moves.js';
import { marksAt } from './marks.js';
import type { Help } from './use-help.js';

interface Props {
  readonly state: GameState;
  readonly conflicts: readonly Conflict[];
  readonly help: Help | undefined;
  readonly selected: Cell;
  readonly onSelect: (cell: Cell) => void;
}

const wordsFor = (flags: Record<string, unknown>): string[] => Object.keys(flags).filter((word) => flags[word]);

function focusSelected(grid: HTMLElement | null): void {
  grid?.querySelector<HTMLElement>('[aria-selected=true]')?.focus({ preventScroll: true });
}

export function Grid(props: Props): ReactNode {
  const { state, help, selected } = props;
  const grid = useRef<HTMLDivElement>(null);
  const hasHelp = help !== undefined;
  useEffect(() => focusSelected(grid.current), [selected]);
  // The hint panel has the focus while it is open.
  useEffect(() => {
    if (!hasHelp) focusSelected(grid.current);
  }, [hasHelp]);

  return (
    <div
      ref={grid}
      role="grid"
      aria-label="Sudoku board"
      className={isSolved(state.play.board) ? 'grid solved' : 'grid'}
    >
      {ROWS.map(({ cells }, row) => (
        <div role="row" key={row} data-label={row + 1}>
          {cells.map((cell) => (
            <GridCell key={cell} cell={cell} {...props} />
          ))}
        </div>
      ))}
    </div>
  );
}

function GridCell({ state, conflicts, help, selected, onSelect, cell }: Props & { cell: Cell }): ReactNode {
  const { play, givens } = state;
  const value = digitAt(play.board, cell) || undefined;
  const notes = play.notes[cell] ?? [];
  const { inPattern, isMistake, inContradiction, candidates, ruledOut, answer } = marksAt(help, cell);
  const given = isGiven(givens, cell);
  const conflict = conflicts.some(({ cells }) => cells.some((place) => cellOf(place) === cell));
  const unsent = state.unsent.some(({ changes }) => changes.some((change) => change.cell === cell));
  const isSelected = cell === selected;

  const label = [
    `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`,
    value ?? 'empty',
    ...wordsFor({
      given,
      conflict,
      mistake: isMistake,
      'in the contradiction': inContradiction,
      'in the hint': inPattern,
      [`candidates ${candidates.join(' ')}`]: candidates.length > 0 && !answer,
      [`notes ${notes.join(' ')}`]: notes.length > 0 && !value,
      [`cannot be ${ruledOut.join(' or ')}`]: ruledOut.length > 0,
      'not saved yet': unsent,
    }),
  ];
  const classes = wordsFor({
    given,
    wrong: conflict || isMistake || inContradiction,
    pattern: inPattern,
    unsent,
    inline: rowOf(cell) === rowOf(selected) || columnOf(cell) === columnOf(selected),
    twin: value === digitAt(play.board, selected),
  });

  return (
    <div
      role="gridcell"
      tabIndex={isSelected ? 0 : -1}
      aria-label={label.join(', ')}
      aria-selected={isSelected}
      aria-readonly={given}
      aria-invalid={conflict}
      className={classes.join(' ')}
      data-label={columnOf(cell) + 1}
      onClick={() => onSelect(cell)}
    >
      {(value ?? answer) ? (
        <span className={value ? 'digit' : 'digit answer'}>{value ?? answer}</span>
      ) : (
        <span className="notes">
          {DIGITS.map((digit) => {
            if (ruledOut.includes(digit)) return <s key={digit} data-digit={digit} />;
            const kinds = wordsFor({ noted: notes.includes(digit), candidate: candidates.includes(digit) });
            return <i key={digit} className={kinds.join(' ')} data-digit={kinds.length > 0 ? digit : undefined} />;
          })}
        </span>
      )}
    </div>
  );
}
