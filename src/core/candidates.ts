import { digitAt, EMPTY, type Board, type Cell } from './board.js';
import { ALL_DIGITS, only, type DigitSet } from './digit-set.js';
import { PEERS } from './units.js';

/** The digits that none of a cell's peers holds. None for a filled cell. */
export function candidatesAt(board: Board, cell: Cell): DigitSet {
  if (digitAt(board, cell) !== EMPTY) return 0;
  let left = ALL_DIGITS;
  for (const peer of PEERS[cell]) left &= ~only(digitAt(board, peer));
  return left;
}
