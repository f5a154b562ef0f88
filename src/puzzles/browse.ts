import { LIMITS } from '../limits.js';
import { Refusal } from '../refusal.js';
import { countPuzzles, findPuzzle, listCollections, type Collection } from '../store/find.js';
import { listPuzzles, type Listed, type Order, type Position } from '../store/list.js';
import type { Puzzle } from '../store/puzzle-row.js';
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

export function checkOrder(newestFirst: Optional<boolean>, orderBy: Optional<Order>): Order {
  if (newestFirst && orderBy)
    throw new Refusal(
      'BAD_USER_INPUT',
      `newestFirst is true and orderBy is ${orderBy}, but a list has one order; drop one.`,
    );
  return orderBy ?? (newestFirst ? 'NEWEST' : 'OLDEST');
}

export function getPuzzles(
  scope: Scope,
  filter: Optional<FilterInput>,
  { first, after, order }: { first: number; after?: Position; order: Order },
): Promise<Slice<Listed>> {
  return slice(first, (limit) =>
    listPuzzles(scope.services.database, checkFilter(scope, filter), { after, limit, order }),
  );
}

export function getPuzzleCount(scope: Scope, filter: Optional<FilterInput>): Promise<number> {
  return countPuzzles(scope.services.database, checkFilter(scope, filter));
}

export function getCollections(scope: Scope, first: number, after?: string): Promise<Slice<Collection>> {
  return slice(first, (limit) => listCollections(scope.services.database, ownerOf(scope), { after, limit }));
}
