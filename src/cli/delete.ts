import { Command } from 'commander';
import { plural } from '../formats/reading.js';
import { confirm } from './io/confirm.js';
import { formatCount, print, printable, startProgress, warn } from './io/terminal.js';
import { addSelectionOptions, type SelectionOptions } from './selection.js';
import { withStore } from './store.js';

const MOST_SHOWN = 10;

export const deleteCommand = addSelectionOptions(new Command('delete'))
  .description('delete the saved puzzles that the flags pick, after asking')
  .option('--yes', 'do not ask')
  .addHelpText(
    'after',
    `
Examples:
  $ sudoku-graphql delete --collection Submissions --repeated
  $ sudoku-graphql delete --verdict multiple --yes`,
  )
  .action((options: SelectionOptions & { yes?: boolean }, command: Command) =>
    withStore({ ...options, mustExist: true }, async (scope) => {
      const { deleteSelected, isNarrowed, readPage, selectPages, toSelection } = await import('./store-modules.js');
      // An empty value is most often a script's unset variable.
      if (options.name === '') command.error('error: --name is empty, and would match every name');
      if (options.collection === '' && options.yes)
        command.error('error: --collection is empty, which picks the puzzles in no collection; drop --yes to be asked');
      const selection = await toSelection(scope, options);
      if (!isNarrowed(selection.filter) && options.owner === undefined)
        command.error('error: say which puzzles to delete, as with --collection or --repeated');
      const pages = await selectPages(scope, selection);
      const total = pages.reduce((sum, seqs) => sum + seqs.length, 0);

      if (total > 0 && !options.yes) {
        for (const { id, name, source } of await readPage(scope, pages[0].slice(0, MOST_SHOWN)))
          warn(printable(`  ${[id, name, source].filter(Boolean).join('  ')}`));
        if (total > MOST_SHOWN) warn(`  and ${formatCount(total - MOST_SHOWN)} more`);
        if (!(await confirm(`Delete ${plural(total, 'puzzle')}, with any play?`))) pages.length = 0;
      }
      const progress = startProgress('deleted');
      let done = 0;
      for await (const count of deleteSelected(scope, pages)) progress((done += count), done / total);
      await print(`${formatCount(done)} deleted.\n`);
    }),
  );
