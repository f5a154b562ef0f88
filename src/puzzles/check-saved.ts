import { LIMITS } from '../limits.js';
import type { Database } from '../store/database.js';
import { isDamaged } from '../store/puzzle-row.js';
import { findScanned, scanPuzzles, type ScannedPuzzle } from '../store/scan.js';
import { checkFilter, checkPageSize, type FilterInput, type Optional } from './arguments.js';
import { checkAll, toFailure, type CheckLevel, type Failure, type Outcome } from './check.js';
import type { Scope } from './scope.js';

/** Few enough that one scan's rows hold up no other request. */
const ROWS_PER_SCAN = 2000;

export interface CheckFailure extends Failure {
  readonly puzzleId: string;
  readonly name: string | null;
  readonly source: string | null;
}

export interface CheckPage {
  readonly checked: number;
  readonly failures: readonly CheckFailure[];
  /** The `seq` of the first and last puzzle checked. */
  readonly start?: number;
  readonly end?: number;
  readonly hasMore: boolean;
}

interface CheckArguments {
  readonly filter?: Optional<FilterInput>;
  readonly level: CheckLevel;
  readonly givensOnly: boolean;
  readonly first: number;
  readonly after?: number;
}

interface Failed {
  readonly row: ScannedPuzzle;
  readonly outcome: Exclude<Outcome, 'PASSED'>;
}

/** Checks the stored cells afresh. A page ends after `first` puzzles, many failures, or a short time. */
export async function checkSaved(
  { services: { database }, owner, solver }: Scope,
  args: CheckArguments,
): Promise<CheckPage> {
  const filter = checkFilter(owner, args.filter);
  const first = checkPageSize(args.first, LIMITS.checkPageSize);
  const pageEnds = Date.now() + LIMITS.checkPageMilliseconds;
  const failed: Failed[] = [];
  let checked = 0;
  let start: number | undefined;
  let end: number | undefined;

  for (;;) {
    const limit = Math.min(ROWS_PER_SCAN, first - checked);
    const scanned = await scanPuzzles(database, filter, { after: end ?? args.after, limit: limit + 1 });
    const rows = scanned
      .slice(0, limit)
      .map((row) => (args.givensOnly && row.givens ? { ...row, board: row.givens } : row));
    const outcomes = await checkAll(solver, rows, args.level, pageEnds);
    // The end of the page only cuts it short. Its first puzzle gets all of the request's time.
    if (checked === 0 && outcomes[0] === 'UNDECIDED') [outcomes[0]] = await checkAll(solver, [rows[0]], args.level);

    let taken = 0;
    for (const outcome of outcomes) {
      if (failed.length === LIMITS.checkPageFailures || (outcome === 'UNDECIDED' && checked + taken > 0)) break;
      const row = rows[taken++];
      if (outcome !== 'PASSED') failed.push({ row, outcome });
      start ??= row.seq;
      end = row.seq;
    }
    checked += taken;

    const hasMore = taken < scanned.length;
    if (!hasMore || taken < limit || checked === first || Date.now() >= pageEnds || solver.isCancelled) {
      const failures = await describeFailures(database, failed);
      return { checked: checked - failed.length + failures.length, failures, start, end, hasMore };
    }
  }
}

/** Leaves out a puzzle that was deleted or repaired since the scan. */
async function describeFailures(database: Database, failed: readonly Failed[]): Promise<CheckFailure[]> {
  const stored = await findScanned(
    database,
    failed.map(({ row }) => row.seq),
  );
  return failed.flatMap(({ row, outcome }): CheckFailure[] => {
    const puzzle = stored.get(row.seq);
    if (!puzzle) return [];
    const about = { puzzleId: puzzle.id, name: puzzle.name, source: puzzle.source };
    if (row.givens && outcome !== 'UNREADABLE') return [{ ...about, ...toFailure(outcome, row) }];
    return isDamaged(puzzle)
      ? [{ ...about, reason: 'UNREADABLE', message: `The stored row is damaged: ${puzzle.damage}.` }]
      : [];
  });
}
