import { drawBoard } from '../drawing/draw-board.js';
import { toSvg as writeSvg } from '../drawing/svg.js';
import { parseBoard, type BoardInput } from '../formats/parse-board.js';
import { refuseRulesArgument } from './options.js';

/** A picture of the board, with its constraints, and with conflicts and violations marked. */
export function toSvg(board: BoardInput): string;
export function toSvg(board: BoardInput, second?: unknown): string {
  refuseRulesArgument('toSvg', second);
  return writeSvg(drawBoard(parseBoard(board)));
}
