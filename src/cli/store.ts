import type { Scope } from '../puzzles/scope.js';
import { solverFor, type SolverOptions } from './solver.js';

/** Runs a command on the database that the settings name. */
export async function withStore(
  options: SolverOptions & { owner?: string; mustExist: boolean },
  work: (scope: Scope) => Promise<void>,
): Promise<void> {
  const { readSettings } = await import('../server/settings.js');
  const { openServices } = await import('../puzzles/scope.js');
  const services = await openServices(readSettings().databaseUrl, options);
  try {
    await work({ services, solver: solverFor(services.pool, options), owner: options.owner, isOperator: true });
  } finally {
    await services.close();
  }
}
