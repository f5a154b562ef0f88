import { WorkerPool } from '../workers/pool.js';
import { Solver } from '../workers/solver.js';

export interface SolverOptions {
  readonly threads?: number;
  /** In seconds. */
  readonly timeLimit?: number;
}

/** A command has no time limit but the one on each board. */
export const solverFor = (pool: WorkerPool, { timeLimit }: SolverOptions): Solver =>
  new Solver(pool, Infinity, timeLimit && timeLimit * 1000);

/** Runs a command that needs no database. */
export async function withSolver(options: SolverOptions, work: (solver: Solver) => Promise<void>): Promise<void> {
  const pool = new WorkerPool(options.threads);
  try {
    await work(solverFor(pool, options));
  } finally {
    await pool.close();
  }
}
