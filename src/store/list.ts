import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from './database.js';
import { fromMatching, whereMatching, type Filter } from './filter.js';
import type { Prisma } from './generated/sqlite/client.js';
import { toPuzzle, type StoredPuzzle } from './puzzle-row.js';

/** Each order goes by a column, and then by `seq` in the same direction. */
const ORDERS = {
  OLDEST: { direction: 'asc' },
  NEWEST: { direction: 'desc' },
  RECENTLY_CHANGED: { direction: 'desc', column: 'updatedAt', toValue: (key: number) => new Date(key) },
  EASIEST: { direction: 'asc', column: 'scoreTenths', toValue: Math.round },
  HARDEST: { direction: 'desc', column: 'scoreTenths', toValue: Math.round },
} as const;

export type Order = keyof typeof ORDERS;

export const ORDER_NAMES = Object.keys(ORDERS) as Order[];

export function columnOf(order: Order) {
  const sort = ORDERS[order];
  return 'column' in sort ? sort.column : undefined;
}

/** A puzzle's place in a list. `key` is its value in the order's column, as a number. */
export interface Position {
  readonly seq: number;
  readonly key?: number;
}

export interface Listed {
  readonly puzzle: StoredPuzzle;
  readonly position: Position;
}

export async function listPuzzles(
  database: Database,
  filter: Filter,
  { order, after, limit }: { order: Order; after?: Position; limit: number },
): Promise<Listed[]> {
  const sort = ORDERS[order];
  const beyond = sort.direction === 'asc' ? 'gt' : 'lt';
  const column = columnOf(order);

  const read = async (start: Prisma.PuzzleWhereInput, take: number): Promise<Listed[]> => {
    const rows = await database.read((queries) =>
      queries.puzzle.findMany({
        where: { ...whereMatching(filter, column), ...start },
        orderBy: [...(column ? [{ [column]: sort.direction }] : []), { seq: sort.direction }],
        take,
      }),
    );
    // A damaged value sorts anywhere, and ends the list there.
    return rows.map((row) => ({
      puzzle: toPuzzle(row),
      position: { seq: row.seq, key: column && (Number(row[column]) || 0) },
    }));
  };

  if (!after) return read({}, limit);
  if (!('column' in sort)) return read({ seq: { [beyond]: after.seq } }, limit);
  // Two index ranges. Joined by OR, they would scan all the ties that come before the cursor.
  const value = sort.toValue(after.key ?? 0);
  const ties = await read({ [sort.column]: value, seq: { [beyond]: after.seq } }, limit);
  if (ties.length === limit) return ties;
  return [...ties, ...(await read({ [sort.column]: { [beyond]: value } }, limit - ties.length))];
}

/** Raw, and as one JSON list, because there may be millions. */
export async function listSeqs(database: Database, filter: Filter, order: Order, limit?: number): Promise<number[]> {
  const column = columnOf(order);
  const keys = [...(column ? [column] : []), 'seq'].map((name) => `"${name}" ${ORDERS[order].direction}`);
  const query = sql`
    SELECT ${database.driver.jsonList(raw('"seq"'))} AS seqs FROM (
      SELECT "seq" ${fromMatching(filter, column)} ORDER BY ${raw(keys.join(', '))} LIMIT ${limit ?? 2 ** 31 - 1}
    ) AS listed`;
  const [{ seqs }] = await database.read((queries) => queries.$queryRaw<{ seqs: string | null }[]>(query));
  return JSON.parse(seqs ?? '[]') as number[];
}
