import { boardFromDigits, CELL_COUNT, EMPTY, type Digit } from '../../core/board.js';
import { digitsIn, type DigitSet } from '../../core/digit-set.js';
import type { Found } from '../reading.js';

/** One cell of a game in progress. */
export interface GameCell {
  readonly value: Digit;
  readonly isGiven: boolean;
  readonly notes?: DigitSet;
}

/** The givens of 81 cells, and their play if there is any. */
export function gameFromCells(cells: readonly GameCell[]): Found {
  const givens = boardFromDigits(cells.map(({ value, isGiven }) => (isGiven ? value : EMPTY)));
  const board = boardFromDigits(cells.map(({ value }) => value));
  const notes: Record<number, readonly Digit[]> = {};
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const marks = cells[cell].notes;
    if (marks && givens[cell] === '.') notes[cell] = digitsIn(marks);
  }
  return board === givens && Object.keys(notes).length === 0 ? { board } : { board: givens, play: { board, notes } };
}
