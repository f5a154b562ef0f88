// Reads many puzzles for a check. Raw SQL that returns one row of JSON lists: with an object for each row, the typed
// client reads a seventh as many a second.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { Board } from '../core/board.js';
import type { Database } from './database.js';
import { fromPage, type Filter, type Page } from './filter.js';
import { NO_NOTES, toContent, type ContentRow } from './puzzle-row.js';

/** The cells of one puzzle, or its `seq` alone where its row is damaged. */
export type ScannedPuzzle =
  | { readonly seq: number; readonly givens: Board; readonly board: Board }
  | { readonly seq: number; readonly givens?: undefined };

export interface Scan {
  readonly rows: readonly ScannedPuzzle[];
  /** Whether further puzzles match, even beyond the page. */
  readonly hasMore: boolean;
}

type Lists = Record<'seqs' | 'givens' | 'times' | 'games', string | null>;
type Row = ContentRow;
// prettier-ignore
type GameTuple = [Row['board'], Row['notes'], number, number, number, number, Row['updatedAt'], Row['solvedAt']];

/** Few enough that one scan does not delay other requests. */
const ROWS_PER_SCAN = 1000;

// Most rows of a large store are unplayed. Their game follows from their givens, and is not sent.
const IS_UNPLAYED = raw(`"version" = 0 AND "nextSlot" = 0 AND "undoCount" = 0 AND "redoCount" = 0
  AND "board" = "givens" AND "notes" = '${NO_NOTES}' AND "updatedAt" = "createdAt" AND "solvedAt" IS NULL`);

/** A page of puzzles, in at least one scan. The database reads each while the caller has the one before. */
export async function* scanPuzzles(database: Database, filter: Filter, page: Page): AsyncGenerator<Scan> {
  let left = page.limit;
  const start = (after: number | undefined): Promise<Lists> =>
    readLists(database, filter, { after, limit: Math.min(ROWS_PER_SCAN, left) + 1 });
  let next: Promise<Lists> | undefined = start(page.after);
  while (next) {
    const lists: Lists = await next;
    const found = parseList<number>(lists.seqs);
    const seqs = found.slice(0, Math.min(ROWS_PER_SCAN, left));
    const hasMore = found.length > seqs.length;
    left -= seqs.length;
    next = hasMore && left > 0 ? start(seqs.at(-1)) : undefined;
    // Lets the query start. The race also handles its failure, should the caller stop before it.
    await Promise.race([next ?? lists, nextTurn()]);
    yield { rows: toScanned(seqs, lists), hasMore };
  }
}

async function readLists(database: Database, filter: Filter, page: Page): Promise<Lists> {
  const { driver } = database;
  const value = (column: keyof ContentRow) => driver.jsonValue(raw(`"${column}"`));
  const game = ['board', 'notes', 'version', 'nextSlot', 'undoCount', 'redoCount', 'updatedAt', 'solvedAt'] as const;
  const query = sql`
    SELECT ${driver.jsonList(raw('"seq"'))} AS seqs,
      ${driver.jsonList(value('givens'))} AS givens,
      ${driver.jsonList(value('createdAt'))} AS times,
      ${driver.jsonList(sql`CASE WHEN ${IS_UNPLAYED} THEN NULL ELSE ${driver.jsonTuple(game.map(value))} END`)} AS games
    FROM (SELECT * ${fromPage(filter, page)}) AS page`;
  return (await database.read((queries) => queries.$queryRaw<Lists[]>(query)))[0];
}

function parseList<T>(json: string | null): T[] {
  return JSON.parse(json ?? '[]') as T[];
}

function toScanned(seqs: readonly number[], lists: Lists): ScannedPuzzle[] {
  const allGivens = parseList<string>(lists.givens);
  const times = parseList<Row['createdAt']>(lists.times);
  const games = parseList<GameTuple | null>(lists.games);
  return seqs.map((seq, at) => {
    const givens = allGivens[at];
    const createdAt = times[at];
    const game = games[at] ?? [givens, NO_NOTES, 0, 0, 0, 0, createdAt, null];
    const [board, notes, version, nextSlot, undoCount, redoCount, updatedAt, solvedAt] = game;
    // prettier-ignore
    const content = toContent({ givens, board, notes, version, nextSlot, undoCount, redoCount, createdAt, updatedAt, solvedAt });
    return typeof content === 'string' ? { seq } : { seq, givens: content.givens, board: content.board };
  });
}
