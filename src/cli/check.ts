import { Command, Option } from 'commander';
import { isProblem } from '../formats/reading.js';
import { checkSaved } from '../puzzles/check-saved.js';
import { CHECK_LEVELS, checkAll, toFailure, type CheckLevel } from '../puzzles/check.js';
import type { Scope } from '../puzzles/scope.js';
import { WorkerPool } from '../workers/pool.js';
import { Solver } from '../workers/solver.js';
import { withEvidence, type Checked, type Finding } from './findings.js';
import { mapAhead } from './io/map-ahead.js';
import { readFiles, type FileBatch } from './io/read-files.js';
import { print, startProgress } from './io/terminal.js';
import { enumOption, SOME_FAILED, threadsOption } from './options.js';
import { csvReport, jsonReport, textReport, type Summary } from './reports.js';
import { countToProcess, withStore } from './store.js';

interface Options {
  readonly level: CheckLevel;
  readonly threads?: number;
  readonly saved?: boolean;
  readonly collection?: string;
  readonly givensOnly?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const BATCHES_AHEAD = 4;
const SAVED_PER_PAGE = 50_000;

export const checkCommand = new Command('check')
  .description('check files or saved puzzles, and show why each failure failed')
  .argument('[files...]', 'puzzle files, or - for stdin')
  .addOption(enumOption('--level <level>', 'what a puzzle must be to pass', CHECK_LEVELS).default('VALID', 'valid'))
  .option('--saved', 'check the database instead of files')
  .option('--collection <name>', 'with --saved: only this collection')
  .option('--givens-only', "with --saved: ignore conflicts from the player's entries")
  .addOption(threadsOption())
  .option('--json', 'print JSON Lines')
  .addOption(new Option('--csv', 'print a table').conflicts('json'))
  .addHelpText(
    'after',
    `
Exit status: 0 if all passed, 1 if some failed or were unreadable, 2 if it could not run.

Examples:
  $ sudoku-graphql check --level unique book.sdm more.csv.gz
  $ cat puzzle.txt | sudoku-graphql check --level solvable -
  $ sudoku-graphql check --saved --collection "Book 1" --csv > failures.csv`,
  )
  .action(async (files: string[], options: Options, command: Command) => {
    if (files.length > 0 === Boolean(options.saved))
      command.error('error: name some files, or pass --saved, but not both');
    if (options.saved) {
      await withStore({ ...options, mustExist: true }, (scope) => report(checkStore(scope, options), options));
      return;
    }
    if (options.collection !== undefined || options.givensOnly)
      command.error('error: --collection and --givens-only need --saved');

    const batches = readFiles(files);
    const pool = new WorkerPool(options.threads);
    const solver = new Solver(pool, Infinity);
    try {
      await report(
        mapAhead(batches, BATCHES_AHEAD, (batch) => checkBatch(solver, batch, options)),
        options,
      );
    } finally {
      await pool.close();
    }
  });

async function checkBatch(solver: Solver, { file, readings, share }: FileBatch, { level }: Options): Promise<Checked> {
  const candidates = readings.map((reading) =>
    isProblem(reading) ? {} : { givens: reading.board, board: reading.saved?.board ?? reading.board },
  );
  const findings: Promise<Finding>[] = [];
  for (const [at, outcome] of (await checkAll(solver, candidates, level)).entries()) {
    const reading = readings[at];
    const candidate = candidates[at];
    if (isProblem(reading)) {
      findings.push(Promise.resolve({ file, line: reading.line, reason: 'UNREADABLE', message: reading.problem }));
    } else if (candidate.givens && outcome !== 'PASSED' && outcome !== 'UNREADABLE') {
      findings.push(
        withEvidence(solver, { file, line: reading.line, name: reading.name, ...toFailure(outcome, candidate) }),
      );
    }
  }
  return { count: readings.length, findings: await Promise.all(findings), share };
}

async function* checkStore(scope: Scope, { collection, level, givensOnly = false }: Options): AsyncGenerator<Checked> {
  const filter = { collection };
  const total = await countToProcess(scope, collection);
  let done = 0;
  let after: number | undefined;
  do {
    const page = await checkSaved(scope, { filter, level, givensOnly, first: SAVED_PER_PAGE, after });
    const findings = await Promise.all(page.failures.map((failure) => withEvidence(scope.solver, failure)));
    yield { count: page.checked, findings, share: (done += page.checked) / total };
    after = page.hasMore ? page.end : undefined;
  } while (after !== undefined);
}

async function report(results: AsyncIterable<Checked>, { level, json, csv }: Options): Promise<void> {
  const format = json ? jsonReport() : csv ? csvReport() : textReport();
  const summary: Summary = { level, checked: 0, passed: 0, reasons: {} };
  const progress = startProgress('checked');
  await print(format.header ?? '');
  for await (const { count, findings, share } of results) {
    summary.checked += count;
    summary.passed += count - findings.length;
    for (const { reason } of findings) summary.reasons[reason] = (summary.reasons[reason] ?? 0) + 1;
    if (summary.passed < summary.checked) process.exitCode = SOME_FAILED;
    await print(findings.map((finding) => format.add(finding)).join(''));
    progress(summary.checked, share);
  }
  await print(format.end(summary));
}
