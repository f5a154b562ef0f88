import type { ReactNode } from 'react';
import { samePlace, type Place } from './game.js';
import type { HelpQuery } from './generated/operations.js';

/** The server's advice for one version of the puzzle, and the step of it that is on show. */
export type Help = NonNullable<HelpQuery['puzzle']> & { readonly step: number };

export interface Marks {
  readonly inPattern: boolean;
  readonly isMistake: boolean;
  readonly ruledOut: readonly number[];
  readonly answer?: number;
}

export function marksAt(help: Help | undefined, place: Place): Marks {
  const hint = help?.board.hint;
  const steps = hint?.steps.slice(0, (help?.step ?? 0) + 1) ?? [];
  const isHere = (cell: Place): boolean => samePlace(cell, place);
  return {
    inPattern: steps.at(-1)?.cells.some(isHere) ?? false,
    isMistake: help?.mistakes?.some(isHere) ?? false,
    ruledOut: steps.flatMap(({ eliminations }) => eliminations.find(({ cell }) => isHere(cell))?.values ?? []),
    answer: hint && steps.length === hint.steps.length && isHere(hint.cell) ? hint.value : undefined,
  };
}

interface Props {
  readonly help: Help;
  readonly onChange: (help: Help | undefined) => void;
  readonly onPlace: (place: Place, value: number) => void;
}

export function HelpPanel({ help, onChange, onPlace }: Props): ReactNode {
  const {
    step,
    mistakes,
    board: { hint },
  } = help;
  const wrong = mistakes?.map(({ name }) => name).join(', ');
  return (
    <section className="card help" aria-label="Hint">
      {hint ? (
        <>
          <h2>
            {hint.steps[step].technique}{' '}
            <small>
              Step {step + 1} of {hint.steps.length}
            </small>
          </h2>
          <p>{hint.steps[step].explanation}</p>
        </>
      ) : (
        <p>
          {wrong
            ? `No solution has your entry in ${wrong}. Clear or undo it first.`
            : 'This puzzle has no single solution, so no digit is certain.'}
        </p>
      )}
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
