import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isProblem, plural } from '../../formats/reading.js';
import { checkName } from '../../puzzles/arguments.js';
import { countStated, saveBoards, sourcesIn, toSourced, type Sourced } from '../../puzzles/import.js';
import type { Scope } from '../../puzzles/scope.js';
import { readFiles, type FileBatch } from '../io/read-files.js';
import { Spool } from '../io/spool.js';
import { formatCount, print, printable, startProgress, warn } from '../io/terminal.js';
import { SOME_FAILED } from '../options.js';
import { toPassedRules, type RulesOptions } from '../rules-options.js';
import { withStore } from '../store.js';
import { DistinctBoards } from './distinct.js';
import { applyReplacements, confirmLosses, planReplacements, withoutCopies, type Plan } from './replace.js';

export interface ImportOptions extends RulesOptions {
  readonly collection?: string;
  readonly owner?: string;
  readonly skipUnreadable?: boolean;
  readonly distinct?: boolean;
  readonly replace?: boolean;
  readonly yes?: boolean;
  readonly threads?: number;
}

/** Puzzles and moves in one transaction. It bounds how long a server on the same database waits for the lock. */
const ROWS_PER_COMMIT = 10_000;
/** Between commits, long enough for a waiting server to take the lock. */
const PAUSE_MILLISECONDS = 8;

export async function importFiles(files: string[], options: ImportOptions): Promise<void> {
  checkName('--collection', options.collection);
  const batches = readFiles(files, await toPassedRules(options));
  const spool = await Spool.open<Sourced[]>();
  try {
    const { total, unreadable, stated } = await readAll(batches, spool);
    if (unreadable > 0 && !options.skipUnreadable) {
      warn(`Nothing was imported: ${formatCount(unreadable)} unreadable. Fix the file, or pass --skip-unreadable.`);
      process.exitCode = SOME_FAILED;
      return;
    }
    await withStore({ ...options, mustExist: false }, async (scope) => {
      let plan = options.replace ? await planReplacements(scope, spool.values(), options.collection) : undefined;
      if (plan && options.distinct) plan = await withoutCopies(scope, plan, options.collection);
      if (plan && !(await confirmLosses(plan, { yes: options.yes, canAsk: !files.includes('-') }))) {
        warn('Nothing was imported.');
        return;
      }
      if (plan) await applyReplacements(scope, plan);
      const replaced = plan?.replacements.length ?? 0;
      const imported = await saveAll(scope, spool, total, options, plan);
      const counts = [
        `${formatCount(imported)} imported`,
        plan && `${formatCount(replaced)} replaced`,
        `${formatCount(total - imported - replaced)} duplicates`,
        `${formatCount(unreadable)} unreadable`,
      ];
      const solutions = stated > 0 ? ` Also read ${plural(stated, 'stated solution')}.` : '';
      await print(`${counts.filter(Boolean).join(', ')}.${solutions}\n`);
    });
  } finally {
    await spool.close();
  }
}

async function readAll(
  batches: AsyncIterable<FileBatch>,
  spool: Spool<Sourced[]>,
): Promise<{ total: number; unreadable: number; stated: number }> {
  const progress = startProgress('read');
  let boards: Sourced[] = [];
  let [total, unreadable, stated, rows] = [0, 0, 0, 0];
  for await (const { file, readings, fractionDone } of batches) {
    stated += countStated(readings);
    const sourceOf = sourcesIn(basename(file));
    for (const reading of readings) {
      if (isProblem(reading)) {
        warn(printable(`${file}:${reading.line}: ${reading.problem}`));
        unreadable++;
        continue;
      }
      boards.push(toSourced(reading, sourceOf));
      total++;
      rows += 1 + (reading.saved?.moves.length ?? 0);
    }
    if (rows >= ROWS_PER_COMMIT) {
      await spool.add(boards);
      [boards, rows] = [[], 0];
    }
    progress(total, fractionDone);
  }
  await spool.add(boards);
  return { total, unreadable, stated };
}

async function saveAll(
  scope: Scope,
  spool: Spool<Sourced[]>,
  total: number,
  { collection, distinct }: ImportOptions,
  plan: Plan | undefined,
): Promise<number> {
  const copies = distinct ? new DistinctBoards(scope, collection) : undefined;
  const progress = startProgress('saved');
  let [done, imported] = [0, 0];
  for await (const boards of spool.values()) {
    const unmatched = plan ? boards.filter(({ name }) => !plan.names.has(name ?? '')) : boards;
    imported += await saveBoards(scope, (await copies?.keepNew(unmatched)) ?? unmatched, collection);
    progress((done += boards.length), done / total);
    await sleep(PAUSE_MILLISECONDS);
  }
  return imported;
}
