import { Command, Option } from 'commander';
import { isProblem } from '../formats/reading.js';
import { checkSaved } from '../puzzles/check-saved.js';
import { CHECK_LEVELS, checkAll, toFailure, type CheckLevel } from '../puzzles/check.js';
import { countStated } from '../puzzles/import.js';
import type { Scope } from '../puzzles/scope.js';
import type { Solver } from '../workers/solver.js';
import { withEvidence, withRating, type Checked, type Finding, type Pass } from './findings.js';
import { mapAhead } from './io/map-ahead.js';
import { readFiles, type FileBatch } from './io/read-files.js';
import { print, startProgress } from './io/terminal.js';
import { enumOption, ownerOption, SOME_FAILED, threadsOption } from './options.js';
import { csvReport, jsonReport, textReport, type Summary } from './reports.js';
import { withSolver } from './solver.js';
import { countToProcess, withStore } from './store.js';

interface Options {
  readonly level: CheckLevel;
  readonly threads?: number;
  readonly saved?: boolean;
  readonly collection?: string;
  readonly owner?: string;
  readonly givensOnly?: boolean;
  readonly rate?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

const SAVED_PER_PAGE = 50_000;

export const checkCommand = new Command('check')
  .description('check files or saved puzzles, and show why each failure failed')
  .argument('[files...]', 'puzzle files, or - for stdin')
  .addOption(enumOption('--level <level>', 'what a puzzle must be to pass', CHECK_LEVELS).default('VALID', 'valid'))
  .option('--saved', 'check the database instead of files')
  .option('--collection <name>', 'with --saved: only this collection')
  .addOption(ownerOption("with --saved: only this subject's puzzles (default: everyone's)"))
  .option('--givens-only', "with --saved: ignore conflicts from the player's entries")
  .option('--rate', 'also list each puzzle that passes, with its difficulty')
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
    if ((options.collection ?? options.owner) !== undefined || options.givensOnly)
      command.error('error: --collection, --owner and --givens-only need --saved');

    const batches = readFiles(files);
    await withSolver(options.threads, (solver) =>
      report(
        mapAhead(batches, (batch) => checkBatch(solver, batch, options)),
        options,
      ),
    );
  });

async function checkBatch(
  solver: Solver,
  { file, readings, fractionDone }: FileBatch,
  { level, rate }: Options,
): Promise<Checked> {
  const candidates = readings.map((reading) =>
    isProblem(reading) ? {} : { givens: reading.board, board: reading.saved?.board ?? reading.board },
  );
  const findings: Promise<Finding>[] = [];
  const passes: Promise<Pass>[] = [];
  for (const [at, outcome] of (await checkAll(solver, candidates, level)).entries()) {
    const reading = readings[at];
    const candidate = candidates[at];
    if (isProblem(reading)) {
      findings.push(Promise.resolve({ file, line: reading.line, reason: 'UNREADABLE', message: reading.problem }));
    } else if (candidate.givens && outcome !== 'PASSED' && outcome !== 'UNREADABLE') {
      findings.push(
        withEvidence(solver, { file, line: reading.line, name: reading.name, ...toFailure(outcome, candidate) }),
      );
    } else if (rate) {
      passes.push(withRating(solver, { file, line: reading.line, name: reading.name, board: reading.board }));
    }
  }
  return { ...(await gather(readings.length, findings, passes, fractionDone)), statedSolutions: countStated(readings) };
}

async function gather(
  count: number,
  pending: Promise<Finding>[],
  rating: Promise<Pass>[],
  fractionDone: number | undefined,
): Promise<Checked> {
  const [findings, passes] = await Promise.all([Promise.all(pending), Promise.all(rating)]);
  return { count, findings, passes, fractionDone };
}

async function* checkStore(
  scope: Scope,
  { collection, level, rate, givensOnly = false }: Options,
): AsyncGenerator<Checked> {
  const filter = { collection };
  const total = await countToProcess(scope, collection);
  let done = 0;
  let after: number | undefined;
  do {
    const page = await checkSaved(scope, { filter, level, givensOnly, listPasses: rate, first: SAVED_PER_PAGE, after });
    const findings = page.failures.map((failure) => withEvidence(scope.solver, failure));
    const passes = page.passes.map((pass) => withRating(scope.solver, pass));
    yield gather(page.checked, findings, passes, (done += page.checked) / total);
    after = page.hasMore ? page.end : undefined;
  } while (after !== undefined);
}

async function report(results: AsyncIterable<Checked>, { level, rate = false, json, csv }: Options): Promise<void> {
  const format = json ? jsonReport() : csv ? csvReport(rate) : textReport();
  const summary: Summary = { level, checked: 0, passed: 0, statedSolutions: 0, reasons: {} };
  const progress = startProgress('checked');
  await print(format.header ?? '');
  for await (const { count, findings, passes, fractionDone, statedSolutions = 0 } of results) {
    summary.statedSolutions += statedSolutions;
    summary.checked += count;
    summary.passed += count - findings.length;
    for (const { reason } of findings) summary.reasons[reason] = (summary.reasons[reason] ?? 0) + 1;
    if (summary.passed < summary.checked) process.exitCode = SOME_FAILED;
    await print(
      passes.map((pass) => format.pass(pass)).join('') + findings.map((finding) => format.add(finding)).join(''),
    );
    progress(summary.checked, fractionDone);
  }
  await print(format.end(summary));
}
