import type { ReactNode } from 'react';
import { DIGITS } from '../../../src/core/digit-set.js';
import { isSolved } from '../../../src/core/validator.js';
import type { GameState } from '../moves/game.js';
import type { Controls } from './keys.js';

interface Props {
  readonly state: GameState;
  readonly controls: Controls;
  readonly takesNotes: boolean;
}

export function Pad({ state, controls, takesNotes }: Props): ReactNode {
  const solved = isSolved(state.play.board);
  return (
    <>
      <div className={takesNotes ? 'pad small' : 'pad'} role="group" aria-label="Digits">
        {DIGITS.map((digit) => (
          <button key={digit} className="key" onClick={() => controls.enter(digit, false)}>
            {digit}
          </button>
        ))}
        <button className="erase" onClick={() => controls.erase()}>
          Erase
        </button>
      </div>
      <div className="tools">
        <button aria-pressed={takesNotes} onClick={() => controls.toggleNotes()}>
          Notes {takesNotes ? 'on' : 'off'}
        </button>
        <button aria-disabled={solved} onClick={() => controls.fillNotes()}>
          Fill notes
        </button>
        <button aria-disabled={solved} onClick={() => controls.hint()}>
          Hint
        </button>
        <button aria-disabled={!state.canUndo} onClick={() => controls.step('undo')}>
          Undo
        </button>
        <button aria-disabled={!state.canRedo} onClick={() => controls.step('redo')}>
          Redo
        </button>
        <button onClick={() => controls.restart()}>Restart</button>
      </div>
    </>
  );
}
