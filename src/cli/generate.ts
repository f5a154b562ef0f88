import { randomUUID } from 'node:crypto';
import { Command } from 'commander';
import { SYMMETRIES } from '../core/generator/generate.js';
import { DIFFICULTIES } from '../core/reasoning/rate.js';
import { checkGenerateInput, type GenerateInput } from '../puzzles/generate.js';
import { generateBySeeds, searchByTechnique } from './generate-batches.js';
import { print, startProgress } from './io/terminal.js';
import { enumOption, threadsOption, wholeNumber } from './options.js';
import { withSolver } from './solver.js';

interface Options extends GenerateInput {
  readonly count: number;
  readonly threads?: number;
}

export const generateCommand = new Command('generate')
  .description('print new puzzles, one a line, each with exactly one solution')
  .option('--count <count>', 'how many', wholeNumber(1, 1_000_000_000), 1)
  .addOption(enumOption('--difficulty <difficulty>', 'any, if left out', DIFFICULTIES))
  .option('--technique <name>', 'the hardest technique that each needs, such as x-wing; no two are then equivalent')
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
  $ sudoku-graphql generate --count 50 --technique x-wing > x-wings.sdm
  $ sudoku-graphql generate --count 50 --seed book-1 | sudoku-graphql import --collection "Book 1" -`,
  )
  .action(({ count, threads, ...input }: Options) => {
    const { technique, seed = randomUUID(), ...rest } = checkGenerateInput(input);
    return withSolver(threads, async (solver) => {
      const batches = technique
        ? searchByTechnique(solver, { ...rest, seed, technique }, count)
        : generateBySeeds(solver, { ...rest, seed }, count);
      const progress = startProgress(technique ? 'tried' : 'generated');
      let [found, tried] = [0, 0];
      for await (const { boards, attempts } of batches) {
        await print(boards.map((board) => `${board}\n`).join(''));
        progress((tried += attempts), (found += boards.length) / count);
      }
    });
  });
