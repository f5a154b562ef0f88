import { sqltag as sql } from '@prisma/client/runtime/client';
import { HISTORY_LENGTH } from '../core/play.js';
import { moveSchema, type SavedPuzzle } from '../formats/saved-puzzle.js';
import type { Database } from './database.js';
import { fromPage, type Filter } from './find.js';
import { isDamaged, parseColumn, toPuzzle, type DamagedPuzzle, type PuzzleRow } from './puzzle-row.js';

const PUZZLES_PER_PAGE = 1000;
const MOVES_PER_PAGE = 10_000;

type JoinedRow = PuzzleRow & {
  key: string | null;
  fingerprint: string | null;
  slot: number | null;
  changes: string;
  madeBy: string;
  madeAt: Date | string;
};

/** Everything stored about each matching puzzle, a bounded page at a time, oldest first. */
export async function* exportPuzzles(
  database: Database,
  filter: Filter,
): AsyncGenerator<(SavedPuzzle | DamagedPuzzle)[]> {
  let after: number | undefined;
  for (;;) {
    const limit = await nextPageSize(database, filter, after);
    // One statement, so that a puzzle and its moves come from the same moment.
    const query = sql`
      SELECT page.*, "key", "fingerprint", "slot", "changes", "madeBy", "madeAt"
      FROM (SELECT * ${fromPage(database, filter, { after, limit })}) AS page
      LEFT JOIN "Idempotency" ON "Idempotency"."puzzleSeq" = page."seq"
      LEFT JOIN "Move" ON "Move"."puzzleSeq" = page."seq"
      ORDER BY page."seq"`;
    const rows = await database.read((queries) => queries.$queryRaw<JoinedRow[]>(query));
    if (rows.length === 0) return;

    const groups: JoinedRow[][] = [];
    for (const row of rows) {
      if (row.seq === after) groups[groups.length - 1].push(row);
      else groups.push([row]);
      after = row.seq;
    }
    yield groups.map(toSaved);
  }
}

async function nextPageSize(database: Database, filter: Filter, after: number | undefined): Promise<number> {
  const query = sql`SELECT "undoCount" + "redoCount" AS moves ${fromPage(database, filter, { after, limit: PUZZLES_PER_PAGE })}`;
  const sizes = await database.read((queries) => queries.$queryRaw<{ moves: number }[]>(query));
  let total = 0;
  return sizes.findIndex(({ moves }) => (total += moves) > MOVES_PER_PAGE) + 1 || PUZZLES_PER_PAGE;
}

function toSaved(rows: readonly JoinedRow[]): SavedPuzzle | DamagedPuzzle {
  const puzzle = toPuzzle(rows[0]);
  if (isDamaged(puzzle)) return puzzle;

  const { nextSlot, undoCount, redoCount } = puzzle;
  const bySlot = new Map(rows.map((row) => [row.slot, row]));
  const moves: SavedPuzzle['moves'] = [];
  for (let step = -undoCount; step < redoCount; step++) {
    const row = bySlot.get((nextSlot + step + HISTORY_LENGTH) % HISTORY_LENGTH);
    const changes = row && parseColumn(moveSchema, row.changes);
    if (!changes) return { ...puzzle, damage: 'a move in its history cannot be read' };
    moves.push({ changes, by: row.madeBy || null, at: new Date(row.madeAt) });
  }

  const { id, owner, name, collection, source, access, version, givens, board, notes, createdAt, updatedAt, solvedAt } =
    puzzle;
  const { key, fingerprint } = rows[0];
  // prettier-ignore
  return {
    id, owner: owner || null, name, collection: collection || null, source, access, version, givens, board, notes,
    createdAt, updatedAt, solvedAt, moves, undone: redoCount,
    idempotency: key === null || fingerprint === null ? null : { key, fingerprint },
  };
}
