import { CELLS, type Cell } from './board.js';

export type UnitKind = 'ROW' | 'COLUMN' | 'BOX';

export interface Unit {
  /** Its index in `UNITS`. */
  readonly id: number;
  readonly kind: UnitKind;
  /** From 0. Boxes run left to right, then top to bottom. */
  readonly index: number;
  /** In reading order. */
  readonly cells: readonly Cell[];
}

export const rowOf = (cell: Cell): number => Math.floor(cell / 9);
export const columnOf = (cell: Cell): number => cell % 9;
export const boxOf = (cell: Cell): number => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
export const cellAt = (row: number, column: number): Cell => row * 9 + column;

function unitsOfKind(firstId: number, kind: UnitKind, indexOf: (cell: Cell) => number): Unit[] {
  return Array.from({ length: 9 }, (_, index) => ({
    id: firstId + index,
    kind,
    index,
    cells: CELLS.filter((cell) => indexOf(cell) === index),
  }));
}

export const ROWS: readonly Unit[] = unitsOfKind(0, 'ROW', rowOf);
export const COLUMNS: readonly Unit[] = unitsOfKind(9, 'COLUMN', columnOf);
export const BOXES: readonly Unit[] = unitsOfKind(18, 'BOX', boxOf);
export const UNITS: readonly Unit[] = [...ROWS, ...COLUMNS, ...BOXES];

/** For each cell, three bits: the indexes of its row, column and box in `UNITS`. */
export const UNIT_BITS = Int32Array.from(
  CELLS,
  (cell) => (1 << rowOf(cell)) | (1 << (9 + columnOf(cell))) | (1 << (18 + boxOf(cell))),
);

export function arePeers(first: Cell, second: Cell): boolean {
  return first !== second && (UNIT_BITS[first] & UNIT_BITS[second]) !== 0;
}

export const PEERS: readonly (readonly Cell[])[] = CELLS.map((cell) => CELLS.filter((other) => arePeers(cell, other)));

/** As players write it: r1c1 to r9c9. */
export function cellName(cell: Cell): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

export function unitName(unit: Unit): string {
  return `${unit.kind.toLowerCase()} ${unit.index + 1}`;
}

/** A cell in the public form: its row, column and name. */
export interface Position {
  readonly row: number;
  readonly column: number;
  readonly name: string;
}

const POSITIONS = CELLS.map((cell) =>
  Object.freeze({ row: rowOf(cell), column: columnOf(cell), name: cellName(cell) }),
);

export const positionOf = (cell: Cell): Position => POSITIONS[cell];
