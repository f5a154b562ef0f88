import { existsSync, renameSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SetupError } from '../../refusal.js';
import { Connection } from './connection.js';

async function flush(path: string): Promise<void> {
  const file = await open(path, process.platform === 'win32' ? 'r+' : 'r');
  await file.sync().finally(() => file.close());
}

/** Copies one moment of a database that others may be writing to. It never migrates the source. */
export async function backUpSqlite(source: string, target: string): Promise<void> {
  // A leftover log beside the target would be replayed into the copy.
  const taken = [target, `${target}-wal`].find(existsSync);
  if (taken !== undefined) throw new SetupError(`Cannot back up: ${taken} exists already. Pick another name.`);
  const partial = `${target}.${process.pid}.partial`;
  const connection = await Connection.open(source);
  try {
    await connection.exec('PRAGMA busy_timeout = 5000');
    await connection.run('VACUUM INTO ?', [partial]);
    await flush(partial);
    renameSync(partial, target);
    if (process.platform !== 'win32') await flush(dirname(target));
  } catch (error) {
    rmSync(partial, { force: true });
    throw new SetupError(
      `Cannot back up ${source} to ${target}: ${error instanceof Error ? error.message : String(error)}.`,
    );
  } finally {
    await connection.close();
  }
}
