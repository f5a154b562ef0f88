import type { Cell } from '../board.js';
import { list } from '../constraints/words.js';
import { digitsIn, type DigitSet } from '../digit-set.js';
import { cellOf, digitOf, type Candidate, type Grid } from './grid.js';

type Joiner = 'and' | 'or';

export { list };

export const listCells = (grid: Grid, cells: readonly Cell[], joiner?: Joiner): string =>
  list(
    cells.map((cell) => grid.cellName(cell)),
    joiner,
  );
export const listDigits = (digits: DigitSet, joiner?: Joiner): string => list(digitsIn(digits), joiner);
export const nameCell = (grid: Grid, candidate: Candidate): string => grid.cellName(cellOf(candidate));

/** The sentence that ends each elimination: "So r1c1 and r1c2 cannot be 4, and r1c3 cannot be 4 or 7." */
export function conclude(grid: Grid, eliminations: readonly Candidate[]): string {
  const cellsByDigits = new Map<string, Cell[]>();
  for (const cell of new Set(eliminations.map(cellOf))) {
    const digits = list(eliminations.filter((candidate) => cellOf(candidate) === cell).map(digitOf), 'or');
    cellsByDigits.set(digits, [...(cellsByDigits.get(digits) ?? []), cell]);
  }
  return `So ${[...cellsByDigits].map(([digits, cells]) => `${listCells(grid, cells)} cannot be ${digits}`).join(', and ')}.`;
}

/** The sentence, if one is needed, for the cells or digits that an earlier step ruled out, rather than a digit on the board. */
export const ruledOutEarlier = (items: readonly (string | number)[]): string[] =>
  items.length > 0 ? [`Earlier steps ruled out ${list(items)}.`] : [];
