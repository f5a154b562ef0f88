import type { DocumentNode } from 'graphql';
import type { Logger } from 'pino';
import type { Scope } from '../puzzles/scope.js';

/** What every resolver of one operation gets. */
export interface Context extends Scope {
  readonly requestId: string;
  readonly logger: Logger;
  readonly countError: (code: string) => void;
  /** Refuses where the caller or the server cannot afford an operation of this cost now. */
  readonly charge: (cost: number) => void;
  /** Set by a socket. Apollo then only checks the operation, and hands it over instead of running it. */
  readonly takeOver?: (document: DocumentNode, cost: number) => void;
}

/** The part that errors are reported through. */
export type Reporter = Pick<Context, 'requestId' | 'logger' | 'countError'>;
