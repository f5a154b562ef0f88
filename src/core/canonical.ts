// The canonical form: of all the ways to transpose a board, reorder its bands, stacks and the lines within them, and
// relabel its digits, the smallest in reading order, with an empty cell below 1. It is stored, and must never change.
//
// The search tries each row as the first, with each order of columns that puts that row's digits as late as possible.
// It then adds rows one at a time, and drops a branch at the first cell that is greater than in the best board so far.

import { boardFromDigits, CELL_COUNT, digitAt, type Board } from './board.js';

// prettier-ignore
const ORDERS_OF_THREE = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/** The orders of columns that give a first row its smallest pattern of filled cells, nine numbers each. */
interface FirstRow {
  /** Nine bits, with the first cell highest. */
  readonly pattern: number;
  readonly orders: Uint8Array;
}

/** By the set of columns that the row has filled. Worked out when first needed. */
const firstRows = new Array<FirstRow | undefined>(512);

function findFirstRow(filled: number): FirstRow {
  const isFilled = (column: number): number => (filled >> column) & 1;
  const patternOf = (columns: readonly number[]) => columns.reduce((bits, column) => bits * 2 + isFilled(column), 0);
  const smallest = (orders: readonly number[][]): number[][] => {
    const least = Math.min(...orders.map(patternOf));
    return orders.filter((order) => patternOf(order) === least);
  };
  const within = [0, 3, 6].map((start) => smallest(ORDERS_OF_THREE.map((order) => order.map((at) => start + at))));
  const orders = smallest(
    ORDERS_OF_THREE.flatMap(([first, second, third]) =>
      within[first].flatMap((a) => within[second].flatMap((b) => within[third].map((c) => a.concat(b, c)))),
    ),
  );
  return { pattern: patternOf(orders[0]), orders: Uint8Array.from(orders.flat()) };
}

/** Greater than any label, so that the first row to be tried in a place is taken. */
const UNSET = 10;

class Search {
  readonly best = new Uint8Array(CELL_COUNT).fill(UNSET);
  /** Rows 0 to 8 are the board's, and 9 to 17 those of its transpose. */
  readonly #rows = new Uint8Array(2 * CELL_COUNT);
  readonly #filled = new Uint16Array(18);
  /** For each digit, its label so far, or 0. */
  readonly #labelOf = new Uint8Array(10);
  readonly #digitOf = new Uint8Array(10);
  #orders: Uint8Array = new Uint8Array();
  #orderAt = 0;

  constructor(board: Board) {
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const digit = digitAt(board, cell);
      if (digit === 0) continue;
      const [row, column] = [Math.floor(cell / 9), cell % 9];
      this.#rows[cell] = this.#rows[CELL_COUNT + column * 9 + row] = digit;
      this.#filled[row] |= 1 << column;
      this.#filled[9 + column] |= 1 << row;
    }
  }

  run(): void {
    const candidates = Array.from(this.#filled, (filled) => (firstRows[filled] ??= findFirstRow(filled)));
    const least = Math.min(...candidates.map(({ pattern }) => pattern));
    for (const [row, { pattern, orders }] of candidates.entries()) {
      if (pattern > least || this.#repeatsEmptyRow(row, 0)) continue;
      this.#orders = orders;
      for (this.#orderAt = 0; this.#orderAt < orders.length; this.#orderAt += 9) this.#place(row, 0, 0, 0);
    }
  }

  /** Empty rows of one band are interchangeable, so only the first that is unused need be tried. */
  #repeatsEmptyRow(row: number, used: number): boolean {
    if (this.#filled[row] !== 0) return false;
    for (let other = row - (row % 3); other < row; other++)
      if (this.#filled[other] === 0 && (used & (1 << other)) === 0) return true;
    return false;
  }

  /** Puts a row in the given place. `used` has a bit for each row above it, and `labels` counts their digits. */
  #place(row: number, place: number, used: number, labels: number): void {
    const best = this.best;
    const rows = this.#rows;
    const orders = this.#orders;
    const labelOf = this.#labelOf;
    let count = labels;
    let column = 0;
    for (; column < 9; column++) {
      const digit = rows[row * 9 + orders[this.#orderAt + column]];
      const label = digit === 0 ? 0 : labelOf[digit] || count + 1;
      const cell = place * 9 + column;
      if (label > best[cell]) break;
      if (label < best[cell]) {
        if (best[cell] !== UNSET) best.fill(UNSET, cell);
        best[cell] = label;
      }
      if (label > count) this.#digitOf[(labelOf[digit] = ++count)] = digit;
    }
    if (column === 9 && place < 8) this.#placeNext(row, place + 1, used | (1 << row), count);
    for (; count > labels; count--) labelOf[this.#digitOf[count]] = 0;
  }

  /** A band must be finished before another is begun. */
  #placeNext(above: number, place: number, used: number, labels: number): void {
    const size = place % 3 === 0 ? 9 : 3;
    const start = above - (above % size);
    for (let row = start; row < start + size; row++)
      if ((used & (1 << row)) === 0 && !this.#repeatsEmptyRow(row, used)) this.#place(row, place, used, labels);
  }
}

/** For a valid board. */
export function canonicalForm(board: Board): Board {
  const search = new Search(board);
  search.run();
  return boardFromDigits(search.best);
}
