import { show } from '../formats/reading.js';
import { getPuzzleCount } from '../puzzles/browse.js';
import { openServices, type Scope } from '../puzzles/scope.js';
import { SetupError } from '../refusal.js';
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

/** A mistyped collection or owner is an error, so that it is not reported as a success with 0 puzzles. */
export async function countToProcess(scope: Scope, collection: string | undefined): Promise<number> {
  const count = await getPuzzleCount(scope, { collection });
  if (count === 0 && collection) throw new SetupError(`There is no collection named ${show(collection)}.`);
  if (count === 0 && scope.owner) throw new SetupError(`${show(scope.owner)} owns no puzzles.`);
  return count;
}
