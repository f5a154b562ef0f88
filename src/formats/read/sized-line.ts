// A board of any size on one line, perhaps with other fields and its solution.

import { CELL_COUNT, cellsOf, isFull } from '../../core/board.js';
import { isProblem, type Result } from '../reading.js';
import { bareField, DELIMITERS, SEPARATORS, splitFields } from './fields.js';
import { ANY_SIZE, sizeOfCount, type ExpectedSize } from './size.js';
import { notSquare } from './sized-list.js';
import { boardFromSymbols, isSymbol } from './symbols.js';

/** Nearly a 4×4 board. */
const SHORTEST = 14;

const shareOf = (text: string, characters: RegExp): number => (text.match(characters)?.length ?? 0) / text.length;

/** A hash, an id or a word has letters that a board of its length cannot have. */
function looksLikeBoard(token: string): boolean {
  if (token.length < SHORTEST || /^[-_*=+]+$/.test(token) || token.includes('/')) return false;
  if (token.length > 90) return shareOf(token, /[\da-z._*?-]/gi) > 0.95;
  if (shareOf(token, /[\d._*x?-]/gi) >= 0.9) return true;
  const size = sizeOfCount(token.length);
  return size !== undefined && !/[1-9]/.test(token) && Array.from(token).every((cell) => isSymbol(cell, size));
}

function readCells(cells: readonly string[], expected: ExpectedSize): Result {
  const size = sizeOfCount(cells.length) ?? expected;
  return size === ANY_SIZE ? notSquare(cells.length) : boardFromSymbols(cells, size);
}

/** Every cell is a field of its own, or every row is. */
function findPartedCells(line: string): readonly string[] | undefined {
  const words = line.split(/[\s|/]+/).filter((word) => word !== '');
  const delimiter = DELIMITERS.find((each) => line.includes(each));
  const fields = delimiter ? splitFields(line, delimiter).map(bareField) : words;
  if (fields.length >= SHORTEST && fields.every((field) => isSymbol(field, 25))) return fields;
  const isRow = (field: string): boolean => field.length === fields.length && /^[\dA-Y._]+$/.test(field);
  return fields.length >= 4 && fields.every(isRow) ? Array.from(fields.join('')) : undefined;
}

/** Undefined where the line has no such board, or one that the 9×9 reader is to judge. */
export function readSizedLine(line: string, expected: ExpectedSize): Result | undefined {
  const isClassic = (count: number): boolean =>
    count === CELL_COUNT || (expected === ANY_SIZE && sizeOfCount(count) === undefined && count > 44 && count < 100);
  const parted = findPartedCells(line);
  if (parted) {
    // A few cells are one row of a grid.
    const isRow = sizeOfCount(parted.length) === undefined && (expected === ANY_SIZE || parted.length < 30);
    return isRow || isClassic(parted.length) || parted.join('') === '' ? undefined : readCells(parted, expected);
  }

  const tokens = line.split(SEPARATORS).filter(looksLikeBoard);
  // The shorter ones are ids, times and the like.
  const longest = tokens.reduce((most, { length }) => Math.max(most, length), 0);
  const written = tokens.filter(({ length }) => length > longest * 0.8);
  if (written.length === 0 || isClassic(longest)) return undefined;
  const results = written.map((token) => readCells(Array.from(token), expected));
  const [first] = results;
  if (results.length === 1) return isProblem(first) ? { ...first, cells: written } : first;

  const open = results.filter((result) => !isProblem(result) && !isFull(result.board));
  const other = results.findIndex((result) => result !== open[0]);
  const solution = results[other];
  if (results.length > 2 || open.length !== 1)
    return results.find(isProblem) ?? { problem: 'The line holds several boards; put each on its own line.' };
  if (!isProblem(solution)) return { ...open[0], statedSolution: cellsOf(solution.board) };
  return other === 1 && !written[1].includes('.') ? { ...open[0], statedSolution: 'unreadable' } : solution;
}
