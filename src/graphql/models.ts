// What resolvers pass down for the types whose fields they work out on demand.

import type { FilterInput, Optional } from '../puzzles/arguments.js';
import type { CheckPage } from '../puzzles/check-saved.js';
import type { Refusal } from '../refusal.js';
import type { Collection } from '../store/find.js';
import type { Puzzle } from '../store/puzzle-row.js';
import type { Connection, PageInfo } from './paging.js';

export type { Board } from '../core/board.js';
export type { SavedMove } from '../formats/saved-puzzle.js';
export type { Solvability } from '../puzzles/solve.js';
export type { PuzzleEvent } from '../puzzles/watch.js';
export type { Puzzle };

interface Filtered {
  readonly filter: Optional<FilterInput>;
}

/** GraphQL turns an error in a list into a null with that error, and lets the rest stand. */
export type PuzzleConnection = Connection<Puzzle | Refusal> & Filtered;
export type PuzzleEdge = PuzzleConnection['edges'][number];

export type CollectionEdge = Connection<Collection>['edges'][number];

export type CheckReport = CheckPage & Filtered & { readonly pageInfo: PageInfo };
