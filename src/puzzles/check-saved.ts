import type { Board } from '../core/board.js';
import { findConflicts, isValid } from '../core/validator.js';
import { LIMITS } from '../limits.js';
import { isDamaged } from '../store/puzzle-row.js';
import { findScanned, scanPuzzles } from '../store/scan.js';
import { checkFilter, checkPageSize, type FilterInput, type Optional } from './arguments.js';
import type { Scope } from './scope.js';

const ROWS_PER_SCAN = 4000;

export interface CheckFailure {
  readonly puzzleId: string;
  readonly name: string | null;
  readonly source: string | null;
  readonly reason: 'CONFLICTS' | 'UNREADABLE';
  readonly message: string;
  readonly board?: Board;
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
  readonly givensOnly: boolean;
  readonly first: number;
  readonly after?: number;
}

/** Checks the stored cells afresh. A page ends after `first` puzzles, many failures, or a short time. */
export async function checkSaved({ services: { database }, owner }: Scope, args: CheckArguments): Promise<CheckPage> {
  const filter = checkFilter(owner, args.filter);
  const first = checkPageSize(args.first, LIMITS.checkPageSize);
  const deadline = performance.now() + LIMITS.checkPageMilliseconds;
  const failed: { seq: number; board?: Board }[] = [];
  let checked = 0;
  let start: number | undefined;
  let end: number | undefined;
  let hasMore: boolean;

  do {
    const limit = Math.min(ROWS_PER_SCAN, first - checked);
    const rows = await scanPuzzles(database, filter, { after: end ?? args.after, limit: limit + 1 });
    let taken = 0;
    for (; taken < Math.min(limit, rows.length) && failed.length < LIMITS.checkPageFailures; taken++) {
      const row = rows[taken];
      const board = row.givens && (args.givensOnly ? row.givens : row.board);
      if (!board || !isValid(board)) failed.push({ seq: row.seq, board });
      start ??= row.seq;
      end = row.seq;
    }
    checked += taken;
    hasMore = taken < rows.length;
  } while (hasMore && checked < first && failed.length < LIMITS.checkPageFailures && performance.now() < deadline);

  const stored = await findScanned(
    database,
    failed.map(({ seq }) => seq),
  );
  const failures = failed.flatMap(({ seq, board }): CheckFailure[] => {
    const puzzle = stored.get(seq);
    if (!puzzle) return [];
    const about = { puzzleId: puzzle.id, name: puzzle.name, source: puzzle.source };
    if (!board)
      return isDamaged(puzzle)
        ? [{ ...about, reason: 'UNREADABLE', message: `The stored row is damaged: ${puzzle.damage}.` }]
        : [];
    return [
      {
        ...about,
        reason: 'CONFLICTS',
        message: findConflicts(board)
          .map(({ message }) => message)
          .join(' '),
        board,
      },
    ];
  });
  return { checked: checked - failed.length + failures.length, failures, start, end, hasMore };
}
