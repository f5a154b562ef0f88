import { empty, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Board } from '../core/board.js';
import { statusOf } from '../core/validator.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { lockPuzzles, selectPuzzles } from './find.js';
import { newId } from './ids.js';
import {
  hashGivens,
  isDamaged,
  NO_NOTES,
  NONE,
  toNameKey,
  toPuzzle,
  type Access,
  type StoredPuzzle,
} from './puzzle-row.js';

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
const givensColumns = (givens: Board) => ({
  givens,
  givensHash: hashGivens(givens),
  board: givens,
  status: statusOf(givens),
});

export async function findByKey(queries: Queries, owner: string, key: string): Promise<Created | undefined> {
  const earlier = await queries.idempotency.findUnique({ where: { owner_key: { owner, key } } });
  if (!earlier) return undefined;
  const puzzle = (await selectPuzzles(queries, sql`FROM "Puzzle" WHERE "seq" = ${earlier.puzzleSeq}`)).at(0);
  return puzzle && { puzzle, fingerprint: earlier.fingerprint };
}

export function insertPuzzle(database: Database, fresh: NewPuzzle, idempotency?: Idempotency): Promise<Created> {
  const { owner, givens, name, collection } = fresh;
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

    await database.driver.announce(queries, [id]);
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
    await database.driver.announce(queries, [id]);
  });
}

function lockedSeqs({ driver }: Database, owner: string, collection: string | undefined): Sql {
  const inCollection = collection === undefined ? empty : sql`AND "collection" = ${collection}`;
  return sql`SELECT "seq" FROM "Puzzle" WHERE "owner" = ${owner} ${inCollection} ${driver.forUpdate}`;
}

/** Resolves to the number of puzzles removed. */
export function removeCollection(database: Database, owner: string, collection: string): Promise<number> {
  return database.write(async (queries) => {
    await database.driver.announce(queries);
    return queries.$executeRaw(sql`DELETE FROM "Puzzle" WHERE "seq" IN (${lockedSeqs(database, owner, collection)})`);
  });
}

/** Gives the puzzles that have no owner to one, and resolves to their number. */
export function handOver(database: Database, owner: string, collection: string | undefined): Promise<number> {
  return database.write(async (queries) => {
    await database.driver.lockOwners(queries, [NONE, owner]);
    await database.driver.announce(queries);
    const seqs = lockedSeqs(database, NONE, collection);
    // A key that the new owner uses already stays with the puzzle that has it.
    await queries.$executeRaw(
      sql`DELETE FROM "Idempotency" WHERE "puzzleSeq" IN (${seqs}) AND "key" IN (SELECT "key" FROM "Idempotency" WHERE "owner" = ${owner})`,
    );
    await queries.$executeRaw(sql`UPDATE "Idempotency" SET "owner" = ${owner} WHERE "puzzleSeq" IN (${seqs})`);
    return queries.$executeRaw(
      sql`UPDATE "Puzzle" SET "owner" = ${owner}, "version" = "version" + 1 WHERE "seq" IN (${seqs})`,
    );
  });
}
