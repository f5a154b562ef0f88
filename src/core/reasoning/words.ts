import type { Cell } from '../board.js';
import { digitsIn, type DigitSet } from '../digit-set.js';
import { cellName } from '../units.js';
import { cellOf, digitOf, type Candidate } from './grid.js';

type Joiner = 'and' | 'or';

export function list(items: readonly (string | number)[], joiner: Joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${String(items.at(-1))}`;
}

export const listCells = (cells: readonly Cell[], joiner?: Joiner): string => list(cells.map(cellName), joiner);
export const listDigits = (digits: DigitSet, joiner?: Joiner): string => list(digitsIn(digits), joiner);
export const nameCell = (candidate: Candidate): string => cellName(cellOf(candidate));

/** The sentence that ends each elimination: "So r1c1 and r1c2 cannot be 4, and r1c3 cannot be 4 or 7." */
export function conclude(eliminations: readonly Candidate[]): string {
  const cellsByDigits = new Map<string, Cell[]>();
  for (const cell of new Set(eliminations.map(cellOf))) {
    const digits = list(eliminations.filter((candidate) => cellOf(candidate) === cell).map(digitOf), 'or');
    cellsByDigits.set(digits, [...(cellsByDigits.get(digits) ?? []), cell]);
  }
  return `So ${[...cellsByDigits].map(([digits, cells]) => `${listCells(cells)} cannot be ${digits}`).join(', and ')}.`;
}

/** The sentence, if one is needed, for the cells or digits that an earlier step ruled out, rather than a digit on the board. */
export const ruledOutEarlier = (items: readonly (string | number)[]): string[] =>
  items.length > 0 ? [`Earlier steps ruled out ${list(items)}.`] : [];
