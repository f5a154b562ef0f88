import { sqltag as sql } from '@prisma/client/runtime/client';
import { usedSlots } from '../core/history.js';
import type { SavedAnalysis } from '../formats/saved-analysis.js';
import type { SavedMove, SavedMoveKey, SavedPuzzle } from '../formats/saved-puzzle.js';
import type { Database } from './database.js';
import { fromPage, whereMatching, type Filter } from './filter.js';
import { readSavedKeys } from './move-keys.js';
import { toMove, type MoveRow } from './move-row.js';
import { isDamaged, toPuzzle, type DamagedPuzzle, type PuzzleRow, type StoredPuzzle } from './puzzle-row.js';

const PUZZLES_PER_PAGE = 1000;
const MOVES_PER_PAGE = 10_000;

/** The move's columns are null for a puzzle without moves. */
type JoinedRow = PuzzleRow & MoveRow & { key: string | null; fingerprint: string | null };

/** Everything stored about each matching puzzle by its `seq`, a bounded page at a time, oldest first. */
export async function* exportPuzzles(
  database: Database,
  filter: Filter,
): AsyncGenerator<Map<number, SavedPuzzle | DamagedPuzzle>> {
  let after: number | undefined;
  for (;;) {
    const limit = await nextPageSize(database, filter, after);
    // Raw, as the typed client reads relations in further statements, between which a move could be committed.
    const query = sql`
      SELECT page.*, "key", "fingerprint", "slot", "changes", "madeBy", "madeAt", "player"
      FROM (SELECT * ${fromPage(filter, { after, limit })}) AS page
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
    const puzzles = groups.map(([row]) => toPuzzle(row));
    const keysOf = await readSavedKeys(database, puzzles);
    yield new Map(puzzles.map((puzzle, at) => [puzzle.seq, toSaved(puzzle, groups[at], keysOf(puzzle))]));
  }
}

async function nextPageSize(database: Database, filter: Filter, after: number | undefined): Promise<number> {
  const histories = await database.read((queries) =>
    queries.puzzle.findMany({
      where: { ...whereMatching(filter), seq: { gt: after } },
      select: { undoCount: true, redoCount: true },
      orderBy: { seq: 'asc' },
      take: PUZZLES_PER_PAGE,
    }),
  );
  let moves = 0;
  const last = histories.findIndex(({ undoCount, redoCount }) => (moves += undoCount + redoCount) > MOVES_PER_PAGE);
  return last === -1 ? PUZZLES_PER_PAGE : last + 1;
}

/** Which puzzle it repeats is worked out again on import. */
const withoutLink = ({ version, verdict, rating, canonicalHash }: SavedAnalysis): SavedAnalysis => ({
  version,
  verdict,
  rating,
  canonicalHash,
});

function toSaved(
  puzzle: StoredPuzzle,
  rows: readonly JoinedRow[],
  moveKeys: SavedMoveKey[],
): SavedPuzzle | DamagedPuzzle {
  if (isDamaged(puzzle)) return puzzle;

  const bySlot = new Map(rows.map((row) => [row.slot, row]));
  const moves: SavedMove[] = [];
  for (const slot of usedSlots(puzzle)) {
    const row = bySlot.get(slot);
    const move = row && toMove(row);
    if (!move) return { ...puzzle, damage: 'a move in its history cannot be read' };
    moves.push(move);
  }

  const { id, owner, name, collection, source, access, version, givens, board, notes, createdAt, updatedAt, solvedAt } =
    puzzle;
  const { key, fingerprint } = rows[0];
  // prettier-ignore
  return {
    id, owner: owner || null, name, collection: collection || null, source, access, version, givens, board, notes,
    createdAt, updatedAt, solvedAt, moves, undone: puzzle.redoCount,
    idempotency: key === null || fingerprint === null ? null : { key, fingerprint },
    statedSolution: puzzle.statedSolution,
    analysis: puzzle.analysis && withoutLink(puzzle.analysis),
    lastPlayer: puzzle.lastPlayer, lastMoveAt: puzzle.lastMoveAt, playMilliseconds: puzzle.playMilliseconds, moveKeys,
  };
}
