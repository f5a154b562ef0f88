// Reads many puzzles for a check. Raw SQL that returns one row of JSON lists: with an object for each row, the typed
// client reads a seventh as many a second.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { raw, sqltag as sql } from '@prisma/client/runtime/client';
import { isBoard, type Board } from '../core/board.js';
import type { Database } from './database.js';
import { fromPage, type Filter, type Page } from './filter.js';
import {
  CONTENT_COLUMNS,
  counted,
  IS_UNPLAYED_CLASSIC,
  rowFrom,
  toContent,
  type ContentRow,
  type RowMeter,
} from './puzzle-row.js';
import { readWholeRows, RULES_LENGTH } from './read-rows.js';
import { inRuns, RULES_PER_STATEMENT, weightOfRules } from './runs.js';
import { toTime } from './times.js';

/** The cells of one puzzle, or its `seq` alone where its row is damaged. */
export type ScannedPuzzle =
  | { readonly seq: number; readonly givens: Board; readonly board: Board; readonly statedSolution?: string }
  | { readonly seq: number; readonly givens?: undefined };

export interface Scan {
  readonly rows: readonly ScannedPuzzle[];
  /** Whether further puzzles match, even beyond the page. */
  readonly hasMore: boolean;
}

type ScanPage = Page & { readonly withSolutions?: boolean; readonly meter?: RowMeter };

type Lists = Record<'seqs' | 'givens' | 'contents' | 'times' | 'solutions', string | null>;

/** Few enough that one scan does not delay other requests. */
const ROWS_PER_SCAN = 1000;

/** A page of puzzles, in at least one scan. The database reads each while the caller has the one before. */
export async function* scanPuzzles(database: Database, filter: Filter, page: ScanPage): AsyncGenerator<Scan> {
  let left = page.limit;
  const start = (after: number | undefined): Promise<Lists> =>
    readLists(database, filter, { ...page, after, limit: Math.min(ROWS_PER_SCAN, left) + 1 });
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
    const rows = fromLists(seqs, lists);
    if (rows.every((row): row is ScannedPuzzle => !isUnread(row))) yield { rows, hasMore };
    else yield* withVariants(database, rows, { ...page, hasMore });
  }
}

/**
 * Most rows of a large store are unplayed, and share a few times. Those send only their givens, unless a time is bad.
 * A row with rules sends their length.
 */
async function readLists(
  database: Database,
  filter: Filter,
  page: ScanPage,
  isBrief = IS_UNPLAYED_CLASSIC,
): Promise<Lists> {
  const { driver } = database;
  const list = (value: string) => driver.jsonList(raw(value));
  const query = sql`
    SELECT ${list('"seq"')} AS seqs, ${list('CAST("givens" AS TEXT)')} AS givens, ${list('content')} AS contents,
      ${list('DISTINCT CAST("createdAt" AS TEXT)')} AS times,
      ${page.withSolutions ? list('solution') : raw('NULL')} AS solutions
    FROM (
      SELECT "seq", "givens", "createdAt", ${raw(page.withSolutions ? 'CAST("statedSolution" AS TEXT) AS solution,' : '')}
        CASE WHEN ${raw(isBrief)} THEN NULL
          WHEN "rules" IS NOT NULL THEN CAST(${raw(RULES_LENGTH)} AS TEXT)
          ELSE ${raw(driver.jsonTuple(CONTENT_COLUMNS))} END AS content
      ${fromPage(filter, page)}
    ) AS page`;
  const [lists] = await database.read((queries) => queries.$queryRaw<Lists[]>(query));
  const isComplete = isBrief !== IS_UNPLAYED_CLASSIC || parseList<string>(lists.times).every(toTime);
  return isComplete ? lists : readLists(database, filter, page, 'false');
}

function parseList<T>(json: string | null): T[] {
  return JSON.parse(json ?? '[]') as T[];
}

/** A puzzle with rules, which is yet to be read. */
interface Unread {
  readonly seq: number;
  readonly rulesLength: number;
}

const isUnread = (row: ScannedPuzzle | Unread): row is Unread => 'rulesLength' in row;

function toScanned(seq: number, row: ContentRow, statedSolution: string | undefined): ScannedPuzzle {
  const content = toContent(row);
  return typeof content === 'string' ? { seq } : { seq, givens: content.givens, board: content.board, statedSolution };
}

function fromLists(seqs: readonly number[], lists: Lists): (ScannedPuzzle | Unread)[] {
  const allGivens = parseList<string>(lists.givens);
  const contents = parseList<string | null>(lists.contents);
  const solutions = parseList<string | null>(lists.solutions);
  return seqs.map((seq, at) => {
    const statedSolution = solutions.at(at) ?? undefined;
    const givens = allGivens[at];
    const content = contents[at];
    if (content === null) return isBoard(givens) ? { seq, givens, board: givens, statedSolution } : { seq };
    const values = JSON.parse(content) as unknown[] | number;
    if (typeof values === 'number') return { seq, rulesLength: values };
    return toScanned(seq, rowFrom(CONTENT_COLUMNS, values), statedSolution);
  });
}

/** Reads the puzzles that have rules, a few at a time. One that was deleted meanwhile is left out. */
async function* withVariants(
  database: Database,
  rows: readonly (ScannedPuzzle | Unread)[],
  { withSolutions, meter, hasMore }: ScanPage & { hasMore: boolean },
): AsyncGenerator<Scan> {
  const weightOf = (row: ScannedPuzzle | Unread): number => (isUnread(row) ? weightOfRules(row.rulesLength) : 0);
  for (const run of inRuns(rows, weightOf, { weight: RULES_PER_STATEMENT })) {
    const seqs = run.filter(isUnread).map(({ seq }) => seq);
    const whole = await readWholeRows(database, seqs);
    const scanned = run.flatMap((each) => {
      if (!isUnread(each)) return each;
      const row = whole.get(each.seq);
      return row
        ? toScanned(row.seq, counted(row, meter), (withSolutions ? row.statedSolution : null) ?? undefined)
        : [];
    });
    yield { rows: scanned, hasMore: hasMore || run.at(-1) !== rows.at(-1) };
  }
}
