import type { Cell } from '../../../src/core/board.js';
import { cellOf } from '../board/from-api.js';
import type { EliminationsFragment, PlaceFragment } from '../generated/operations.js';
import type { Help } from './use-help.js';

/** What the advice on show says about one cell. */
export interface Marks {
  readonly inPattern: boolean;
  readonly isMistake: boolean;
  readonly inContradiction: boolean;
  /** For a cell of the pattern: those that the steps so far have left. */
  readonly candidates: readonly number[];
  readonly ruledOut: readonly number[];
  readonly answer?: number;
}

export function marksAt(help: Help | undefined, cell: Cell, size: number): Marks {
  const isHere = (place: PlaceFragment): boolean => cellOf(place, size) === cell;
  const ruledOutBy = (steps: readonly EliminationsFragment[]): number[] =>
    steps.flatMap(({ eliminations }) => eliminations.find((each) => isHere(each.cell))?.values ?? []);

  const hint = help?.hint;
  const steps = hint?.steps.slice(0, (help?.step ?? 0) + 1) ?? [];
  const current = steps.at(-1);
  const withSkipped = help?.board.hint?.steps ?? [];
  const reached = withSkipped.findIndex(({ explanation }) => explanation === current?.explanation);
  const gone = ruledOutBy(withSkipped.slice(0, reached + 1));
  const inPattern = current?.cells.some(isHere) ?? false;
  const candidates = inPattern ? help?.board.candidates.find((each) => isHere(each.cell))?.values : undefined;
  // A mistake says which entry to change, which a contradiction does not.
  const contradiction = help?.mistakes?.length ? undefined : help?.board.solvability?.contradiction;
  return {
    inPattern,
    isMistake: help?.mistakes?.some(isHere) ?? false,
    inContradiction: contradiction?.some(isHere) ?? false,
    candidates: candidates?.filter((digit) => !gone.includes(digit)) ?? [],
    ruledOut: ruledOutBy(steps),
    answer: hint && steps.length === hint.steps.length && isHere(hint.cell) ? hint.value : undefined,
  };
}
