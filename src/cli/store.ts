import { openServices, type Scope } from '../puzzles/scope.js';
import { readSettings } from '../server/settings.js';
import { solverFor, type SolverOptions } from './solver.js';

/** Runs a command on the database that the settings name. */
export async function withStore(
  options: SolverOptions & { owner?: string; mustExist: boolean },
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  const services = await openServices(readSettings().databaseUrl, options);
  try {
    await work({ services, solver: solverFor(services.pool, options), owner: options.owner, isOperator: true });
  } finally {
    await services.close();
  }
}
