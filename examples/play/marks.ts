import { samePlace, type Place } from './game.js';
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

export function marksAt(help: Help | undefined, place: Place): Marks {
  const hint = help?.board.hint;
  const steps = hint?.steps.slice(0, (help?.step ?? 0) + 1) ?? [];
  const isHere = (cell: Place): boolean => samePlace(cell, place);
  const inPattern = steps.at(-1)?.cells.some(isHere) ?? false;
  const ruledOut = steps.flatMap(({ eliminations }) => eliminations.find(({ cell }) => isHere(cell))?.values ?? []);
  const candidates = inPattern ? help?.board.candidates.find(({ cell }) => isHere(cell))?.values : undefined;
  // A mistake says which entry to change, which a contradiction does not.
  const contradiction = help?.mistakes?.length ? undefined : help?.board.solvability?.contradiction;
  return {
    inPattern,
    isMistake: help?.mistakes?.some(isHere) ?? false,
    inContradiction: contradiction?.some(isHere) ?? false,
    candidates: candidates?.filter((digit) => !ruledOut.includes(digit)) ?? [],
    ruledOut,
    answer: hint && steps.length === hint.steps.length && isHere(hint.cell) ? hint.value : undefined,
  };
}
