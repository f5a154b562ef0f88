import { openServices, type Scope } from '../puzzles/scope.js';
import { readSettings } from '../server/settings.js';
import { Solver } from '../workers/solver.js';

/** Runs a command on the database that the settings name. */
export async function withStore(
  options: { owner?: string; threads?: number; mustExist: boolean },
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  const services = await openServices(readSettings().databaseUrl, options);
  try {
    await work({ services, solver: new Solver(services.pool, Infinity), owner: options.owner, isOperator: true });
  } finally {
    await services.close();
  }
}
