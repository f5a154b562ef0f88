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

/**
 * A page of puzzles, cells only. It comes as one row of JSON lists, because making an object of each
 * row costs the driver and Prisma several times as much as the scan itself.
 */
export async function scanPuzzles(database: Database, filter: Filter, page: Page): Promise<ScannedPuzzle[]> {
  const list = (column: string) => database.driver.jsonList(raw(column));
  const query = sql`
    SELECT ${list('"seq"')} AS seqs,
      ${list('CAST("givens" AS TEXT)')} AS givens,
      ${list('CAST(NULLIF("board", "givens") AS TEXT)')} AS boards,
      ${list(`CAST(NULLIF("notes", '${NO_NOTES}') AS TEXT)`)} AS notes
    FROM (SELECT "seq", "givens", "board", "notes" ${fromPage(database, filter, page)}) AS page`;
  const [lists] = await database.read((queries) => queries.$queryRaw<Lists[]>(query));

  const parse = (json: string | null) => JSON.parse(json ?? '[]') as (string | null)[];
  const [allGivens, boards, notes] = [lists.givens, lists.boards, lists.notes].map(parse);
  return (JSON.parse(lists.seqs ?? '[]') as number[]).map((seq, at) => {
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
