// The rows of one board of any size.

import { plural, type Result } from '../reading.js';
import { ANY_SIZE, isSize, type ExpectedSize } from './size.js';
import { boardFromSymbols, isSymbol } from './symbols.js';

type Rows = readonly (readonly unknown[])[];

/** The length that most rows have. */
export function widthOf(rows: Rows): number {
  const lengths = rows.slice(0, 25).map(({ length }) => length);
  return lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
}

/** Lines of 16 or 25 cells are a large board's rows, or whole 4×4 or 5×5 boards. Those have low digits that repeat. */
export function areSmallBoards(rows: Rows): boolean {
  const width = widthOf(rows);
  if (width !== 16 && width !== 25) return false;
  const isLow = (row: readonly unknown[]): boolean => row.every((cell) => isSymbol(cell, Math.sqrt(width)));
  const repeats = (row: readonly unknown[]): boolean => /([1-5a-e]).*\1/i.test(row.join(''));
  if (rows.filter(isLow).length * 2 <= rows.length) return false;
  return rows.length !== width || rows.some(repeats);
}

export function readSizedRows(rows: Rows, expected: ExpectedSize): Result {
  const width = widthOf(rows);
  const isSquare = rows.length === width && isSize(width);
  const size = expected === ANY_SIZE || isSquare ? width : expected;
  if (!isSize(size)) return { problem: `The rows have ${plural(size, 'cell')}, but a board's have 4 to 25.` };
  const row = rows.findIndex(({ length }) => length !== size);
  if (row !== -1) return { problem: `Row ${row + 1} has ${plural(rows[row].length, 'cell')}, but needs ${size}.`, row };
  if (rows.length === size) return boardFromSymbols(rows.flat(), size);
  const advice = rows.length >= 2 * size - 1 ? ' Between two grids, put an empty line or a title.' : '';
  return { problem: `The board has ${plural(rows.length, 'row')}, but needs ${size}.${advice}` };
}
