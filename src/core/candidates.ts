import { digitAt, EMPTY, rulesOf, type Board, type Cell } from './board.js';
import { only, type DigitSet } from './digit-set.js';
import { compile } from './rules/compile.js';

/** The digits that none of a cell's peers holds. None for a filled cell. */
export function candidatesAt(board: Board, cell: Cell): DigitSet {
  if (digitAt(board, cell) !== EMPTY) return 0;
  const { geometry, peers } = compile(rulesOf(board));
  let left = geometry.allDigits;
  for (const peer of peers[cell]) left &= ~only(digitAt(board, peer));
  return left;
}
