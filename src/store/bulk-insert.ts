import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Board } from '../core/board.js';
import { HISTORY_LENGTH } from '../core/play.js';
import { statusOf } from '../core/validator.js';
import type { SavedPuzzle } from '../formats/saved-puzzle.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { writeMoves } from './history.js';
import { newId } from './ids.js';
import { hashGivens, NONE, toNameKey } from './puzzle-row.js';

export interface ImportedBoard {
  readonly givens: Board;
  readonly name?: string;
  readonly source: string;
}

/** A copy under a new id names its `original`, and is a duplicate if its owner has that. */
export type Restored = SavedPuzzle & { readonly original?: string };

/** Boards for one collection, or whole puzzles from an export. */
export type ImportBatch =
  | { readonly owner: string; readonly collection: string; readonly boards: readonly ImportedBoard[] }
  | { readonly saved: readonly Restored[] };

const BOARD_COLUMNS = {
  id: 'text',
  givens: 'text',
  givensHash: 'integer',
  status: 'text',
  source: 'text',
  name: 'text',
  nameKey: 'text',
} as const;

const SAVED_COLUMNS = {
  ...BOARD_COLUMNS,
  owner: 'text',
  collection: 'text',
  access: 'text',
  board: 'text',
  notes: 'text',
  version: 'integer',
  nextSlot: 'integer',
  undoCount: 'integer',
  redoCount: 'integer',
  createdAt: 'timestamp',
  updatedAt: 'timestamp',
  solvedAt: 'timestamp',
} as const;

const KEY_COLUMNS = { puzzleSeq: 'integer', owner: 'text', key: 'text', fingerprint: 'text' } as const;

const namesOf = (columns: object) => raw(`"${Object.keys(columns).join('", "')}"`);

/** Saves the batches in one transaction, a statement each. Resolves to the number that were new. */
export function insertBatches(database: Database, batches: Iterable<ImportBatch>): Promise<number> {
  return database.write(async (queries) => {
    let inserted = 0;
    let running = Promise.resolve(0);
    for (const batch of batches) {
      // Made ready while the database works on the one before.
      const insert = prepare(database, queries, batch);
      inserted += await running;
      running = insert();
      await Promise.race([running, nextTurn()]);
    }
    return inserted + (await running);
  });
}

function prepare(database: Database, queries: Queries, batch: ImportBatch): () => Promise<number> {
  const lock = (owners: string[]) => database.driver.lockOwners(queries, owners);
  if ('saved' in batch) {
    return () =>
      lock(batch.saved.map(({ owner }) => owner ?? NONE)).then(() => insertSaved(database, queries, batch.saved));
  }
  const statement = toInsertOfBoards(database, batch);
  return () => lock([batch.owner]).then(() => queries.$executeRaw(statement));
}

/** NOT EXISTS sees only earlier statements, so repeats within one are dropped beforehand. */
function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

/** Skips givens that the collection holds already. The OFFSET makes PostgreSQL look each one up, and not scan. */
function toInsertOfBoards(
  { driver }: Database,
  { owner, collection, boards }: Extract<ImportBatch, { boards: unknown }>,
): Sql {
  const now = new Date();
  const rows = firstOfEach(boards, ({ givens }) => givens).map(({ givens, source, name }) =>
    name === undefined
      ? [newId(now), givens, hashGivens(givens), statusOf(givens), source]
      : [newId(now), givens, hashGivens(givens), statusOf(givens), source, name, toNameKey(name)],
  );
  return sql`
    INSERT INTO "Puzzle" (${namesOf(BOARD_COLUMNS)}, "board", "owner", "collection", "createdAt", "updatedAt")
    SELECT ${namesOf(BOARD_COLUMNS)}, "givens", ${owner}, ${collection}, ${now}, ${now}
    FROM ${driver.rows(BOARD_COLUMNS, rows)} AS fresh
    WHERE NOT EXISTS (
      SELECT 1 FROM "Puzzle" AS held
      WHERE held."owner" ${driver.byDuplicateIndex} = ${owner} AND held."collection" = ${collection}
        AND held."givensHash" = fresh."givensHash" AND held."givens" = fresh."givens"
      LIMIT 1 OFFSET 0
    )
    ORDER BY place`;
}

/** Skips ids that are taken. */
async function insertSaved(database: Database, queries: Queries, all: readonly Restored[]): Promise<number> {
  const puzzles = firstOfEach(all, ({ id }) => id);
  const inserted = await queries.$queryRaw<{ seq: number; id: string }[]>(sql`
    INSERT INTO "Puzzle" (${namesOf(SAVED_COLUMNS)})
    SELECT ${namesOf(SAVED_COLUMNS)} FROM ${database.driver.rows({ ...SAVED_COLUMNS, original: 'text' }, puzzles.map(toSavedRow))} AS fresh
    WHERE NOT EXISTS (SELECT 1 FROM "Puzzle" AS held WHERE held."id" = fresh."id" LIMIT 1 OFFSET 0)
      AND NOT EXISTS (SELECT 1 FROM "Puzzle" AS held WHERE held."id" = fresh."original" AND held."owner" || '' = fresh."owner" LIMIT 1 OFFSET 0)
    ORDER BY place
    ON CONFLICT DO NOTHING
    RETURNING "seq", "id"`);

  const seqs = new Map(inserted.map(({ id, seq }) => [id, seq]));
  const fresh = puzzles.flatMap((puzzle) => {
    const puzzleSeq = seqs.get(puzzle.id);
    return puzzleSeq === undefined ? [] : [{ puzzleSeq, puzzle }];
  });
  const moves = fresh.flatMap(({ puzzleSeq, puzzle }) =>
    puzzle.moves.map(({ changes, by, at }, slot) => ({ puzzleSeq, slot, changes, madeBy: by ?? NONE, madeAt: at })),
  );
  await writeMoves(database, queries, moves);

  const keys = fresh.flatMap(({ puzzleSeq, puzzle: { owner, idempotency } }) =>
    idempotency ? [[puzzleSeq, owner ?? NONE, idempotency.key, idempotency.fingerprint]] : [],
  );
  if (keys.length > 0) {
    // A key that is in use here stays with the puzzle that has it.
    await queries.$executeRaw(sql`
      INSERT INTO "Idempotency" (${namesOf(KEY_COLUMNS)})
      SELECT ${namesOf(KEY_COLUMNS)} FROM ${database.driver.rows(KEY_COLUMNS, keys)} AS fresh WHERE true
      ON CONFLICT DO NOTHING`);
  }
  return inserted.length;
}

function toSavedRow(puzzle: Restored): unknown[] {
  const { id, givens, board, source, name, access, version, undone, createdAt, updatedAt, solvedAt } = puzzle;
  const done = puzzle.moves.length - undone;
  // prettier-ignore
  return [
    id, givens, hashGivens(givens), statusOf(board), source, name, name && toNameKey(name), puzzle.owner ?? NONE, puzzle.collection ?? NONE,
    access, board, JSON.stringify(puzzle.notes), version, done % HISTORY_LENGTH, done, undone, createdAt, updatedAt, solvedAt,
    puzzle.original,
  ];
}
