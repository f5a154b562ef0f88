import { randomUUID } from 'node:crypto';
import type { Board } from '../core/board.js';
import type { GenerateOptions, Symmetry } from '../core/generator/generate.js';
import type { Difficulty } from '../core/reasoning/rate.js';
import type { Solver } from '../workers/solver.js';
import { checkName, type Optional } from './arguments.js';
import { inTime } from './solve.js';

export interface WishInput {
  readonly difficulty?: Optional<Difficulty>;
  readonly symmetry?: Optional<Symmetry>;
  readonly seed?: Optional<string>;
}

/** A recipe that may leave the seed to chance. */
export type Wish = Omit<GenerateOptions, 'seed'> & { readonly seed?: string };

export function checkWish({ difficulty, symmetry, seed }: WishInput): Wish {
  return { difficulty: difficulty ?? undefined, symmetry: symmetry ?? 'ROTATE_180', seed: checkName('seed', seed) };
}

export async function generateBoard(solver: Solver, wish: Wish): Promise<Board> {
  return inTime(await solver.run('generate', { ...wish, seed: wish.seed ?? randomUUID() }), 'a new board');
}
