import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import { isBoard, type Board } from '../core/board.js';
import type { Notes } from '../core/play.js';
import { notesSchema } from '../formats/saved-puzzle.js';
import type { Database } from './database.js';
import { fromPage, selectPuzzles, type Filter, type Page } from './find.js';
import { NO_NOTES, parseColumn, type StoredPuzzle } from './puzzle-row.js';

/** The cells of one puzzle, or its `seq` alone where they cannot be read. */
export type ScannedPuzzle =
  | { readonly seq: number; readonly givens: Board; readonly board: Board }
  | { readonly seq: number; readonly givens?: undefined };

type Lists = Record<'seqs' | 'givens' | 'boards' | 'notes', string | null>;

/** Few enough that one scan's rows hold up no other request. */
const ROWS_PER_SCAN = 1000;

export interface Scan {
  readonly rows: readonly ScannedPuzzle[];
  /** Whether further puzzles match, even beyond the page. */
  readonly hasMore: boolean;
}

/** A page of puzzles, cells only, in at least one scan. The database reads each while the caller has the one before. */
export async function* scanPuzzles(database: Database, filter: Filter, page: Page): AsyncGenerator<Scan> {
  let left = page.limit;
  const start = (after: number | undefined): Promise<Lists> =>
    readLists(database, filter, { after, limit: Math.min(ROWS_PER_SCAN, left) + 1 });
  let next: Promise<Lists> | undefined = start(page.after);
  while (next) {
    const lists: Lists = await next;
    const found = JSON.parse(lists.seqs ?? '[]') as number[];
    const seqs = found.slice(0, Math.min(ROWS_PER_SCAN, left));
    const hasMore = found.length > seqs.length;
    left -= seqs.length;
    next = hasMore && left > 0 ? start(seqs.at(-1)) : undefined;
    // Lets the query get under way. The race also handles its failure, should the caller stop before it.
    await Promise.race([next ?? lists, nextTurn()]);
    yield { rows: toRows(seqs, lists), hasMore };
  }
}

/** One row of JSON lists, because making an object of each row costs the driver and Prisma several times the scan. */
async function readLists(database: Database, filter: Filter, page: Page): Promise<Lists> {
  const list = (column: string) => database.driver.jsonList(raw(column));
  const query = sql`
    SELECT ${list('"seq"')} AS seqs,
      ${list('CAST("givens" AS TEXT)')} AS givens,
      ${list('CAST(NULLIF("board", "givens") AS TEXT)')} AS boards,
      ${list(`CAST(NULLIF("notes", '${NO_NOTES}') AS TEXT)`)} AS notes
    FROM (SELECT "seq", "givens", "board", "notes" ${fromPage(database, filter, page)}) AS page`;
  return (await database.read((queries) => queries.$queryRaw<Lists[]>(query)))[0];
}

function toRows(seqs: readonly number[], lists: Lists): ScannedPuzzle[] {
  const parse = (json: string | null) => JSON.parse(json ?? '[]') as (string | null)[];
  const [allGivens, boards, notes] = [lists.givens, lists.boards, lists.notes].map(parse);
  return seqs.map((seq, at) => {
    const givens = allGivens[at];
    const played = boards[at];
    const marks = notes[at];
    const sound = isBoard(givens) && (played === null || isBoard(played));
    return sound && (marks === null || parseColumn<Notes>(notesSchema, marks))
      ? { seq, givens, board: played ?? givens }
      : { seq };
  });
}

/** The whole rows of some scanned puzzles. Those deleted since are missing. */
export async function findScanned(database: Database, seqs: readonly number[]): Promise<Map<number, StoredPuzzle>> {
  if (seqs.length === 0) return new Map();
  const wanted = database.driver.rows(
    { seq: 'integer' },
    seqs.map((seq) => [seq]),
  );
  const from = sql`FROM "Puzzle" WHERE "seq" IN (SELECT "seq" FROM ${wanted} AS wanted)`;
  const puzzles = await database.read((queries) => selectPuzzles(queries, from));
  return new Map(puzzles.map((puzzle) => [puzzle.seq, puzzle]));
}
