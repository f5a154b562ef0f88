import { Command } from 'commander';
import { claimUnowned } from '../puzzles/edit.js';
import { formatCount, print } from './io/terminal.js';
import { ownerOption } from './options.js';
import { withStore } from './store.js';

export const claimCommand = new Command('claim')
  .description('hand the puzzles that were saved without authentication to a subject')
  .addOption(ownerOption('their new owner').makeOptionMandatory())
  .option('--collection <name>', 'only this collection')
  .addHelpText('after', '\nExample:\n  $ sudoku-graphql claim --owner player-1')
  .action(({ owner, collection }: { owner: string; collection?: string }) =>
    withStore({ owner, mustExist: true }, async (scope) =>
      print(`${formatCount(await claimUnowned(scope, collection))} handed to ${owner}.\n`),
    ),
  );
