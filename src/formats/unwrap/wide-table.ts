// A table with a column for each cell: 81 for the puzzle, and perhaps 81 more for its solution.

import { CELL_COUNT } from '../../core/board.js';
import { statedTextOf } from '../pair/join.js';
import { boardFromCells } from '../read/cells.js';
import { bareField } from '../read/fields.js';
import { found, isProblem, plural, type Result } from '../reading.js';

/** Such as `17`, `cell_17`, `r2c8`, `B8` or `1_7`. */
const CELL_LABEL = /^\D{0,12}\d{1,3}(?:\D{1,5}\d)?$/;

/** Where the run of cell columns starts. Its labels all differ, which the cells of a board cannot. */
export function findCellColumns(columns: readonly string[]): number | undefined {
  if (columns.length < CELL_COUNT) return undefined;
  const labels = columns.map(bareField);
  // An index column's own header may look like a label, as pandas' "Unnamed: 0" does.
  const start = labels.findIndex((label) => CELL_LABEL.test(label) && !label.startsWith('Unnamed'));
  const run = start === -1 ? [] : labels.slice(start, start + CELL_COUNT);
  return new Set(run).size === CELL_COUNT && run.every((label) => CELL_LABEL.test(label)) ? start : undefined;
}

export function readWideRecord(fields: readonly string[], columns: readonly string[], start: number): Result {
  if (fields.length !== columns.length)
    return { problem: `The row has ${plural(fields.length, 'field')}, but its header has ${columns.length}.` };
  const cellsFrom = (first: number) => fields.slice(first, first + CELL_COUNT).map(bareField);
  const board = boardFromCells(cellsFrom(start));
  const solution = cellsFrom(start + CELL_COUNT);
  if (isProblem(board) || solution.length < CELL_COUNT) return found(board);
  return { board, statedSolution: statedTextOf({ ...found(boardFromCells(solution)), cells: solution }) };
}
