import { randomUUID } from 'node:crypto';
import type { Board } from '../core/board.js';
import type { GenerateOptions, Symmetry } from '../core/generator/generate.js';
import type { Difficulty } from '../core/reasoning/rate.js';
import type { Solver } from '../workers/solver.js';
import { checkName, type Optional } from './arguments.js';
import { inTime } from './solve.js';

export interface GenerateInput {
  readonly difficulty?: Optional<Difficulty>;
  readonly symmetry?: Optional<Symmetry>;
  readonly seed?: Optional<string>;
}

/** Without a seed, a random one is used. */
export type GenerateRequest = Omit<GenerateOptions, 'seed'> & { readonly seed?: string };

export function checkGenerateInput({ difficulty, symmetry, seed }: GenerateInput): GenerateRequest {
  return { difficulty: difficulty ?? undefined, symmetry: symmetry ?? 'ROTATE_180', seed: checkName('seed', seed) };
}

export async function generateBoard(solver: Solver, request: GenerateRequest): Promise<Board> {
  return inTime(await solver.run('generate', { ...request, seed: request.seed ?? randomUUID() }), 'a new board');
}
