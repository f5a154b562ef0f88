// Four empty cells in two rows, two columns and two boxes cannot end up with only two digits, which could be swapped.
// That holds even if an earlier step has removed one of those digits from a corner.

import type { Cell } from '../../board.js';
import type { DigitSet } from '../../digit-set.js';
import type { Candidate, Grid } from '../grid.js';
import type { Unit } from '../layout.js';
import type { Reasons } from '../step.js';
import { conclude, listCells, listDigits } from '../words.js';
import { bivalueCells } from './finder.js';

export interface Rectangle {
  /** In order around it. The first has just the pair, and shares a row with the second. */
  readonly corners: readonly Cell[];
  readonly pair: DigitSet;
  /** The first corner's row and column, and then those of the opposite corner. */
  readonly lines: readonly Unit[];
}

export function* rectanglesIn(grid: Grid): Generator<Rectangle> {
  const { isPlain, size, rows, columns, unitsOf } = grid.layout;
  if (!isPlain) return;
  const boxOf = (cell: Cell): Unit | undefined => unitsOf[cell].find(({ kind }) => kind === 'BOX');
  for (const first of bivalueCells(grid)) {
    grid.checkTime();
    const pair = grid.candidates(first);
    const [row, column] = [rows[Math.floor(first / size)], columns[first % size]];
    const fits = (cell: Cell): boolean => cell !== first && (grid.candidates(cell) & pair) !== 0;
    for (const beside of row.cells.filter(fits)) {
      for (const below of column.cells.filter(fits)) {
        const opposite = beside + below - first;
        if (!fits(opposite) || (boxOf(beside) === boxOf(first)) === (boxOf(below) === boxOf(first))) continue;
        const lines = [row, column, rows[Math.floor(below / size)], columns[beside % size]];
        yield { corners: [first, beside, opposite, below], pair, lines };
      }
    }
  }
}

export interface Consequence {
  readonly eliminations: readonly Candidate[];
  readonly reason: string;
  readonly units: readonly Unit[];
  readonly premises: readonly Candidate[];
}

export const explainRectangle = (
  grid: Grid,
  { corners, pair }: Rectangle,
  { eliminations, reason, units, premises }: Consequence,
): Reasons => ({
  explanation:
    `If ${listCells(grid, corners)} held only ${listDigits(pair)}, the two could be swapped, and the puzzle would ` +
    `have two solutions. ${reason} ${conclude(grid, eliminations)}`,
  cells: corners,
  digits: pair,
  units,
  premises,
});

export const isWithin = (grid: Grid, unit: Unit, digit: number, cells: readonly Cell[]): boolean =>
  grid.places(unit, digit) !== 0 && grid.cellsFor(unit, digit).every((cell) => cells.includes(cell));
