import type { DocumentNode } from 'graphql';
import type { Logger } from 'pino';
import type { Scope } from '../puzzles/scope.js';

/** What every resolver of one operation gets. */
export interface Context extends Scope {
  readonly requestId: string;
  readonly logger: Logger;
  /** Set by a socket. Apollo then only checks the operation, and hands it over instead of running it. */
  readonly takeOver?: (document: DocumentNode) => void;
}
