import { CELL_COUNT, digitAt, isFull, type Board, type Digit } from './board.js';
import { DIGITS } from './digit-set.js';
import { positionOf, UNIT_BITS, unitName, UNITS, type Position, type Unit, type UnitKind } from './units.js';

/** A digit repeated in a unit. */
export interface Conflict {
  readonly unit: UnitKind;
  readonly index: number;
  readonly value: Digit;
  readonly cells: readonly Position[];
  readonly message: string;
}

export type Status = 'INVALID' | 'INCOMPLETE' | 'SOLVED';

// A cell's code is the low four bits of its character: its digit, or 14 for `.`.
const CODES = 16;
/** By cell and code: the units that the cell puts a digit in, which for an empty cell is none. */
const UNITS_FILLED = Int32Array.from({ length: CELL_COUNT * CODES }, (_, at) =>
  DIGITS.includes(at % CODES) ? UNIT_BITS[Math.floor(at / CODES)] : 0,
);
const UNITS_HOLDING = new Int32Array(CODES);

/** One bit for each of `UNITS` in which a digit repeats. Neither allocates nor branches on a cell. */
function unitsWithRepeats(board: Board): number {
  // V8 reloads a module's constants on every iteration of a loop, which doubles the time.
  const filled = UNITS_FILLED;
  const holding = UNITS_HOLDING;
  for (let digit = 1; digit <= 9; digit++) holding[digit] = 0;
  let repeats = 0;
  for (let cell = 0; cell < 81; cell++) {
    const code = board.charCodeAt(cell) & 15;
    const units = filled[(cell << 4) | code];
    const before = holding[code];
    repeats |= before & units;
    holding[code] = before | units;
  }
  return repeats;
}

/** No filled cell repeats a digit in a unit. A valid board need not be complete or solvable. */
export function isValid(board: Board): boolean {
  return unitsWithRepeats(board) === 0;
}

export function isSolved(board: Board): boolean {
  return isFull(board) && isValid(board);
}

export function statusOf(board: Board): Status {
  if (!isValid(board)) return 'INVALID';
  return isFull(board) ? 'SOLVED' : 'INCOMPLETE';
}

/** Rows, then columns, then boxes; by index, then digit. */
export function findConflicts(board: Board): Conflict[] {
  const repeats = unitsWithRepeats(board);
  if (repeats === 0) return [];
  return UNITS.filter(({ id }) => repeats & (1 << id)).flatMap((unit) => conflictsIn(board, unit));
}

function conflictsIn(board: Board, unit: Unit): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const value of DIGITS) {
    const cells = unit.cells.filter((cell) => digitAt(board, cell) === value).map(positionOf);
    if (cells.length < 2) continue;
    const times = cells.length === 2 ? 'twice' : `${cells.length} times`;
    const message = `${value} appears ${times} in ${unitName(unit)} (${cells.map((cell) => cell.name).join(', ')}).`;
    conflicts.push({ unit: unit.kind, index: unit.index, value, cells, message });
  }
  return conflicts;
}
