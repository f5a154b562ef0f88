import { isFull, rulesOf, withDigit } from '../dist/core/board.js';
import { findHint } from '../dist/core/reasoning/hint.js';

/** Plays a puzzle to its end, and gives each hint with the time that it took. */
export function* followHints(puzzle) {
  const { size } = rulesOf(puzzle);
  for (let board = puzzle; !isFull(board);) {
    const start = performance.now();
    const hint = findHint(board);
    yield { ...hint, milliseconds: performance.now() - start };
    board = withDigit(board, hint.cell.row * size + hint.cell.column, hint.value);
  }
}
