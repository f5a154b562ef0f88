// The borders of sets of cells.

import type { Cell } from '../core/board.js';
import type { Point } from './drawing.js';
import { CELL_SIDE, DIRECTIONS, move } from './shapes.js';
import type { Sheet } from './sheet.js';

/** The groups of cells that are joined by their sides. Groups and their first cells are in reading order. */
export function piecesOf(sheet: Sheet, cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells);
  const pieces: Cell[][] = [];
  for (const first of [...left].sort((one, other) => one - other)) {
    if (!left.delete(first)) continue;
    const piece = [first];
    for (const cell of piece) {
      for (const heading of DIRECTIONS) {
        const next = sheet.step(cell, heading);
        if (next !== undefined && left.delete(next)) piece.push(next);
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/** Polygons that run `inset` inside the border: clockwise around each piece, and anticlockwise around each hole. */
export function outlineOf(sheet: Sheet, cells: readonly Cell[], inset: number): Point[][] {
  const members = new Set(cells);
  const memberAt = (cell: Cell, side: number): Cell | undefined => {
    const next = sheet.step(cell, DIRECTIONS[side]);
    return next !== undefined && members.has(next) ? next : undefined;
  };
  const walked = new Set<number>();

  /** Follows the border from one side of a cell, with the cells on the right hand. */
  function walk(cell: Cell, side: number): Point[] {
    const corners: Point[] = [];
    while (!walked.has(4 * cell + side)) {
      walked.add(4 * cell + side);
      const forward = (side + 1) % 4;
      const onBorder = move(sheet.centerOf(cell), DIRECTIONS[side], CELL_SIDE / 2 - inset);
      const ahead = memberAt(cell, forward);
      const aheadLeft = ahead === undefined ? undefined : memberAt(ahead, side);
      if (ahead === undefined) {
        corners.push(move(onBorder, DIRECTIONS[forward], CELL_SIDE / 2 - inset));
        side = forward;
      } else if (aheadLeft !== undefined) {
        corners.push(move(onBorder, DIRECTIONS[forward], CELL_SIDE / 2 + inset));
        [cell, side] = [aheadLeft, (side + 3) % 4];
      } else cell = ahead;
    }
    return corners;
  }

  const polygons: Point[][] = [];
  for (const cell of members) {
    for (let side = 0; side < 4; side++)
      if (memberAt(cell, side) === undefined && !walked.has(4 * cell + side)) polygons.push(walk(cell, side));
  }
  return polygons;
}
