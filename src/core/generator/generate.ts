import { boardFromDigits, CELL_COUNT, CELLS, EMPTY, type Board, type Cell } from '../board.js';
import { ALL_DIGITS, digitsIn, only } from '../digit-set.js';
import { hasDifficulty, type Difficulty } from '../reasoning/rate.js';
import { countSolutions } from '../solver/solve.js';
import { checkTime, NO_LIMIT, type IsOver } from '../solver/time-limit.js';
import { cellAt, columnOf, PEERS, rowOf } from '../units.js';
import { Random } from './random.js';

export const SYMMETRIES = ['NONE', 'ROTATE_180', 'ROTATE_90', 'MIRROR'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export interface GenerateOptions {
  readonly seed: string;
  readonly symmetry: Symmetry;
  /** Undefined for any difficulty. */
  readonly difficulty?: Difficulty;
}

/** The groups of cells that a symmetry keeps or clears together. */
function orbitsOf(move: (row: number, column: number) => Cell): Cell[][] {
  return CELLS.map((start) => {
    const orbit = new Set([start]);
    for (const cell of orbit) orbit.add(move(rowOf(cell), columnOf(cell)));
    return [...orbit];
  }).filter((orbit) => orbit[0] === Math.min(...orbit));
}

const ORBITS = {
  NONE: orbitsOf(cellAt),
  ROTATE_180: orbitsOf((row, column) => cellAt(8 - row, 8 - column)),
  ROTATE_90: orbitsOf((row, column) => cellAt(column, 8 - row)),
  MIRROR: orbitsOf((row, column) => cellAt(row, 8 - column)),
};

/** A board with exactly one solution. The same options always give the same board, unless time runs out. */
export function generate({ seed, symmetry, difficulty }: GenerateOptions, isOver: IsOver = NO_LIMIT): Board {
  const random = new Random(`${symmetry} ${difficulty ?? 'ANY'} ${seed}`);
  for (;;) {
    checkTime(isOver);
    const board = clearCells(randomSolution(random), random.shuffled(ORBITS[symmetry]));
    if (!difficulty || hasDifficulty(board, difficulty)) return board;
  }
}

function randomSolution(random: Random): number[] {
  const digits = new Array<number>(CELL_COUNT).fill(EMPTY);
  const fillFrom = (cell: Cell): boolean => {
    if (cell === CELL_COUNT) return true;
    let left = ALL_DIGITS;
    for (const peer of PEERS[cell]) left &= ~only(digits[peer]);
    for (const digit of random.shuffled(digitsIn(left))) {
      digits[cell] = digit;
      if (fillFrom(cell + 1)) return true;
    }
    digits[cell] = EMPTY;
    return false;
  };
  fillFrom(0);
  return digits;
}

/** Clears each group in turn, unless that would allow a second solution. */
function clearCells(solution: readonly number[], orbits: readonly (readonly Cell[])[]): Board {
  const digits = [...solution];
  for (const orbit of orbits) {
    for (const cell of orbit) digits[cell] = EMPTY;
    if (countSolutions(boardFromDigits(digits), 2) > 1) for (const cell of orbit) digits[cell] = solution[cell];
  }
  return boardFromDigits(digits);
}
