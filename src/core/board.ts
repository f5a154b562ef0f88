declare const parsed: unique symbol;

/**
 * 81 cells in reading order, each `1` to `9`, or `.` for empty. Being a string, a board is
 * immutable, compares with `===`, and needs no conversion for a worker or a database.
 */
export type Board = string & { readonly [parsed]: true };

/** An index into the board, 0 to 80 in reading order. */
export type Cell = number;

/** 1 to 9, or `EMPTY`. */
export type Digit = number;

export const EMPTY = 0;
export const CELL_COUNT = 81;
export const CELLS: readonly Cell[] = Array.from({ length: CELL_COUNT }, (_, cell) => cell);
export const EMPTY_BOARD = '.'.repeat(CELL_COUNT) as Board;

const IS_CELL = Uint8Array.from({ length: 128 }, (_, code) => Number(/[1-9.]/.test(String.fromCharCode(code))));
const ZERO_CODE = 48;
const DOT_CODE = 46;

/** Runs on every stored row. A regular expression would branch on each cell, and take three times as long. */
export function isBoard(value: unknown): value is Board {
  if (typeof value !== 'string' || value.length !== CELL_COUNT) return false;
  const isCell = IS_CELL;
  let all = 1;
  for (let cell = 0; cell < 81; cell++) all &= isCell[value.charCodeAt(cell)];
  return all === 1;
}

export function digitAt(board: Board, cell: Cell): Digit {
  const code = board.charCodeAt(cell);
  return code === DOT_CODE ? EMPTY : code - ZERO_CODE;
}

export function withDigit(board: Board, cell: Cell, digit: Digit): Board {
  return (board.slice(0, cell) + (digit === EMPTY ? '.' : String(digit)) + board.slice(cell + 1)) as Board;
}

export function boardFromDigits(digits: ArrayLike<Digit>): Board {
  const codes = new Array<number>(CELL_COUNT);
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    codes[cell] = digits[cell] === EMPTY ? DOT_CODE : digits[cell] + ZERO_CODE;
  }
  return String.fromCharCode(...codes) as Board;
}

export function filledCells(board: Board): Cell[] {
  return CELLS.filter((cell) => digitAt(board, cell) !== EMPTY);
}

export function isFull(board: Board): boolean {
  return !board.includes('.');
}
