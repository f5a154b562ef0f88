import { rulesOf, type Board, type Cell } from './board.js';
import { squareOf, type Position } from './rules/geometry.js';

/** Cells of the board, in the public form. */
export const positionsOn = (board: Board, cells: readonly Cell[]): Position[] =>
  cells.map(squareOf(rulesOf(board).size).positionOf);
