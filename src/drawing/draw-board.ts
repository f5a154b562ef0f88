// A picture of a board as data, so that SVG and PDF show the same thing.

import { CELLS, digitAt, EMPTY, filledCells, type Board, type Cell } from '../core/board.js';
import { cellAt, columnOf, ROWS, rowOf } from '../core/units.js';
import { findConflicts } from '../core/validator.js';

/** Each output has its own values for these: RGB for a screen, and CMYK for a printer. */
export type Color = 'black' | 'grey' | 'red' | 'pink';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
  readonly fill: Color;
  readonly stroke: Color;
  readonly strokeWidth: number;
}

/** Lines of one style, with square ends. */
export interface Lines {
  readonly color: Color;
  readonly width: number;
  readonly segments: readonly (readonly [Point, Point])[];
}

/** Texts of one style. Each point is the middle of its text's baseline. */
export interface Texts {
  readonly color: Color;
  readonly size: number;
  readonly bold: boolean;
  readonly items: readonly (Point & { readonly text: string })[];
}

/** A square, with y pointing down. Circles are painted first, and texts last. */
export interface Drawing {
  readonly side: number;
  readonly description: string;
  readonly circles: readonly Circle[];
  readonly lines: readonly Lines[];
  readonly texts: readonly Texts[];
}

const SIZE = ROWS.length;
const BOX_SIZE = Math.sqrt(SIZE);
const CELL_SIDE = 40;
const THICK = 3;
const THIN = 0.8;
/** Room for the outer half of the border. */
const PADDING = 2;
const DIGIT_SIZE = 24;
/** Half a digit's height, in common sans-serif fonts. */
const BASELINE_DROP = Math.round(0.36 * DIGIT_SIZE);

const offsetOf = (cells: number): number => PADDING + cells * CELL_SIDE;
const centerOf = (cell: Cell): Point => ({ x: offsetOf(columnOf(cell) + 0.5), y: offsetOf(rowOf(cell) + 0.5) });

function gridLines(isThick: boolean): Lines {
  const [start, end] = [offsetOf(0), offsetOf(SIZE)];
  const segments = Array.from({ length: SIZE + 1 }, (_, at) => at)
    .filter((at) => (at % BOX_SIZE === 0) === isThick)
    .map(offsetOf)
    .flatMap((at): [Point, Point][] => [
      [
        { x: start, y: at },
        { x: end, y: at },
      ],
      [
        { x: at, y: start },
        { x: at, y: end },
      ],
    ]);
  return { color: 'black', width: isThick ? THICK : THIN, segments };
}

const GRID = [gridLines(false), gridLines(true)];

function digits(board: Board, cells: readonly Cell[], color: Color, bold: boolean): Texts {
  const items = cells.map((cell) => {
    const { x, y } = centerOf(cell);
    return { x, y: y + BASELINE_DROP, text: String(digitAt(board, cell)) };
  });
  return { color, size: DIGIT_SIZE, bold, items };
}

function describe(filled: number, inConflict: number): string {
  const conflicts = inConflict > 0 ? `${inConflict} in conflict and circled` : 'no conflicts';
  return `Sudoku board: ${filled} of ${CELLS.length} cells filled, ${conflicts}`;
}

/** Givens are bold, and other digits light. A digit in conflict is circled, which shows without colour too. */
export function drawBoard(board: Board, givens: Board = board): Drawing {
  const filled = filledCells(board);
  const isGiven = (cell: Cell): boolean => digitAt(givens, cell) !== EMPTY;
  const inConflict = new Set(
    findConflicts(board).flatMap(({ cells }) => cells.map(({ row, column }) => cellAt(row, column))),
  );
  const entries = filled.filter((cell) => !isGiven(cell));
  return {
    side: offsetOf(SIZE) + PADDING,
    description: describe(filled.length, inConflict.size),
    circles: filled
      .filter((cell) => inConflict.has(cell))
      .map((cell) => ({ ...centerOf(cell), radius: 0.4 * CELL_SIDE, fill: 'pink', stroke: 'red', strokeWidth: 2 })),
    lines: GRID,
    texts: [digits(board, filled.filter(isGiven), 'black', true), digits(board, entries, 'grey', false)].filter(
      ({ items }) => items.length > 0,
    ),
  };
}
