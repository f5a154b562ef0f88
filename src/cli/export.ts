import { Command, Option } from 'commander';
import type { Rating } from '../core/reasoning/rate.js';
import type { SavedPuzzle } from '../formats/saved-puzzle.js';
import { FILE_FORMATS, type FileFormat } from '../formats/write-puzzles.js';
import { exportSaved } from '../puzzles/export.js';
import type { Solver } from '../workers/solver.js';
import { tryRating } from './findings.js';
import { escapeJsonLines, print, startProgress, warn } from './io/terminal.js';
import { ownerOption, SOME_FAILED, threadsOption } from './options.js';
import { countToProcess, withStore } from './store.js';

interface Options {
  readonly format: keyof typeof FILE_FORMATS;
  readonly collection?: string;
  readonly owner?: string;
  readonly rate?: boolean;
  readonly threads?: number;
}

export const exportCommand = new Command('export')
  .description('write saved puzzles to stdout, in a form that imports again')
  .addOption(
    new Option('--format <format>', 'only jsonl keeps ids, play and history')
      .choices(Object.keys(FILE_FORMATS))
      .makeOptionMandatory(),
  )
  .option('--collection <name>', 'only this collection')
  .addOption(ownerOption("only this subject's puzzles (default: everyone's)"))
  .option('--rate', "add each puzzle's difficulty, score and hardest technique")
  .addOption(threadsOption())
  .addHelpText(
    'after',
    `
Exit status: 0 if all were written, 1 if a damaged row was left out, 2 if it could not run.

Examples:
  $ sudoku-graphql export --format jsonl > everything.jsonl
  $ sudoku-graphql export --format csv --collection "Book 1" > book.csv`,
  )
  .action(({ format, collection, owner, rate = false, threads }: Options) =>
    withStore({ owner, threads, mustExist: true }, async (scope) => {
      const writer: FileFormat = FILE_FORMATS[format];
      const total = await countToProcess(scope, collection);
      const progress = startProgress('written');
      let done = 0;
      await print(writer.header?.(rate) ?? '');
      for await (const { puzzles, damaged } of exportSaved(scope, { collection })) {
        for (const message of damaged) warn(message);
        if (damaged.length > 0) process.exitCode = SOME_FAILED;
        const ratings = rate ? await Promise.all(puzzles.map((puzzle) => rateOrWarn(scope.solver, puzzle))) : [];
        const text = puzzles.map((puzzle, at) => writer.write(puzzle, ratings.at(at))).join('');
        await print(format === 'jsonl' ? escapeJsonLines(text) : text);
        progress((done += puzzles.length), done / total);
      }
    }),
  );

async function rateOrWarn(solver: Solver, { id, givens }: SavedPuzzle): Promise<Rating | null> {
  const rating = await tryRating(solver, givens);
  if (rating === undefined) warn(`${id}: Not rated: time ran out.`);
  return rating ?? null;
}
