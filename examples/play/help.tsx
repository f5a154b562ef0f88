import { useEffect, useRef, type ReactNode } from 'react';
import type { Place } from './game.js';
import type { Help } from './use-help.js';

const namesOf = (cells: readonly { name: string }[]): string => cells.map(({ name }) => name).join(', ');

function whyNoHint({ mistakes, board: { solvability } }: Help): string {
  if (mistakes?.length) return `No solution has your entry in ${namesOf(mistakes)}. Clear or undo it first.`;
  if (solvability?.contradiction)
    return `This board has no solution: the digits in ${namesOf(solvability.contradiction)} cannot all be right.`;
  return solvability?.verdict === 'MULTIPLE'
    ? 'This board has several solutions, and a hint needs exactly one.'
    : 'The server ran out of time before it found a hint.';
}

interface Props {
  readonly help: Help;
  readonly onChange: (help: Help | undefined) => void;
  readonly onPlace: (place: Place, value: number) => void;
}

export function HelpPanel({ help, onChange, onPlace }: Props): ReactNode {
  const { step, board } = help;
  const { hint } = board;
  const panel = useRef<HTMLElement>(null);
  const isAtStart = step === 0;
  // On opening, and on coming back to the first step, where the Back button goes and would take the focus with it.
  useEffect(() => {
    if (isAtStart) panel.current?.focus();
  }, [board, isAtStart]);

  return (
    <section ref={panel} tabIndex={-1} className="card help" aria-label="Hint">
      {hint && (
        <h2>
          {hint.steps[step].technique}{' '}
          <small>
            Step {step + 1} of {hint.steps.length}
          </small>
        </h2>
      )}
      {/* A long text scrolls, so the keyboard must reach it, and each step starts at its top. */}
      <p key={step} tabIndex={0}>
        {hint ? hint.steps[step].explanation : whyNoHint(help)}
      </p>
      <div className="buttons">
        {step > 0 && <button onClick={() => onChange({ ...help, step: step - 1 })}>Back</button>}
        {hint && (
          <button
            className="primary"
            onClick={() =>
              step + 1 < hint.steps.length
                ? onChange({ ...help, step: step + 1 })
                : onPlace({ row: hint.cell.row, column: hint.cell.column }, hint.value)
            }
          >
            {step + 1 < hint.steps.length ? 'Next step' : `Place the ${hint.value}`}
          </button>
        )}
        <button onClick={() => onChange(undefined)}>Close</button>
      </div>
    </section>
  );
}
