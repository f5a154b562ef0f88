// What the solver can tell a player about their own game.

import { rulesOf, type Cell } from '../core/board.js';
import { findMistakes } from '../core/play.js';
import { withoutNotedSteps, type Hint } from '../core/reasoning/hint.js';
import type { Puzzle } from '../store/puzzle-row.js';
import type { Scope } from './scope.js';
import { getHint, inTime, solve } from './solve.js';

/** Null unless the givens have exactly one solution. */
export async function getMistakes(
  { solver }: Scope,
  { givens, board }: Pick<Puzzle, 'givens' | 'board'>,
): Promise<Cell[] | null> {
  const { verdict, solutions } = await solve(solver, givens);
  inTime(verdict === 'UNKNOWN' ? undefined : verdict, 'the solution');
  return verdict === 'UNIQUE' ? findMistakes(board, solutions[0]) : null;
}

/** Null while there are mistakes, since the board then has no solution. */
export async function getPuzzleHint({ solver }: Scope, { board, notes }: Puzzle): Promise<Hint | null> {
  const hint = await getHint(solver, board);
  return hint && withoutNotedSteps(hint, notes, rulesOf(board));
}
