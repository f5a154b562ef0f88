// Clues outside the grid: sandwiches and little killers.

import type { Cell } from '../../core/board.js';
import type { Constraint } from '../../core/rules/rules.js';
import type { Point } from '../drawing.js';
import { CELL_SIDE, chevron, direction, label, move, polylines } from '../shapes.js';
import type { Sheet } from '../sheet.js';

const CLUE_SIZE = 17;
const CLUE_ROOM = 28;

/** One end of a line of cells, and the step that leads from there into it. */
interface Entrance {
  readonly cell: Cell;
  readonly inward: Point;
}

function entranceAt(sheet: Sheet, cell: Cell, next: Cell): Entrance {
  const { x, y } = direction(sheet.centerOf(cell), sheet.centerOf(next));
  return { cell, inward: { x: Math.sign(x), y: Math.sign(y) } };
}

/** Writes the clue at the first entrance that has none yet. */
function writeClue(sheet: Sheet, entrances: readonly Entrance[], text: string): Entrance | undefined {
  const outside = ({ cell, inward }: Entrance, cells: number): Point =>
    move(sheet.centerOf(cell), inward, -cells * CELL_SIDE);
  const entrance = entrances.find((each) => sheet.claim(outside(each, 1)) === 0);
  if (!entrance) return undefined;
  const isDiagonal = entrance.inward.x * entrance.inward.y !== 0;
  const at = outside(entrance, isDiagonal ? 1.04 : 0.94);
  sheet.labels.push(label(text, at, CLUE_SIZE, CLUE_ROOM));
  sheet.include(at, CLUE_ROOM / 2);
  return entrance;
}

export function drawSandwiches(sheet: Sheet, sandwiches: readonly Constraint[]): void {
  for (const { cells, value } of sandwiches) {
    const [first, last] = [Math.min(...cells), Math.max(...cells)];
    const ends = [entranceAt(sheet, first, last), entranceAt(sheet, last, first)];
    if (!writeClue(sheet, cells[0] === last ? ends.reverse() : ends, String(value)))
      sheet.remarks.add(`The sandwich from ${sheet.name([first])} to ${sheet.name([last])} is ${String(value)}.`);
  }
}

/** A corner is a diagonal of one cell, which is entered from either side. */
function diagonalEntrances(sheet: Sheet, cells: readonly Cell[]): Entrance[] {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  if (first !== last) return [entranceAt(sheet, first, last), entranceAt(sheet, last, first)];
  const y = first === 0 || first === sheet.size ** 2 - 1 ? -1 : 1;
  return [1, -1].map((sign) => ({ cell: first, inward: { x: sign, y: sign * y } }));
}

export function drawLittleKillers(sheet: Sheet, killers: readonly Constraint[]): void {
  for (const { cells, value } of killers) {
    const entrance = writeClue(sheet, diagonalEntrances(sheet, cells), String(value));
    if (!entrance) {
      const ends = `${sheet.name(cells.slice(0, 1))} to ${sheet.name(cells.slice(-1))}`;
      sheet.remarks.add(`The diagonal from ${ends} adds up to ${String(value)}.`);
      continue;
    }
    const { cell, inward } = entrance;
    const [tail, tip] = [-32, -23.5].map((length) => move(sheet.centerOf(cell), inward, length));
    sheet.labels.push(
      polylines([[tail, tip], chevron(tip, direction(tail, tip), 4.5, 3.2)], { color: 'black', width: 1.3 }),
    );
  }
}
