import { Command, Option } from 'commander';
import { FILE_FORMATS, type FileFormat } from '../formats/write-puzzles.js';
import { exportSaved } from '../puzzles/export.js';
import { getRating } from '../puzzles/solve.js';
import { print, startProgress, warn } from './io/terminal.js';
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
        const ratings = rate ? await Promise.all(puzzles.map(({ givens }) => getRating(scope.solver, givens))) : [];
        await print(puzzles.map((puzzle, at) => writer.write(puzzle, ratings.at(at))).join(''));
        progress((done += puzzles.length), done / total);
      }
    }),
  );
