import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Move } from '../core/play.js';
import { moveSchema } from '../formats/saved-puzzle.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { parseColumn } from './puzzle-row.js';

export interface StoredMove {
  readonly puzzleSeq: number;
  readonly slot: number;
  readonly changes: Move;
  readonly madeBy: string;
  readonly madeAt: Date;
}

const MOVE_COLUMNS = {
  puzzleSeq: 'integer',
  slot: 'integer',
  changes: 'text',
  madeBy: 'text',
  madeAt: 'timestamp',
} as const;

/** Each move replaces whatever its slot held. No two may share a slot. */
export async function writeMoves({ driver }: Database, queries: Queries, moves: readonly StoredMove[]): Promise<void> {
  if (moves.length === 0) return;
  const rows = moves.map((move) => [move.puzzleSeq, move.slot, JSON.stringify(move.changes), move.madeBy, move.madeAt]);
  // SQLite needs the WHERE to tell an upsert's ON from a join's.
  await queries.$executeRaw(sql`
    INSERT INTO "Move" ("puzzleSeq", "slot", "changes", "madeBy", "madeAt")
    SELECT "puzzleSeq", "slot", "changes", "madeBy", "madeAt" FROM ${driver.rows(MOVE_COLUMNS, rows)} AS made WHERE true
    ON CONFLICT ("puzzleSeq", "slot") DO UPDATE
    SET "changes" = excluded."changes", "madeBy" = excluded."madeBy", "madeAt" = excluded."madeAt"`);
}

/** Undefined where the move is missing or damaged. */
export async function readMove(queries: Queries, puzzleSeq: number, slot: number): Promise<Move | undefined> {
  const row = await queries.move.findUnique({
    where: { puzzleSeq_slot: { puzzleSeq, slot } },
    select: { changes: true },
  });
  return row ? parseColumn(moveSchema, row.changes) : undefined;
}
