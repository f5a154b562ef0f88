import type { Scope } from '../puzzles/scope.js';

/** What every resolver of one operation gets. */
export interface Context extends Scope {
  readonly requestId: string;
}
