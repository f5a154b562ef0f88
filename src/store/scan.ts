// Reads many puzzles for a check. Raw SQL that returns one row of JSON lists: with an object for each row, the typed
// client reads a seventh as many a second.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { Board } from '../core/board.js';
import type { Database } from './database.js';
import { fromPage, type Filter, type Page } from './filter.js';
import { NO_NOTES, toContent } from './puzzle-row.js';
import type { StoredTime } from './times.js';

/** The cells of one puzzle, or its `seq` alone where its row is damaged. */
export type ScannedPuzzle =
  | { readonly seq: number; readonly givens: Board; readonly board: Board }
  | { readonly seq: number; readonly givens?: undefined };

export interface Scan {
  readonly rows: readonly ScannedPuzzle[];
  /** Whether further puzzles match, even beyond the page. */
  readonly hasMore: boolean;
}

type Lists = Record<'seqs' | 'givens' | 'games', string | null>;
// prettier-ignore
type GameTuple = [string, string, number, number, number, number, StoredTime, StoredTime, StoredTime | null];
// prettier-ignore
const GAME_TUPLE = ['board', 'notes', 'version', 'nextSlot', 'undoCount', 'redoCount', 'createdAt', 'updatedAt', 'solvedAt'];

/** Few enough that one scan does not delay other requests. */
const ROWS_PER_SCAN = 1000;

// Most rows of a large store are unplayed. Their time is sent in place of the tuple, as the rest follows.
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
  const tuple = driver.jsonTuple(GAME_TUPLE.map((column) => raw(`"${column}"`)));
  const query = sql`
    SELECT ${driver.jsonList(raw('"seq"'))} AS seqs, ${driver.jsonList(raw('cells'))} AS givens,
      ${driver.jsonList(raw('game'))} AS games
    FROM (
      SELECT "seq", ${driver.jsonValue(raw('"givens"'))} AS cells,
        CASE WHEN ${IS_UNPLAYED} THEN ${driver.jsonValue(raw('"createdAt"'))} ELSE ${tuple} END AS game
      ${fromPage(filter, page)}
    ) AS page`;
  return (await database.read((queries) => queries.$queryRaw<Lists[]>(query)))[0];
}

function parseList<T>(json: string | null): T[] {
  return JSON.parse(json ?? '[]') as T[];
}

function toScanned(seqs: readonly number[], lists: Lists): ScannedPuzzle[] {
  const allGivens = parseList<string>(lists.givens);
  const games = parseList<GameTuple | StoredTime>(lists.games);
  return seqs.map((seq, at) => {
    const givens = allGivens[at];
    const sent = games[at];
    const game: GameTuple = Array.isArray(sent) ? sent : [givens, NO_NOTES, 0, 0, 0, 0, sent, sent, null];
    const [board, notes, version, nextSlot, undoCount, redoCount, createdAt, updatedAt, solvedAt] = game;
    // prettier-ignore
    const content = toContent({ givens, board, notes, version, nextSlot, undoCount, redoCount, createdAt, updatedAt, solvedAt });
    return typeof content === 'string' ? { seq } : { seq, givens: content.givens, board: content.board };
  });
}
