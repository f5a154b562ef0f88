import { isBoard, type Board } from '../core/board.js';
import { grade } from '../core/grade.js';
import { findConflicts, isValid } from '../core/validator.js';
import { plural, show } from '../formats/reading.js';
import type { Solver } from '../workers/solver.js';

export const CHECK_LEVELS = ['VALID', 'SOLVABLE', 'UNIQUE'] as const;
export type CheckLevel = (typeof CHECK_LEVELS)[number];

export type Outcome = 'PASSED' | 'CONFLICTS' | 'NO_SOLUTION' | 'MULTIPLE_SOLUTIONS' | 'UNDECIDED' | 'UNREADABLE';

/** Conflicts are sought in `board`, and solutions in `givens`. Neither is there where it could not be read. */
export type Candidate = { readonly givens: Board; readonly board: Board } | { readonly givens?: undefined };

export interface Failure {
  readonly reason: Exclude<Outcome, 'PASSED'> | 'WRONG_SOLUTION';
  readonly message: string;
  /** The board that failed, where there is one. */
  readonly board?: Board;
}

const BY_COUNT = ['NO_SOLUTION', 'PASSED', 'MULTIPLE_SOLUTIONS'] as const;

const MESSAGES = {
  NO_SOLUTION: 'The givens have no solution.',
  MULTIPLE_SOLUTIONS: 'The givens have more than one solution.',
  UNDECIDED: 'Time ran out before the solver had a proof.',
};

/** The one check behind `checkPuzzles` and the `check` command. Whatever `until` cuts off is undecided. */
export async function checkAll(
  solver: Solver,
  candidates: readonly Candidate[],
  level: CheckLevel,
  until?: number,
): Promise<Outcome[]> {
  const toSolve: Board[] = [];
  const outcomes = candidates.map((candidate): Outcome => {
    if (!candidate.givens) return 'UNREADABLE';
    if (!isValid(candidate.board)) return 'CONFLICTS';
    if (level !== 'VALID') toSolve.push(candidate.givens);
    return 'PASSED';
  });
  if (toSolve.length === 0) return outcomes;

  const counts = await solver.runMany(level === 'UNIQUE' ? 'countToTwo' : 'countToOne', toSolve, until);
  let next = 0;
  return outcomes.map((outcome) => {
    if (outcome !== 'PASSED') return outcome;
    const count = counts[next++];
    return count === undefined ? 'UNDECIDED' : BY_COUNT[count];
  });
}

export function toFailure(
  reason: Exclude<Outcome, 'PASSED' | 'UNREADABLE'>,
  { givens, board }: { givens: Board; board: Board },
): Failure {
  if (reason !== 'CONFLICTS') return { reason, message: MESSAGES[reason], board: givens };
  const messages = findConflicts(board).map(({ message }) => message);
  return { reason, message: messages.join(' '), board };
}

/** Undefined where the stated solution solves the givens, or where there is none. Its `board` is the answer. */
export function findWrongSolution(givens: Board, stated: string | undefined): Failure | undefined {
  if (stated === undefined) return undefined;
  const reason = 'WRONG_SOLUTION';
  if (isBoard(stated)) {
    const { correct, message } = grade(givens, stated);
    return correct ? undefined : { reason, message, board: stated };
  }
  const fault = /^[\d.]+$/.test(stated) ? `has ${plural(stated.length, 'cell')}, but needs 81` : 'is no board';
  return { reason, message: `The answer ${fault}: ${show(stated)}.` };
}
