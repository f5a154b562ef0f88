import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Board } from '../core/board.js';
import { statusOf } from '../core/validator.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { lockPuzzles, selectPuzzles } from './find.js';
import { newId } from './ids.js';
import { isDamaged, NO_NOTES, toNameKey, toPuzzle, type Access, type StoredPuzzle } from './puzzle-row.js';

export interface NewPuzzle {
  readonly owner: string;
  readonly givens: Board;
  readonly name: string | null;
  readonly collection: string;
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
export interface Changes {
  readonly name?: string | null;
  readonly collection?: string;
  readonly access?: Access;
  /** Starts the puzzle over. */
  readonly givens?: Board;
}

/** Sees the puzzle under its lock, and returns it, or throws to refuse. */
type Admit = (puzzle: StoredPuzzle | undefined) => StoredPuzzle;

const nameColumns = (name: string | null) => ({ name, nameKey: name === null ? null : toNameKey(name) });
const givensColumns = (givens: Board) => ({ givens, board: givens, status: statusOf(givens) });

export async function findByKey(queries: Queries, owner: string, key: string): Promise<Created | undefined> {
  const earlier = await queries.idempotency.findUnique({ where: { owner_key: { owner, key } } });
  if (!earlier) return undefined;
  const puzzle = (await selectPuzzles(queries, sql`FROM "Puzzle" WHERE "seq" = ${earlier.puzzleSeq}`)).at(0);
  return puzzle && { puzzle, fingerprint: earlier.fingerprint };
}

export function insertPuzzle(database: Database, fresh: NewPuzzle, idempotency?: Idempotency): Promise<Created> {
  const { owner, givens, name, collection } = fresh;
  return database.write(async (queries) => {
    const earlier = idempotency && (await findByKey(queries, owner, idempotency.key));
    if (earlier) return earlier;
    const now = new Date();
    const row = await queries.puzzle.create({
      data: {
        id: newId(now),
        owner,
        collection,
        ...nameColumns(name),
        ...givensColumns(givens),
        createdAt: now,
        updatedAt: now,
      },
    });
    if (idempotency) await queries.idempotency.create({ data: { puzzleSeq: row.seq, owner, ...idempotency } });
    return { puzzle: toPuzzle(row), fingerprint: idempotency?.fingerprint };
  });
}

export function changePuzzle(database: Database, id: string, changes: Changes, admit: Admit): Promise<StoredPuzzle> {
  return database.write(async (queries) => {
    const puzzle = admit((await lockPuzzles(database, queries, [id])).at(0));
    const { name = puzzle.name, collection = puzzle.collection, access = puzzle.access, givens } = changes;
    const restarts = givens !== undefined && (isDamaged(puzzle) || givens !== puzzle.givens);
    if (!restarts && name === puzzle.name && collection === puzzle.collection && access === puzzle.access)
      return puzzle;

    const now = new Date();
    const where = { seq: puzzle.seq };
    const data = { ...nameColumns(name), collection, access, version: puzzle.version + 1, updatedAt: now };
    if (!restarts) return toPuzzle(await queries.puzzle.update({ where, data }));

    await queries.move.deleteMany({ where: { puzzleSeq: puzzle.seq } });
    const start = {
      ...givensColumns(givens),
      notes: NO_NOTES,
      nextSlot: 0,
      undoCount: 0,
      redoCount: 0,
      solvedAt: null,
    };
    await queries.puzzle.updateMany({ where, data: { ...data, ...start } });
    const [restarted] = await lockPuzzles(database, queries, [id]);
    // The time of saving is the one column that starting over has not rewritten.
    return isDamaged(restarted)
      ? toPuzzle(await queries.puzzle.update({ where, data: { createdAt: now } }))
      : restarted;
  });
}

export function removePuzzle(database: Database, id: string, admit: Admit): Promise<void> {
  return database.write(async (queries) => {
    const { seq } = admit((await lockPuzzles(database, queries, [id])).at(0));
    await queries.puzzle.deleteMany({ where: { seq } });
  });
}

/** Resolves to the number of puzzles removed. */
export function removeCollection(database: Database, owner: string, collection: string): Promise<number> {
  return database.write(async (queries) => (await queries.puzzle.deleteMany({ where: { owner, collection } })).count);
}
