// An earlier release saves a million puzzles and plays some. This build must then export everything that it did.
// RELEASE names a built checkout of that release, and COUNT changes the number of puzzles.

import assert from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createReadStream, openSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createPostgresqlDatabase, lacksPostgresql, startPostgresql } from '../test/support/postgresql.js';
import { differentPuzzles } from './boards.js';
import { applyLoad, CLIENTS } from './load.js';
import { figure, report, secondsFor } from './measure.js';
import { scratch, skip } from './needs.js';
import { moveOn, savedPuzzles } from './requests.js';
import { databaseOf, startProduct } from './servers.js';

const { RELEASE } = process.env;
const COUNT = Number(process.env.COUNT ?? 1_000_000);

if (!RELEASE) {
  skip('An upgrade', 'RELEASE does not name a built checkout of an earlier release');
  process.exit();
}

async function exportWith(checkout, url, name) {
  const path = join(scratch, name);
  const file = openSync(path, 'w');
  const child = spawn(process.execPath, [join(checkout, 'dist/cli/main.js'), 'export', '--format', 'jsonl'], {
    env: { ...process.env, DATABASE_URL: url },
    stdio: ['ignore', file, 'ignore'],
  });
  assert.deepEqual(await once(child, 'close'), [0, null]);
  closeSync(file);
  return path;
}

const linesOf = (path) => createInterface(createReadStream(path))[Symbol.asyncIterator]();

/** A later export may have more keys. */
function keeps(later, earlier) {
  if (typeof earlier !== 'object' || earlier === null) return later === earlier;
  return later?.length === earlier.length && Object.keys(earlier).every((key) => keeps(later?.[key], earlier[key]));
}

async function secondsToStart(url) {
  let server;
  const seconds = await secondsFor(async () => (server = await startProduct(url)));
  await server.stop();
  return seconds;
}

async function measure(name, given) {
  const boards = differentPuzzles(COUNT);
  const url = await databaseOf(boards.slice(0, CLIENTS), given, RELEASE);
  const old = await startProduct(url, RELEASE);
  const played = await savedPuzzles(old);
  await applyLoad([old], (client) => moveOn(played[client]));
  await old.stop();
  await databaseOf(boards.slice(CLIENTS), url, RELEASE);
  const earlier = await exportWith(RELEASE, url, 'earlier.jsonl');

  const [first, second] = [await secondsToStart(url), await secondsToStart(url)];

  const later = linesOf(await exportWith('.', url, 'later.jsonl'));
  let [count, moves] = [0, 0];
  for await (const line of linesOf(earlier)) {
    const puzzle = JSON.parse(line);
    assert.ok(keeps(JSON.parse((await later.next()).value), puzzle), line);
    count++;
    moves += puzzle.moves.length;
  }
  assert.deepEqual([count, (await later.next()).done], [COUNT, true]);
  const detail = `the next start takes ${figure(second)} s; ${figure(count)} puzzles and ${figure(moves)} moves are whole`;
  report(`The start that upgrades a store, on ${name}`, [first], { unit: ' s', detail });
}

await measure('SQLite');
if (lacksPostgresql) {
  skip('An upgrade on PostgreSQL', lacksPostgresql);
} else {
  const postgresql = await startPostgresql();
  await measure('PostgreSQL', (await createPostgresqlDatabase(postgresql.url)).url).finally(postgresql.remove);
}
