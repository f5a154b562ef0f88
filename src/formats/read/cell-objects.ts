// A board whose cells are objects: 81 of them, nine lists of nine, or only the filled ones with their places.

import { CELL_COUNT, CELLS, digitAt } from '../../core/board.js';
import { cellAt, cellName } from '../../core/units.js';
import { isProblem, type Problem, type Result } from '../reading.js';
import { boardFromCells, boardFromRows } from './cells.js';
import { gameFromCells } from './game.js';
import { isList, isObject } from './list.js';

type Fields = Readonly<Record<string, unknown>>;

const VALUE_KEYS = ['value', 'val', 'digit', 'number', 'num', 'v'];
const ROW_KEYS = ['row', 'r', 'y'];
const COLUMN_KEYS = ['column', 'col', 'c', 'x'];
const GIVEN_KEYS = ['given', 'isGiven', 'fixed', 'isFixed', 'locked', 'readonly', 'readOnly', 'initial', 'clue'];
const EDITABLE_KEYS = ['editable', 'isEditable'];
const RULE_KEYS = ['region', 'cage', 'givenPencilMarks'];

/** More than a row has. */
const FEWEST_CELLS = 10;

/** Undefined where the list is no such board. */
export function readCellObjects(list: readonly unknown[]): Result | undefined {
  if (list.length > 2 * CELL_COUNT || typeof list[0] !== 'object') return undefined;
  const cells = list.flat();
  if (cells.length < FEWEST_CELLS || !cells.every(isObject)) return undefined;
  const keyAmong = (keys: readonly string[]) => keys.find((key) => cells.some((cell) => key in cell));
  const [valueKey, rowKey, columnKey] = [VALUE_KEYS, ROW_KEYS, COLUMN_KEYS].map(keyAmong);
  if (valueKey === undefined) return undefined;
  const valueOf = (cell: unknown): unknown => (isObject(cell) ? cell[valueKey] : undefined) ?? null;
  if (cells.filter((cell) => /^(?:-?\d|null|.?)$/.test(String(valueOf(cell)))).length < cells.length * 0.9)
    return undefined;
  if (RULE_KEYS.some((key) => cells.some((cell) => (cell[key] ?? null) !== null)))
    return { problem: 'The cells state regions or cages, which are not read, so the puzzle cannot be judged.' };

  const hasPlaces = rowKey !== undefined && columnKey !== undefined;
  if (!hasPlaces && cells.length < CELL_COUNT - 20) return undefined;
  const ordered = hasPlaces ? inReadingOrder(cells, rowKey, columnKey) : cells;
  if ('problem' in ordered) return ordered;
  const board =
    !hasPlaces && list.every(isList)
      ? boardFromRows(list.map((row) => row.map(valueOf)))
      : boardFromCells(ordered.map(valueOf));
  if (isProblem(board)) return board;

  const [givenKey, editableKey] = [GIVEN_KEYS, EDITABLE_KEYS].map(keyAmong);
  const isGiven = (cell: Fields): boolean =>
    givenKey === undefined ? editableKey === undefined || !cell[editableKey] : Boolean(cell[givenKey]);
  return gameFromCells(CELLS.map((cell) => ({ value: digitAt(board, cell), isGiven: isGiven(ordered[cell]) })));
}

function inReadingOrder(cells: readonly Fields[], rowKey: string, columnKey: string): Fields[] | Problem {
  const places = cells.map((cell) => [Number(cell[rowKey]), Number(cell[columnKey])]);
  const numbers = places.flat();
  const first = numbers.includes(9) ? 1 : 0;
  if (!numbers.includes(first * 9) || !numbers.every((at) => Number.isInteger(at) && at >= first && at < first + 9))
    return { problem: 'The rows and columns of the cells must count either from 0 to 8 or from 1 to 9.' };
  const ordered = new Map<number, Fields>();
  for (const [at, [row, column]] of places.entries()) {
    const cell = cellAt(row - first, column - first);
    if (ordered.has(cell)) return { problem: `Cell ${cellName(cell)} is listed twice.` };
    ordered.set(cell, cells[at]);
  }
  return CELLS.map((cell) => ordered.get(cell) ?? {});
}
