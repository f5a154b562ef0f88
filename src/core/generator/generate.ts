import { boardFromDigits, CELL_COUNT, CELLS, EMPTY, type Board, type Cell } from '../board.js';
import { ALL_DIGITS, digitsIn, only } from '../digit-set.js';
import type { TechniqueEntry } from '../reasoning/catalog.js';
import { hasDifficulty, hasTechnique, type Difficulty } from '../reasoning/rate.js';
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
  /** The hardest one that the board needs. Undefined for any. */
  readonly technique?: TechniqueEntry;
}

/** One numbered attempt of a search by technique. */
export interface Attempt extends GenerateOptions {
  readonly technique: TechniqueEntry;
  readonly number: number;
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
export function generate(options: GenerateOptions, isOver: IsOver = NO_LIMIT): Board {
  const { seed, symmetry, difficulty, technique } = options;
  const random = new Random(`${symmetry} ${difficulty ?? 'ANY'} ${seed}`);
  for (let number = 0; ; number++) {
    checkTime(isOver);
    if (technique) {
      const board = tryTechnique({ ...options, technique, number }, isOver);
      if (board) return board;
    } else {
      const board = randomBoard(random, symmetry, isUnique);
      if (!difficulty || hasDifficulty(board, difficulty)) return board;
    }
  }
}

/** Null if this attempt's board does not fit. Attempts are independent, so threads can share one search. */
export function tryTechnique({ seed, symmetry, difficulty, technique, number }: Attempt, isOver: IsOver): Board | null {
  const random = new Random(`${symmetry} ${technique.name} ${number} ${seed}`);
  const fits = (board: Board): boolean => hasTechnique(board, technique, difficulty, isOver);
  // A board with no given to spare always needs more than this technique, so clearing must stop before then.
  const board = randomBoard(random, symmetry, technique.name === 'Last empty cell' ? fits : isUnique);
  return fits(board) ? board : null;
}

const isUnique = (board: Board): boolean => countSolutions(board, 2) === 1;

function randomBoard(random: Random, symmetry: Symmetry, isAllowed: (board: Board) => boolean): Board {
  return clearCells(randomSolution(random), random.shuffled(ORBITS[symmetry]), isAllowed);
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

/** Clears each group in turn, unless the board would then not be allowed. */
function clearCells(
  solution: readonly number[],
  orbits: readonly (readonly Cell[])[],
  isAllowed: (board: Board) => boolean,
): Board {
  const digits = [...solution];
  for (const orbit of orbits) {
    for (const cell of orbit) digits[cell] = EMPTY;
    if (!isAllowed(boardFromDigits(digits))) for (const cell of orbit) digits[cell] = solution[cell];
  }
  return boardFromDigits(digits);
}
