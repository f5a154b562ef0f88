import { WorkerPool } from '../workers/pool.js';
import { Solver } from '../workers/solver.js';

/** Runs a command that needs no database. It has no time limit but the one on each board. */
export async function withSolver(threads: number | undefined, work: (solver: Solver) => Promise<void>): Promise<void> {
  const pool = new WorkerPool(threads);
  try {
    await work(new Solver(pool, Infinity));
  } finally {
    await pool.close();
  }
}
