import { LIMITS } from '../limits.js';
import { countPuzzles, findPuzzle, listCollections, listPuzzles, type Collection } from '../store/find.js';
import type { Puzzle, StoredPuzzle } from '../store/puzzle-row.js';
import { ifVisible, ownerOf } from './access.js';
import { checkFilter, checkPageSize, type FilterInput, type Optional } from './arguments.js';
import { mustBeIntact } from './guards.js';
import type { Scope } from './scope.js';

export interface Slice<T> {
  readonly items: readonly T[];
  readonly hasMore: boolean;
}

/** Asks for one item more than it keeps, to learn whether another page follows. */
async function slice<T>(first: number, list: (limit: number) => Promise<T[]>): Promise<Slice<T>> {
  const items = await list(checkPageSize(first, LIMITS.pageSize) + 1);
  return { items: items.slice(0, first), hasMore: items.length > first };
}

export async function getPuzzle(scope: Scope, id: string): Promise<Puzzle | undefined> {
  const puzzle = ifVisible(scope, await findPuzzle(scope.services.database, id));
  return puzzle && mustBeIntact(puzzle);
}

export function getPuzzles(
  scope: Scope,
  filter: Optional<FilterInput>,
  { first, after, newestFirst }: { first: number; after?: number; newestFirst: boolean },
): Promise<Slice<StoredPuzzle>> {
  return slice(first, (limit) =>
    listPuzzles(scope.services.database, checkFilter(scope, filter), { after, limit, newestFirst }),
  );
}

export function getPuzzleCount(scope: Scope, filter: Optional<FilterInput>): Promise<number> {
  return countPuzzles(scope.services.database, checkFilter(scope, filter));
}

export function getCollections(scope: Scope, first: number, after?: string): Promise<Slice<Collection>> {
  return slice(first, (limit) => listCollections(scope.services.database, ownerOf(scope), { after, limit }));
}
