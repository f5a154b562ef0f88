import type { Board } from '../core/board.js';
import { LIMITS } from '../limits.js';
import type { Database } from '../store/database.js';
import { findBySeqs } from '../store/find.js';
import { isDamaged } from '../store/puzzle-row.js';
import { scanPuzzles, type ScannedPuzzle } from '../store/scan.js';
import { checkFilter, checkPageSize, type FilterInput, type Optional } from './arguments.js';
import { checkAll, toFailure, type CheckLevel, type Failure, type Outcome } from './check.js';
import type { Scope } from './scope.js';

export interface SavedPlace {
  readonly puzzleId: string;
  readonly name: string | null;
  readonly source: string | null;
}

export interface CheckPage {
  readonly checked: number;
  readonly failures: readonly (SavedPlace & Failure)[];
  /** Only with `listPasses`. */
  readonly passes: readonly (SavedPlace & { readonly board: Board })[];
  /** The `seq` of the first and last puzzle checked. */
  readonly start?: number;
  readonly end?: number;
  readonly hasMore: boolean;
}

interface CheckArguments {
  readonly filter?: Optional<FilterInput>;
  readonly level: CheckLevel;
  readonly givensOnly: boolean;
  readonly listPasses?: boolean;
  readonly first: number;
  readonly after?: number;
}

interface Listed {
  readonly row: ScannedPuzzle;
  readonly outcome: Outcome;
}

/** Validates the stored cells, and trusts no stored status. A page ends after `first` puzzles, many failures, or a short time. */
export async function checkSaved(scope: Scope, args: CheckArguments): Promise<CheckPage> {
  const {
    solver,
    services: { database },
  } = scope;
  const filter = checkFilter(scope, args.filter);
  const first = checkPageSize(args.first, LIMITS.checkPageSize);
  const pageEnds = Date.now() + LIMITS.checkPageMilliseconds;
  const listed: Listed[] = [];
  let checked = 0;
  let start: number | undefined;
  let end: number | undefined;
  let hasMore = false;

  for await (const scan of scanPuzzles(database, filter, { after: args.after, limit: first })) {
    const rows = args.givensOnly
      ? scan.rows.map((row) => (row.givens ? { ...row, board: row.givens } : row))
      : scan.rows;
    const outcomes = await checkAll(solver, rows, args.level, pageEnds);
    // A puzzle that the page's time cut off starts the next page. There it gets all of the request's time.
    if (checked === 0 && outcomes[0] === 'UNDECIDED') [outcomes[0]] = await checkAll(solver, [rows[0]], args.level);

    let taken = 0;
    for (const outcome of outcomes) {
      if (listed.length === LIMITS.checkPageFailures || (outcome === 'UNDECIDED' && checked + taken > 0)) break;
      const row = rows[taken++];
      if (outcome !== 'PASSED' || args.listPasses) listed.push({ row, outcome });
      start ??= row.seq;
      end = row.seq;
    }
    checked += taken;

    hasMore = scan.hasMore || taken < rows.length;
    if (taken < rows.length || Date.now() >= pageEnds || solver.isCancelled) break;
  }
  const { failures, passes } = await describe(database, listed);
  return { checked: checked - listed.length + failures.length + passes.length, failures, passes, start, end, hasMore };
}

/** Leaves out a puzzle that was deleted or repaired since the scan. */
async function describe(
  database: Database,
  listed: readonly Listed[],
): Promise<Pick<CheckPage, 'failures' | 'passes'>> {
  const stored = await findBySeqs(
    database,
    listed.map(({ row }) => row.seq),
  );
  const failures: (SavedPlace & Failure)[] = [];
  const passes: (SavedPlace & { board: Board })[] = [];
  for (const { row, outcome } of listed) {
    const puzzle = stored.get(row.seq);
    if (!puzzle) continue;
    const place = { puzzleId: puzzle.id, name: puzzle.name, source: puzzle.source };
    if (!row.givens || outcome === 'UNREADABLE') {
      if (isDamaged(puzzle))
        failures.push({ ...place, reason: 'UNREADABLE', message: `The stored row is damaged: ${puzzle.damage}.` });
    } else if (outcome === 'PASSED') {
      passes.push({ ...place, board: row.givens });
    } else {
      failures.push({ ...place, ...toFailure(outcome, row) });
    }
  }
  return { failures, passes };
}
