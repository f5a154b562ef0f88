import type { Board } from '../core/board.js';
import type { Rating } from '../core/reasoning/rate.js';
import { positionOf, type Position } from '../core/units.js';
import { findConflicts, type Conflict } from '../core/validator.js';
import type { Failure } from '../puzzles/check.js';
import { getRating, solve } from '../puzzles/solve.js';
import { Refusal } from '../refusal.js';
import type { Solver } from '../workers/solver.js';

/** Where a board came from: a file's line, or the store. */
export type Place =
  | { readonly file: string; readonly line: number; readonly name?: string }
  | { readonly puzzleId: string; readonly name: string | null; readonly source: string | null };

export interface Evidence {
  readonly conflicts?: readonly Conflict[];
  readonly contradiction?: readonly Position[];
  readonly solutions?: readonly Board[];
}

export type Finding = Place & Failure & Evidence;

/** A puzzle that passed, listed for its rating. */
export type Pass = Place & { readonly board: Board; readonly rating: Rating | null; readonly whyUnrated?: string };

/** The results of `check` for one batch of boards. */
export interface Checked {
  readonly count: number;
  readonly statedSolutions?: number;
  readonly findings: readonly Finding[];
  readonly passes: readonly Pass[];
  readonly fractionDone: number | undefined;
}

export async function withEvidence(solver: Solver, failure: Place & Failure): Promise<Finding> {
  const { reason, board } = failure;
  if (!board || reason === 'UNDECIDED') return failure;
  if (reason === 'CONFLICTS') return { ...failure, conflicts: findConflicts(board) };
  if (reason === 'MULTIPLE_SOLUTIONS') return { ...failure, solutions: await solver.run('solutions', board) };
  return { ...failure, contradiction: (await solver.run('contradiction', board))?.map(positionOf) };
}

const WHY_UNRATED = {
  NONE: 'it has no solution',
  UNIQUE: 'it is full',
  MULTIPLE: 'it has several solutions',
  UNKNOWN: 'time ran out',
};

/** Null for a board that has no rating, and undefined where time ran out, which must not end the whole command. */
export async function tryRating(solver: Solver, board: Board): Promise<Rating | null | undefined> {
  try {
    return await getRating(solver, board);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'TIMED_OUT') return undefined;
    throw error;
  }
}

export async function withRating(solver: Solver, pass: Place & { board: Board }): Promise<Pass> {
  const rating = await tryRating(solver, pass.board);
  if (rating) return { ...pass, rating };
  const verdict = rating === undefined ? 'UNKNOWN' : (await solve(solver, pass.board)).verdict;
  return { ...pass, rating: null, whyUnrated: WHY_UNRATED[verdict] };
}
