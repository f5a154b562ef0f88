import { empty, join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Status } from '../core/validator.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { couldBeId } from './ids.js';
import { NONE, toNameKey, toPuzzle, type PuzzleRow, type StoredPuzzle } from './puzzle-row.js';

/** A puzzle must match every field that is set. */
export interface Filter {
  /** Undefined for every owner's. */
  readonly owner: string | undefined;
  readonly ids?: readonly string[];
  readonly collection?: string;
  readonly status?: Status;
  readonly nameContains?: string;
}

export interface Page {
  /** The `seq` of the last puzzle of the page before. */
  readonly after?: number;
  readonly limit: number;
  readonly newestFirst?: boolean;
}

// Reads are raw SQL. The typed client's `contains` takes % and _ for wildcards, and it fails a whole
// page over one row that it cannot convert.

export function hasId({ driver }: Database, ids: readonly string[]): Sql {
  const rows = ids.filter(couldBeId).map((id) => [id]);
  return sql`"id" IN (SELECT "id" FROM ${driver.rows({ id: 'text' }, rows)} AS wanted)`;
}

/** The index of the narrowest filter. Most puzzles are incomplete, so any other status is narrow. */
function indexFor({ owner, ids, collection, status = 'INCOMPLETE', nameContains }: Filter): string | undefined {
  if (owner === undefined || ids) return undefined;
  if (status !== 'INCOMPLETE') return 'Puzzle_owner_status_seq_idx';
  if (collection !== undefined) return 'Puzzle_owner_collection_seq_idx';
  return nameContains ? 'Puzzle_owner_seq_nameKey_idx' : undefined;
}

function fromMatching(database: Database, filter: Filter): Sql {
  const { owner, ids, collection, status, nameContains } = filter;
  const conditions = [ids ? hasId(database, ids) : raw('true')];
  // Given ids, an expression on the owner keeps the planner from scanning the owner's index instead.
  if (owner !== undefined) conditions.push(ids ? sql`"owner" || '' = ${owner}` : sql`"owner" = ${owner}`);
  if (collection !== undefined) conditions.push(sql`"collection" = ${collection}`);
  if (status) conditions.push(sql`"status" = ${status}`);
  if (nameContains)
    conditions.push(raw('"nameKey" IS NOT NULL'), database.driver.contains(raw('"nameKey"'), toNameKey(nameContains)));
  const index = indexFor(filter);
  return sql`FROM "Puzzle" ${index ? database.driver.useIndex(index) : empty} WHERE ${join(conditions, ' AND ')}`;
}

/** The SQL from FROM onwards for one page. It pages by key, so a deleted row ends no listing. */
export function fromPage(database: Database, filter: Filter, { after, limit, newestFirst }: Page): Sql {
  const [beyond, order] = newestFirst ? ['<', 'DESC'] : ['>', 'ASC'];
  const start = after === undefined ? empty : sql`AND "seq" ${raw(beyond)} ${after}`;
  return sql`${fromMatching(database, filter)} ${start} ORDER BY "seq" ${raw(order)} LIMIT ${limit}`;
}

export async function selectPuzzles(queries: Queries, from: Sql): Promise<StoredPuzzle[]> {
  return (await queries.$queryRaw<PuzzleRow[]>(sql`SELECT * ${from}`)).map(toPuzzle);
}

export async function findPuzzle(database: Database, id: string): Promise<StoredPuzzle | undefined> {
  if (!couldBeId(id)) return undefined;
  return (await database.read((queries) => selectPuzzles(queries, sql`FROM "Puzzle" WHERE "id" = ${id}`))).at(0);
}

/** Reads puzzles that this transaction may go on to change. */
export function lockPuzzles(
  database: Database,
  queries: Queries,
  ids: readonly string[],
  lock = database.driver.forUpdate,
): Promise<StoredPuzzle[]> {
  return selectPuzzles(queries, sql`FROM "Puzzle" WHERE ${hasId(database, ids)} ${lock}`);
}

export function listPuzzles(database: Database, filter: Filter, page: Page): Promise<StoredPuzzle[]> {
  return database.read((queries) => selectPuzzles(queries, fromPage(database, filter, page)));
}

export async function countPuzzles(database: Database, filter: Filter): Promise<number> {
  const query = sql`SELECT count(*) AS count ${fromMatching(database, filter)}`;
  const [{ count }] = await database.read((queries) => queries.$queryRaw<{ count: number | bigint }[]>(query));
  return Number(count);
}

export interface Collection {
  readonly name: string;
  readonly puzzleCount: number;
}

/** In order of name. */
export async function listCollections(
  database: Database,
  owner: string,
  { after = NONE, limit }: { after?: string; limit: number },
): Promise<Collection[]> {
  const groups = await database.read((queries) =>
    queries.puzzle.groupBy({
      by: ['collection'],
      where: { owner, collection: { gt: after } },
      orderBy: { collection: 'asc' },
      take: limit,
      _count: true,
    }),
  );
  return groups.map((group) => ({ name: group.collection, puzzleCount: group._count }));
}
