// Raw SQL, because the typed client cannot lock rows.

import { empty, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { recordsAsTable } from './bulk-rows.js';
import type { Database } from './database.js';
import type { Driver, Queries } from './driver.js';
import { fromMatching, type Filter } from './filter.js';
import { PuzzleScalarFieldEnum } from './generated/sqlite/internal/prismaNamespaceBrowser.js';
import { couldBeId } from './ids.js';
import { toPuzzle, type PuzzleRow, type StoredPuzzle } from './puzzle-row.js';

const COLUMNS = Object.values(PuzzleScalarFieldEnum);
const EMPTY_ROW = Object.fromEntries(COLUMNS.map((column) => [column, null]));

const tuples = new WeakMap<Driver, Sql>();

function tupleOf(driver: Driver): Sql {
  const tuple = tuples.get(driver) ?? driver.jsonTuple(COLUMNS.map((column) => raw(`"${column}"`)));
  tuples.set(driver, tuple);
  return tuple;
}

/** Reads puzzles that the transaction may change. `skipLocked` leaves out those that another transaction holds. */
export async function lockPuzzles(
  { driver }: Database,
  queries: Queries,
  ids: readonly string[],
  skipLocked = false,
): Promise<StoredPuzzle[]> {
  const wanted = ids.filter(couldBeId).map((id) => ({ id }));
  // As one JSON value: converting each column of each row would take Prisma and the driver longer than the move.
  const [{ list }] = await queries.$queryRaw<{ list: string | null }[]>(sql`
    SELECT ${driver.jsonList(raw('tuple'))} AS list FROM (
      SELECT ${tupleOf(driver)} AS tuple FROM "Puzzle"
      WHERE "id" IN (SELECT "id" FROM ${recordsAsTable(driver, { id: 'text' }, wanted)} AS wanted)
      ${driver.rowLocks?.[skipLocked ? 'skip' : 'wait'] ?? empty}
    ) AS locked`);
  return (JSON.parse(list ?? '[]') as unknown[][]).map((values) => toPuzzle(toRow(values)));
}

function toRow(values: readonly unknown[]): PuzzleRow {
  const row: Record<string, unknown> = { ...EMPTY_ROW };
  COLUMNS.forEach((column, at) => (row[column] = values[at]));
  return row as PuzzleRow;
}

/** Before a statement that changes many puzzles. It would lock them in no fixed order, and could deadlock. */
export async function lockMatching({ driver }: Database, queries: Queries, filter: Filter): Promise<void> {
  if (!driver.rowLocks) return;
  await queries.$queryRaw(sql`SELECT count(*) FROM (SELECT 1 ${fromMatching(filter)} ${driver.rowLocks.wait}) AS held`);
}
