import type { Board } from '../core/board.js';
import { newGame } from '../core/game.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { whereMatching, type Filter } from './filter.js';
import { newId } from './ids.js';
import { lockMatching, lockPuzzles } from './locks.js';
import {
  gameColumns,
  givensColumns,
  isDamaged,
  nameColumns,
  toPuzzle,
  type Access,
  type StoredPuzzle,
} from './puzzle-row.js';

export interface NewPuzzle {
  readonly owner: string;
  readonly givens: Board;
  readonly name: string | null;
  readonly collection: string;
  readonly statedSolution?: string | null;
}

export interface Idempotency {
  readonly key: string;
  readonly fingerprint: string;
}

export interface Created {
  readonly puzzle: StoredPuzzle;
  /** That of the call which saved the puzzle: this one, or an earlier one with the same key. */
  readonly fingerprint?: string;
}

/** What is undefined stays as it is. */
export interface PuzzleChanges {
  readonly name?: string | null;
  readonly collection?: string;
  readonly access?: Access;
  readonly statedSolution?: Board | null;
  /** Starts the puzzle over. */
  readonly givens?: Board;
}

/** Gets the puzzle once it is locked. Returns it, or throws to refuse the change. */
type Guard = (puzzle: StoredPuzzle | undefined) => StoredPuzzle;

export async function findByKey(queries: Queries, owner: string, key: string): Promise<Created | undefined> {
  const earlier = await queries.idempotency.findUnique({ where: { owner_key: { owner, key } } });
  const row = earlier && (await queries.puzzle.findUnique({ where: { seq: earlier.puzzleSeq } }));
  return row ? { puzzle: toPuzzle(row), fingerprint: earlier.fingerprint } : undefined;
}

export function insertPuzzle(database: Database, puzzle: NewPuzzle, idempotency?: Idempotency): Promise<Created> {
  const { owner, givens, name, collection, statedSolution } = puzzle;
  return database.write(async (queries) => {
    await database.driver.lockOwners(queries, [owner]);
    const earlier = idempotency && (await findByKey(queries, owner, idempotency.key));
    if (earlier) return earlier;
    const now = new Date();
    const row = await queries.puzzle.create({
      data: {
        id: newId(now),
        owner,
        collection,
        statedSolution,
        createdAt: now,
        ...nameColumns(name),
        ...givensColumns(givens),
        ...gameColumns(newGame(givens, 0, now)),
      },
    });
    if (idempotency) await queries.idempotency.create({ data: { puzzleSeq: row.seq, owner, ...idempotency } });
    return { puzzle: toPuzzle(row), fingerprint: idempotency?.fingerprint };
  });
}

export function changePuzzle(
  database: Database,
  id: string,
  changes: PuzzleChanges,
  guard: Guard,
): Promise<StoredPuzzle> {
  return database.write(async (queries) => {
    const puzzle = guard((await lockPuzzles(database, queries, [id])).at(0));
    const { name = puzzle.name, collection = puzzle.collection, access = puzzle.access, givens } = changes;
    const restarts = givens !== undefined && (isDamaged(puzzle) || givens !== puzzle.givens);
    const { statedSolution = puzzle.statedSolution } = changes;
    const header = { name, collection, access, statedSolution };
    const keys = Object.keys(header) as (keyof typeof header)[];
    if (!restarts && keys.every((key) => header[key] === puzzle[key])) return puzzle;

    await database.driver.notify(queries, [id]);
    const now = new Date();
    const where = { seq: puzzle.seq };
    const data = { ...header, ...nameColumns(name), version: puzzle.version + 1, updatedAt: now };
    if (!restarts) return toPuzzle(await queries.puzzle.update({ where, data }));

    await queries.move.deleteMany({ where: { puzzleSeq: puzzle.seq } });
    const start = { ...givensColumns(givens), ...gameColumns(newGame(givens, data.version, now)) };
    const restarted = toPuzzle(await queries.puzzle.update({ where, data: { ...data, ...start } }));
    // Only `createdAt` can still be damaged, as starting over rewrites all else.
    return isDamaged(restarted)
      ? toPuzzle(await queries.puzzle.update({ where, data: { createdAt: now } }))
      : restarted;
  });
}

export function removePuzzle(database: Database, id: string, guard: Guard): Promise<void> {
  return database.write(async (queries) => {
    const { seq } = guard((await lockPuzzles(database, queries, [id])).at(0));
    await queries.puzzle.delete({ where: { seq } });
    await database.driver.notify(queries, [id]);
  });
}

/** Resolves to the number of puzzles removed. */
export function removeMatching(database: Database, filter: Filter): Promise<number> {
  return database.write(async (queries) => {
    await lockMatching(database, queries, filter);
    await database.driver.notify(queries);
    return (await queries.puzzle.deleteMany({ where: whereMatching(filter) })).count;
  });
}
