// Saves an import. Raw SQL, because the typed client's `createMany` saves a fifteenth as many rows a second.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import { boardKey, type Board } from '../core/board.js';
import type { Play } from '../core/play.js';
import { statusOf } from '../core/validator.js';
import { hashGivens, toStoredCells, toStoredRules } from './board-columns.js';
import { firstOfEach, namesOf } from './bulk-rows.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { newId } from './ids.js';
import { NO_NOTES, NONE, toNameKey } from './puzzle-row.js';
import { restorePuzzles, type Restored } from './restore.js';

export interface ImportedBoard {
  readonly givens: Board;
  readonly name?: string;
  readonly source: string;
  readonly statedSolution?: string;
  readonly play?: Play;
}

interface BoardBatch {
  readonly owner: string;
  readonly collection: string;
  readonly boards: readonly ImportedBoard[];
}

/** Boards for one collection, or whole puzzles from an export. */
export type ImportBatch = BoardBatch | { readonly saved: readonly Restored[] };

const BOARD_COLUMNS = {
  id: 'text',
  givens: 'text',
  givensHash: 'integer',
  status: 'text',
  source: 'text',
  rules: 'text',
  name: 'text',
  nameKey: 'text',
  statedSolution: 'text',
} as const;

const PLAY_COLUMNS = { board: 'text', notes: 'text' } as const;

/** Saves the batches in one transaction, a statement each. Resolves to the number that were new. */
export function insertBatches(database: Database, batches: Iterable<ImportBatch>): Promise<number> {
  return database.write(async (queries) => {
    const lockedOwners = new Set<string>();
    let inserted = 0;
    let running = Promise.resolve(0);
    for (const batch of batches) {
      // Prepared while the database works on the batch before.
      const insert = prepare(database, queries, batch);
      const owners = ownersIn(batch).filter((owner) => lockedOwners.size < lockedOwners.add(owner).size);
      inserted += await running;
      running = database.driver.lockOwners(queries, owners).then(insert);
      await Promise.race([running, nextTurn()]);
    }
    return inserted + (await running);
  });
}

const ownersIn = (batch: ImportBatch): string[] =>
  'saved' in batch ? batch.saved.map(({ owner }) => owner ?? NONE) : [batch.owner];

function prepare(database: Database, queries: Queries, batch: ImportBatch): () => Promise<number> {
  if ('saved' in batch) return () => restorePuzzles(database, queries, batch.saved);
  const statement = toInsert(database, batch);
  return () => queries.$executeRaw(statement);
}

/** Skips givens that the collection holds under the same rules. The OFFSET makes PostgreSQL look each one up. */
function toInsert({ driver }: Database, { owner, collection, boards }: BoardBatch): Sql {
  const now = new Date();
  const rows = firstOfEach(boards, ({ givens }) => boardKey(givens)).map((board) => toRow(board, now));
  return sql`
    INSERT INTO "Puzzle" (${namesOf(BOARD_COLUMNS)}, "board", "notes", "owner", "collection", "createdAt", "updatedAt")
    SELECT ${namesOf(BOARD_COLUMNS)}, coalesce("board", "givens"), coalesce("notes", ${NO_NOTES}),
      ${owner}, ${collection}, ${now}, ${now}
    FROM ${driver.rows({ ...BOARD_COLUMNS, ...PLAY_COLUMNS }, rows)} AS sent
    WHERE NOT EXISTS (
      SELECT 1 FROM "Puzzle" AS stored
      WHERE stored."owner" ${driver.byDuplicateIndex} = ${owner} AND stored."collection" = ${collection}
        AND stored."givensHash" = sent."givensHash" AND stored."givens" = sent."givens"
        AND stored."rules" IS NOT DISTINCT FROM sent."rules"
      LIMIT 1 OFFSET 0
    )
    ORDER BY place`;
}

/** A row may end early, and its remaining columns are null. */
function toRow({ givens, source, name, statedSolution, play }: ImportedBoard, now: Date): unknown[] {
  const [status, rules] = [statusOf(play?.board ?? givens), toStoredRules(givens)];
  const row: unknown[] = [newId(now), toStoredCells(givens), hashGivens(givens), status, source];
  if (rules ?? name ?? statedSolution ?? play) row.push(rules, name, name && toNameKey(name), statedSolution);
  if (play) row.push(toStoredCells(play.board), JSON.stringify(play.notes));
  return row;
}
