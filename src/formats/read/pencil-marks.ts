// A grid of candidates, as forums and .sdx files have it. Single digits are the board, and the rest are notes.

import { CELL_COUNT, EMPTY, type Board } from '../../core/board.js';
import { digitsIn, setOf, type DigitSet } from '../../core/digit-set.js';
import { isGiven, type Notes } from '../../core/play.js';
import type { Found } from '../reading.js';
import { isEmptySpelling } from './cells.js';
import { gameFromCells } from './game.js';

/** A game has at least this many open cells. Fewer are likelier to be typing errors, such as 12. */
const FEWEST_MARKED = 4;

const toSet = (digits: string): number => setOf(Array.from(digits, Number));
const isMarks = (cell: string): boolean => /^[1-9]{1,9}$/.test(cell) && new Set(cell).size === cell.length;
/** In .sdx, a u marks a digit that the player entered. */
const isEntry = (cell: string): boolean => /^u[1-9]$/.test(cell);

/** Forums put brackets around marks, or a sign beside the cells of a pattern: `{19}`, `*19`, `a19`, `19#`. */
const withoutSigns = (cell: string): string => cell.replace(/^[{(*#@^a-tA-T]([1-9]+)[})]?$|^([1-9]+)[*#@^]$/, '$1$2');

export function readPencilMarks(written: readonly string[]): Found | undefined {
  if (written.length !== CELL_COUNT) return undefined;
  const cells = written.map(withoutSigns);
  const marked = cells.filter((cell) => cell.length > 1);
  const isEnough = marked.length >= FEWEST_MARKED || marked.some(isEntry);
  if (!isEnough || !cells.every((cell) => isMarks(cell) || isEntry(cell))) return undefined;
  return gameFromCells(
    cells.map((cell) => {
      if (isEntry(cell)) return { value: Number(cell[1]), isGiven: false };
      return cell.length === 1
        ? { value: Number(cell), isGiven: true }
        : { value: EMPTY, isGiven: false, notes: toSet(cell) };
    }),
  );
}

/** One cell's notes, where they are a list of digits. */
export function notesFromList(value: unknown): DigitSet | undefined {
  const isDigits = Array.isArray(value) && value.every((digit) => typeof digit !== 'object' && isMarks(String(digit)));
  return isDigits ? toSet(value.join('')) : undefined;
}

/** For a grid that holds nothing but the notes of a puzzle. */
export function notesFromCells(cells: readonly string[], givens: Board): Notes | undefined {
  if (cells.length !== CELL_COUNT || !cells.every((cell) => isMarks(cell) || isEmptySpelling(cell))) return undefined;
  return Object.fromEntries(
    cells.flatMap((marks, cell) => (isMarks(marks) && !isGiven(givens, cell) ? [[cell, digitsIn(toSet(marks))]] : [])),
  );
}
