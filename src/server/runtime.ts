import type { Logger } from 'pino';
import type { Context } from '../graphql/context.js';
import type { Services } from '../puzzles/scope.js';
import { NONE } from '../store/puzzle-row.js';
import { Solver } from '../workers/solver.js';
import type { Settings } from './settings.js';

/** What HTTP and sockets share. */
export interface Runtime {
  readonly settings: Settings;
  readonly services: Services;
  readonly logger: Logger;
  readonly newRequestId: () => string;
}

export function newContext({ services, logger }: Runtime, requestId: string): Context {
  return { services, solver: new Solver(services.pool), owner: NONE, requestId, logger };
}
