import { CELL_COUNT, CELLS, digitAt, EMPTY, type Board, type Cell, type Digit } from '../board.js';
import { candidatesAt } from '../candidates.js';
import { digitsIn, only, type DigitSet } from '../digit-set.js';
import { arePeers, PEERS, UNITS, type Unit } from '../units.js';

/** A digit in a cell, as one number from 0 to 728. */
export type Candidate = number;

export const CANDIDATE_COUNT = 729;
export const toCandidate = (cell: Cell, digit: Digit): Candidate => cell * 9 + digit - 1;
export const cellOf = (candidate: Candidate): Cell => Math.floor(candidate / 9);
export const digitOf = (candidate: Candidate): Digit => (candidate % 9) + 1;

/** Whether they cannot both be true. */
export function areExclusive(one: Candidate, other: Candidate): boolean {
  if (cellOf(one) === cellOf(other)) return one !== other;
  return digitOf(one) === digitOf(other) && arePeers(cellOf(one), cellOf(other));
}

/** Some of a unit's nine cells: bit 0 is its first. */
export type Places = number;

/** For each cell, its row, column and box, and its bit in each. */
const UNIT_POSITIONS = CELLS.map((cell) =>
  UNITS.filter(({ cells }) => cells.includes(cell)).map((unit) => ({ unit, bit: 1 << unit.cells.indexOf(cell) })),
);

export const unitsOf = (cell: Cell): Unit[] => UNIT_POSITIONS[cell].map(({ unit }) => unit);
export const cellsAt = (unit: Unit, places: Places): Cell[] => digitsIn(places).map((nth) => unit.cells[nth - 1]);
export const sizeOf = (set: DigitSet): number => digitsIn(set).length;

/** A board with full pencil marks, which steps change in place. Candidates are indexed by cell and by unit. */
export class Grid {
  private constructor(
    private readonly digits: Uint8Array,
    private readonly marks: Uint16Array,
    private readonly placesByUnit: Uint16Array,
  ) {}

  static of(board: Board): Grid {
    const grid = new Grid(new Uint8Array(CELL_COUNT), new Uint16Array(CELL_COUNT), new Uint16Array(UNITS.length * 9));
    for (const cell of CELLS) {
      grid.digits[cell] = digitAt(board, cell);
      for (const digit of digitsIn(candidatesAt(board, cell))) grid.#toggle(cell, digit);
    }
    return grid;
  }

  copy(): Grid {
    return new Grid(this.digits.slice(), this.marks.slice(), this.placesByUnit.slice());
  }

  get isFull(): boolean {
    return !this.digits.includes(EMPTY);
  }

  isEmpty(cell: Cell): boolean {
    return this.digits[cell] === EMPTY;
  }

  holds(cell: Cell, digit: Digit): boolean {
    return this.digits[cell] === digit;
  }

  candidates(cell: Cell): DigitSet {
    return this.marks[cell];
  }

  has(cell: Cell, digit: Digit): boolean {
    return (this.marks[cell] & only(digit)) !== 0;
  }

  places(unit: Unit, digit: Digit): Places {
    return this.placesByUnit[unit.id * 9 + digit - 1];
  }

  cellsFor(unit: Unit, digit: Digit): Cell[] {
    return cellsAt(unit, this.places(unit, digit));
  }

  /** Those of the digits that are still candidates in the cells. */
  find(cells: readonly Cell[], digits: DigitSet): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells)
      for (const digit of digitsIn(this.marks[cell] & digits)) found.push(toCandidate(cell, digit));
    return found;
  }

  /** The candidates that cannot be true together with this one. */
  excludedBy(candidate: Candidate): Candidate[] {
    const cell = cellOf(candidate);
    const digit = only(digitOf(candidate));
    return [...this.find([cell], ~digit), ...this.find(PEERS[cell], digit)];
  }

  remove(candidate: Candidate): void {
    if (this.has(cellOf(candidate), digitOf(candidate))) this.#toggle(cellOf(candidate), digitOf(candidate));
  }

  place(candidate: Candidate): void {
    const cell = cellOf(candidate);
    const digit = digitOf(candidate);
    for (const other of digitsIn(this.marks[cell])) this.#toggle(cell, other);
    for (const peer of PEERS[cell]) if (this.has(peer, digit)) this.#toggle(peer, digit);
    this.digits[cell] = digit;
  }

  #toggle(cell: Cell, digit: Digit): void {
    this.marks[cell] ^= only(digit);
    for (const { unit, bit } of UNIT_POSITIONS[cell]) this.placesByUnit[unit.id * 9 + digit - 1] ^= bit;
  }
}
