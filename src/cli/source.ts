// Where a command's puzzles come from: files, or with --saved the store.

import type { Command } from 'commander';
import type { Board } from '../core/board.js';
import type { Rating } from '../core/reasoning/rate.js';
import { isProblem } from '../formats/reading.js';
import { describeDamage } from '../puzzles/check-saved.js';
import type { Scope } from '../puzzles/scope.js';
import { readPage, selectPages, type Selection } from '../puzzles/select.js';
import { storedRating } from '../puzzles/solve.js';
import { isDamaged, type StoredPuzzle } from '../store/puzzle-row.js';
import type { Solver } from '../workers/solver.js';
import { readFiles, type FileBatch } from './io/read-files.js';
import { threadsOption, timeLimitOption } from './options.js';
import { addRulesOptions, toPassedRules, type RulesOptions } from './rules-options.js';
import { addSelectionOptions, findSelectionFlag, toSelection, type SelectionOptions } from './selection.js';
import { withSolver, type SolverOptions } from './solver.js';
import { withStore } from './store.js';

/** A file's line, or a saved puzzle. */
export type Place =
  | { readonly file: string; readonly line: number; readonly name?: string }
  | { readonly puzzleId: string; readonly name: string | null; readonly source: string | null };

export const describePlace = (place: Place): string =>
  'file' in place ? `${place.file}:${place.line}` : place.puzzleId;

export interface PuzzleEntry {
  readonly place: Place;
  readonly givens: Board;
  /** As played, for a saved or exported puzzle. Otherwise the givens. */
  readonly board: Board;
  readonly statedSolution?: string;
  /** From a stored analysis. Undefined where there is none. */
  readonly rating?: Rating | null;
}

export type Entry = PuzzleEntry | { readonly place: Place; readonly problem: string; readonly givens?: undefined };

export interface EntryBatch {
  readonly entries: readonly Entry[];
  /** From 0 to 1. Undefined where the size of the input is unknown. */
  readonly fractionDone: number | undefined;
}

export interface SourceOptions extends SelectionOptions, RulesOptions, SolverOptions {
  readonly saved?: boolean;
}

/** Adds the arguments, and checks before the action that they agree. */
export function addSourceOptions(command: Command): Command {
  command
    .argument('[files...]', 'puzzle files, or - for stdin')
    .option('--saved', 'take puzzles from the database instead of files')
    .addOption(threadsOption())
    .addOption(timeLimitOption())
    .hook('preAction', checkSource);
  return addSelectionOptions(addRulesOptions(command));
}

function checkSource(command: Command): void {
  const { saved, size, rules } = command.opts<SourceOptions>();
  if (command.args.length > 0 === Boolean(saved))
    command.error('error: name some files, or pass --saved, but not both');
  if (saved && (size ?? rules) !== undefined)
    command.error(`error: ${size ? '--size' : '--rules'} is for files; saved puzzles have their own rules`);
  const flag = saved ? undefined : findSelectionFlag(command);
  if (flag) command.error(`error: ${flag} picks saved puzzles, so it needs --saved`);
}

/** Runs a command on the puzzles that its arguments name, in their order. */
export async function withEntries(
  files: readonly string[],
  options: SourceOptions,
  work: (batches: AsyncIterable<EntryBatch>, solver: Solver) => Promise<void>,
): Promise<void> {
  if (options.saved) {
    await withStore({ ...options, mustExist: true }, async (scope) =>
      work(savedEntries(scope, await toSelection(scope, options)), scope.solver),
    );
  } else {
    const batches = readFiles(files, await toPassedRules(options));
    await withSolver(options, (solver) => work(fileEntries(batches), solver));
  }
}

async function* fileEntries(batches: AsyncIterable<FileBatch>): AsyncGenerator<EntryBatch> {
  for await (const { file, readings, fractionDone } of batches) {
    const entries = readings.map((reading): Entry => {
      const { line } = reading;
      if (isProblem(reading)) return { place: { file, line }, problem: reading.problem };
      const { board, name, saved } = reading;
      const statedSolution = reading.statedSolution ?? saved?.statedSolution ?? undefined;
      return { place: { file, line, name }, givens: board, board: saved?.board ?? board, statedSolution };
    });
    yield { entries, fractionDone };
  }
}

function toEntry(puzzle: StoredPuzzle): Entry {
  const place = { puzzleId: puzzle.id, name: puzzle.name, source: puzzle.source };
  if (isDamaged(puzzle)) return { place, problem: describeDamage(puzzle) };
  const { givens, board, statedSolution, analysis } = puzzle;
  const rating = analysis?.rating ? storedRating(analysis) : undefined;
  return { place, givens, board, statedSolution: statedSolution ?? undefined, rating };
}

async function* savedEntries(scope: Scope, selection: Selection): AsyncGenerator<EntryBatch> {
  const pages = await selectPages(scope, selection);
  for (const [at, seqs] of pages.entries())
    yield { entries: (await readPage(scope, seqs)).map(toEntry), fractionDone: (at + 1) / pages.length };
}
