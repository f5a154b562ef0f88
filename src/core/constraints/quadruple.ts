import { digitAt, type Cell, type Digit } from '../board.js';
import { lowestIn, only, setOf } from '../digit-set.js';
import type { Kind } from './kind.js';
import { filledOf, list, nameDigits, subjectOf } from './words.js';

/** The listed digits that are left once each of the held ones has taken away its match. */
function missing(digits: readonly Digit[], held: readonly Digit[]): Digit[] {
  const left = [...digits];
  for (const digit of held) if (left.includes(digit)) left.splice(left.indexOf(digit), 1);
  return left;
}

function prune(cells: readonly Cell[], digits: readonly Digit[], candidates: Int32Array): boolean {
  const isOpen = (cell: Cell): boolean => (candidates[cell] & (candidates[cell] - 1)) !== 0;
  const held = cells.filter((cell) => !isOpen(cell)).map((cell) => lowestIn(candidates[cell]));
  const needed = missing(digits, held);
  const able = cells.filter((cell) => isOpen(cell) && candidates[cell] & setOf(needed));
  if (able.length < needed.length) return false;
  if (able.length === needed.length) for (const cell of able) candidates[cell] &= setOf(needed);
  for (const digit of new Set(needed)) {
    const places = able.filter((cell) => candidates[cell] & only(digit));
    const times = needed.filter((each) => each === digit).length;
    if (places.length < times) return false;
    if (places.length === times) for (const cell of places) candidates[cell] = only(digit);
  }
  return true;
}

export const quadruple: Kind = {
  noun: 'quadruple',
  shape: { cells: () => [4, 4], mostDigits: () => 4 },
  sentence: () => 'The digits in a circle on a corner all appear in the four cells around it.',
  faults(constraint, board, setting) {
    const cells = filledOf(constraint.cells, board);
    const held = cells.map((cell) => digitAt(board, cell));
    if (missing(constraint.digits, held).length <= constraint.cells.length - cells.length) return [];
    const needs = `${subjectOf('quadruple', constraint, setting)} needs ${list(constraint.digits)}`;
    return [{ cells, message: `${needs}, which is impossible with ${nameDigits(cells, board, setting)}.` }];
  },
  conditions: ({ cells, digits }) => [
    { type: 'custom', cells, prune: (candidates) => prune(cells, digits, candidates), required: setOf(digits) },
  ],
};
