import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { SetupError } from '../../refusal.js';
import { Connection } from './connection.js';

/** The copy is made in a folder of its own, so that removing it also removes SQLite's journal. */
const partialFolder = (target: string, pid: number): string => `${target}.${pid}.partial`;

/** Removes this process's unfinished copy. It is synchronous, so that a signal handler can call it. */
export function discardPartialBackup(target: string, pid = process.pid): void {
  rmSync(partialFolder(target, pid), { recursive: true, force: true, maxRetries: 3 });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !(error instanceof Error && 'code' in error && error.code === 'ESRCH');
  }
}

/** A backup that was killed outright could not clean up after itself. */
function discardAbandoned(target: string): void {
  for (const name of readdirSync(dirname(target))) {
    const pid = Number(/\.(\d+)\.partial$/.exec(name)?.[1]);
    if (name === basename(partialFolder(target, pid)) && (pid === process.pid || !isRunning(pid)))
      discardPartialBackup(target, pid);
  }
}

async function flush(path: string): Promise<void> {
  const file = await open(path, process.platform === 'win32' ? 'r+' : 'r');
  await file.sync().finally(() => file.close());
}

/** Copies a snapshot of a database that others may be writing to. It never migrates the source. */
export async function backUpSqlite(source: string, target: string): Promise<void> {
  // A leftover log beside the target would be replayed into the copy.
  const taken = [target, `${target}-wal`].find(existsSync);
  if (taken !== undefined) throw new SetupError(`Cannot back up: ${taken} exists already. Pick another name.`);
  const folder = partialFolder(target, process.pid);
  const copy = join(folder, 'copy.db');
  const connection = await Connection.open(source);
  try {
    discardAbandoned(target);
    mkdirSync(folder);
    await connection.exec('PRAGMA busy_timeout = 5000');
    await connection.run('VACUUM INTO ?', [copy]);
    await flush(copy);
    renameSync(copy, target);
    if (process.platform !== 'win32') await flush(dirname(target));
  } catch (error) {
    throw new SetupError(
      `Cannot back up ${source} to ${target}: ${error instanceof Error ? error.message : String(error)}.`,
    );
  } finally {
    await connection.close();
    if (existsSync(folder)) discardPartialBackup(target);
  }
}
