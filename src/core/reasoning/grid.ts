import { CELL_COUNT, CELLS, digitAt, EMPTY, type Board, type Cell, type Digit } from '../board.js';
import { ALL_DIGITS, digitsIn, only, type DigitSet } from '../digit-set.js';
import { arePeers, PEERS, ROWS, UNITS, type Unit } from '../units.js';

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

const UNITS_OF = CELLS.map((cell) => UNITS.filter(({ cells }) => cells.includes(cell)));

/** Three entries for each cell: the ids of its row, column and box, and its bit in each. */
const UNIT_IDS = Uint8Array.from(UNITS_OF.flat(), ({ id }) => id);
const PLACE_BITS = Uint16Array.from(UNITS_OF.flat(), ({ cells }, at) => 1 << cells.indexOf(Math.floor(at / 3)));

export const unitsOf = (cell: Cell): readonly Unit[] => UNITS_OF[cell];
export const cellsAt = (unit: Unit, places: Places): Cell[] => digitsIn(places).map((nth) => unit.cells[nth - 1]);

const SIZES = Uint8Array.from({ length: ALL_DIGITS + 1 }, (_, set) => digitsIn(set).length);
export const sizeOf = (set: DigitSet): number => SIZES[set];

/** A board with full pencil marks, which steps change in place. Candidates are indexed by cell and by unit. */
export class Grid {
  private constructor(
    private readonly digits: Uint8Array,
    private readonly marks: Uint16Array,
    private readonly placesByUnit: Uint16Array,
    private readonly emptyByUnit: Uint16Array,
  ) {}

  static of(board: Board): Grid {
    const grid = new Grid(
      new Uint8Array(CELL_COUNT),
      new Uint16Array(CELL_COUNT),
      new Uint16Array(UNITS.length * 9),
      new Uint16Array(UNITS.length).fill(ALL_DIGITS),
    );
    const held = new Uint16Array(UNITS.length);
    for (const cell of CELLS) {
      const digit = digitAt(board, cell);
      if (digit === EMPTY) continue;
      grid.#fill(cell, digit);
      for (let at = cell * 3; at < cell * 3 + 3; at++) held[UNIT_IDS[at]] |= only(digit);
    }
    for (const cell of CELLS) {
      let left = grid.isEmpty(cell) ? ALL_DIGITS : 0;
      for (let at = cell * 3; at < cell * 3 + 3; at++) left &= ~held[UNIT_IDS[at]];
      for (const digit of digitsIn(left)) grid.#toggle(cell, digit);
    }
    return grid;
  }

  copy(): Grid {
    return new Grid(this.digits.slice(), this.marks.slice(), this.placesByUnit.slice(), this.emptyByUnit.slice());
  }

  get isFull(): boolean {
    return ROWS.every((row) => this.emptyPlaces(row) === 0);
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

  emptyPlaces(unit: Unit): Places {
    return this.emptyByUnit[unit.id];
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
    for (const unit of UNITS_OF[cell])
      for (const nth of digitsIn(this.places(unit, digit))) this.#toggle(unit.cells[nth - 1], digit);
    this.#fill(cell, digit);
  }

  #fill(cell: Cell, digit: Digit): void {
    this.digits[cell] = digit;
    for (let at = cell * 3; at < cell * 3 + 3; at++) this.emptyByUnit[UNIT_IDS[at]] &= ~PLACE_BITS[at];
  }

  #toggle(cell: Cell, digit: Digit): void {
    this.marks[cell] ^= only(digit);
    for (let at = cell * 3; at < cell * 3 + 3; at++) this.placesByUnit[UNIT_IDS[at] * 9 + digit - 1] ^= PLACE_BITS[at];
  }
}
