import type { Board } from '../core/board.js';
import { boardFromCells, boardFromRows, toPlainText, TRIMMED_ROWS, turnedIntoNumber } from './cells.js';
import { findColumns } from './fields.js';
import { readGridLine } from './grid-line.js';
import { cleanName } from './names.js';
import { found, plural, show, type Found, type Problem, type ReadOne } from './reading.js';
import { EXPORT_FORMAT, readSavedPuzzle } from './saved-puzzle.js';

/** More cells than any row has, even of a 16×16 board or with spaces between them. */
const LONGER_THAN_A_ROW = 40;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isRowText = (value: unknown): boolean =>
  (typeof value === 'string' && value.length >= 4) || (typeof value === 'number' && value >= 1000);

const isRow = (value: unknown): boolean => isList(value) || isRowText(value);

/** Tells a list of boards from a list of one board's rows or cells, by its first item. */
export function isWholeBoard(item: unknown): boolean {
  if (typeof item === 'string') return item.length > LONGER_THAN_A_ROW;
  if (isList(item)) return item.length > LONGER_THAN_A_ROW || (item.length > 0 && item.every(isRow));
  return isObject(item) || (typeof item === 'number' && item >= 1e21);
}

/** Reads one board from a value that JSON or GraphQL has already parsed. */
export function readValue(value: unknown, readOne: ReadOne): Found | Problem {
  return isObject(value) ? readObject(value, readOne) : found(readBoard(value, readOne));
}

function readBoard(value: unknown, readOne: ReadOne): Board | Problem {
  if (typeof value === 'string') return readOne(value);
  if (isList(value)) return readList(value);
  if (typeof value === 'number' && value >= 1e15) return turnedIntoNumber(value);
  return { problem: `The board is ${show(value)}, but must be text or a list.` };
}

function readObject(record: Readonly<Record<string, unknown>>, readOne: ReadOne): Found | Problem {
  if (record.format === EXPORT_FORMAT) {
    const saved = readSavedPuzzle(record);
    return 'problem' in saved ? saved : { board: saved.givens, name: saved.name ?? undefined, saved };
  }
  const columns = findColumns(Object.keys(record));
  const values = Object.values(record);
  if (columns.puzzle === undefined)
    return { problem: 'The object needs a "puzzle" or "board" key that holds a board.' };
  const name = columns.name === undefined ? undefined : values[columns.name];
  const isText = typeof name === 'string' || typeof name === 'number';
  return found(readBoard(values[columns.puzzle], readOne), isText ? cleanName(String(name)) : undefined);
}

export function readList(items: readonly unknown[]): Board | Problem {
  if (items.length === 0) return { problem: 'The list is empty, but a board needs 9 rows or 81 cells.' };
  if (items.every(isWholeBoard))
    return { problem: `This is a list of ${plural(items.length, 'board')}, where one board is expected.` };
  if (items.every(isList)) return boardFromRows(items);
  if (items.length > LONGER_THAN_A_ROW || !items.some(isRow)) {
    return items.length === 9
      ? { problem: 'This is one row of nine cells, but a board needs 9 rows.' }
      : boardFromCells(items);
  }
  const row = items.findIndex((item) => !isList(item) && typeof item !== 'string' && !isRowText(item));
  if (row !== -1) return { problem: `Row ${row + 1} is ${show(items[row])}, but must be a list or a string.`, row };

  const rows = items.map((item) => (isList(item) ? item : splitRow(toPlainText(String(item)))));
  const usesSpaces = items.every((item) => typeof item === 'string' && /^[1-9 ]{0,10}$/.test(item));
  const uneven = usesSpaces && items.join('').includes(' ') ? rows.findIndex((cells) => cells.length !== 9) : -1;
  if (uneven === -1) return boardFromRows(rows);
  return { problem: `Row ${uneven + 1} has ${plural(rows[uneven].length, 'cell')}. ${TRIMMED_ROWS}`, row: uneven };
}

function splitRow(text: string): readonly string[] {
  const row = text.length > 10 && text.length < 200 ? readGridLine(text) : undefined;
  return row && 'cells' in row ? row.cells : text.split('');
}

/** Nine cells, in a list or a string. */
export function isOneRow(value: unknown): boolean {
  if (typeof value === 'string') return splitRow(value.slice(0, 200)).length === 9;
  return isList(value) && value.length === 9 && !value.some(isRow);
}
