import { Command } from 'commander';
import { SYMMETRIES } from '../core/generator/generate.js';
import { DIFFICULTIES } from '../core/reasoning/rate.js';
import { checkGenerateInput, generateBoard, type GenerateInput } from '../puzzles/generate.js';
import { mapAhead } from './io/map-ahead.js';
import { print, startProgress } from './io/terminal.js';
import { enumOption, threadsOption, wholeNumber } from './options.js';
import { withSolver } from './solver.js';

interface Options extends GenerateInput {
  readonly count: number;
  readonly threads?: number;
}

const BOARDS_PER_BATCH = 64;

export const generateCommand = new Command('generate')
  .description('print new puzzles, one a line, each with exactly one solution')
  .option('--count <count>', 'how many', wholeNumber(1, 1_000_000_000), 1)
  .addOption(enumOption('--difficulty <difficulty>', 'any, if left out', DIFFICULTIES))
  .addOption(
    enumOption('--symmetry <symmetry>', 'the pattern of the givens', SYMMETRIES).default('ROTATE_180', 'rotate-180'),
  )
  .option('--seed <text>', 'within one release, the same seed gives the same puzzles')
  .addOption(threadsOption())
  .addHelpText(
    'after',
    `
Examples:
  $ sudoku-graphql generate --count 100 --difficulty hard > hard.sdm
  $ sudoku-graphql generate --count 50 --seed book-1 | sudoku-graphql import --collection "Book 1" -`,
  )
  .action(({ count, threads, ...input }: Options) => {
    const wish = checkGenerateInput(input);
    // The first is the board that the API gives for the same seed.
    const seedOf = (number: number) =>
      wish.seed === undefined || number === 0 ? wish.seed : `${wish.seed}\n${number}`;
    return withSolver(threads, async (solver) => {
      const generateFrom = (start: number) =>
        Promise.all(
          Array.from({ length: Math.min(BOARDS_PER_BATCH, count - start) }, (_, at) =>
            generateBoard(solver, { ...wish, seed: seedOf(start + at) }),
          ),
        );
      const progress = startProgress('generated');
      let done = 0;
      for await (const boards of mapAhead(batchStarts(count), generateFrom)) {
        await print(`${boards.join('\n')}\n`);
        progress((done += boards.length), done / count);
      }
    });
  });

function* batchStarts(count: number): Generator<number> {
  for (let start = 0; start < count; start += BOARDS_PER_BATCH) yield start;
}
