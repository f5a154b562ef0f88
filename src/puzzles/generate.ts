import { randomUUID } from 'node:crypto';
import type { Board } from '../core/board.js';
import type { GenerateOptions, Symmetry } from '../core/generator/generate.js';
import { whyNotApplicable } from '../core/reasoning/applicable.js';
import { findTechnique, type TechniqueEntry } from '../core/reasoning/catalog.js';
import { difficultyOf, type Difficulty } from '../core/reasoning/rate.js';
import { CLASSIC, type Rules } from '../core/rules/rules.js';
import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import type { Solver } from '../workers/solver.js';
import { checkName, checkTechnique, type Optional } from './arguments.js';
import { inTime } from './solve.js';

export interface GenerateInput {
  readonly difficulty?: Optional<Difficulty>;
  readonly symmetry?: Optional<Symmetry>;
  readonly seed?: Optional<string>;
  readonly technique?: Optional<string>;
}

/** Without a seed, a random one is used. */
export type GenerateRequest = Omit<GenerateOptions, 'seed'> & { readonly seed?: string };

export function checkGenerateInput({ difficulty, symmetry, seed, technique: typed }: GenerateInput): GenerateRequest {
  const name = checkTechnique('technique', typed);
  const technique = name === undefined ? undefined : findTechnique(name);
  if (technique) mustApply(technique, CLASSIC);
  if (technique && difficulty) mustAgree(technique, difficulty);
  return {
    difficulty: difficulty ?? undefined,
    symmetry: symmetry ?? 'ROTATE_180',
    seed: checkName('seed', seed),
    technique,
  };
}

function mustApply(technique: TechniqueEntry, rules: Rules): void {
  const why = whyNotApplicable(technique, rules);
  if (why) throw new Refusal('BAD_USER_INPUT', `${why}; choose another technique, or other rules.`);
}

function mustAgree({ name, score, highestScore }: TechniqueEntry, difficulty: Difficulty): void {
  const possible = new Set([score, highestScore].map(difficultyOf));
  if (possible.has(difficulty)) return;
  throw new Refusal(
    'BAD_USER_INPUT',
    `difficulty is ${difficulty}, but a puzzle whose hardest technique is ${name} is ${[...possible].join(' or ')}; change one, or leave difficulty out.`,
  );
}

export async function generateBoard(solver: Solver, request: GenerateRequest): Promise<Board> {
  const board = await solver.run('generate', { ...request, seed: request.seed ?? randomUUID() });
  if (board || !request.technique) return inTime(board, 'a new board');
  throw new Refusal(
    'TIMED_OUT',
    `The request's ${LIMITS.solveMilliseconds / 1000} seconds of solving ran out before a board whose hardest technique is ${request.technique.name} was found; ` +
      'try again with another seed or none, or use the generate command, which keeps searching.',
  );
}
