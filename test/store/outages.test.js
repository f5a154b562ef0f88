import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../src/store/sqlite/connection.js';
import { EMPTY, numberedBoard } from '../support/boards.js';
import { codeBlocks } from '../support/docs.js';
import { describeUnless } from '../support/needs.js';
import { runCli, serve, startCli } from '../support/process.js';
import { findProgram } from '../support/programs.js';
import { at, IMPORT, scratchFolder, SET_CELL } from '../support/server.js';

describeUnless(!findProgram(['prlimit']) && "util-linux's prlimit is missing", 'a full disk', () => {
  test('gives UNAVAILABLE, stores nothing, and is recovered from', async () => {
    const server = await serve({ cwd: scratchFolder() });
    const id = await server.create();
    const limitFiles = (size) => execFileSync('prlimit', [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
    const text = Array.from({ length: 3000 }, (_, number) => numberedBoard(number)).join('\n');
    limitFiles(1000);
    for (const [query, variables] of [
      [SET_CELL, { id, ...at(0), value: 7 }],
      [IMPORT, { text }],
    ]) {
      expect(await server.refusal(query, variables)).toEqual({
        code: 'UNAVAILABLE',
        message: expect.stringContaining('disk is full'),
      });
    }
    expect(await server.ask('{ puzzles { nodes { version } } }')).toEqual({ nodes: [{ version: 0 }] });
    limitFiles('unlimited');
    expect((await server.ask(SET_CELL, { id, ...at(0), value: 7 })).puzzle.version).toBe(1);
  });
});

test('a backup taken during moves is a consistent snapshot, and restores as the manual says', async () => {
  const cwd = scratchFolder();
  const server = await serve({ cwd });
  const id = await server.create(EMPTY);
  let moves = 0;
  const move = () => server.ask(SET_CELL, { id, ...at(0), value: (moves++ % 9) + 1 });
  await move();
  let backup;
  runCli(['backup', 'copy.db'], { cwd }).then((result) => (backup = result));
  while (!backup) await move();
  await move();
  expect(backup).toEqual({ status: 0, stdout: 'Backed up to copy.db.\n', stderr: '' });
  expect(await runCli(['backup', 'copy.db'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('exists already'),
  });
  expect(await runCli(['backup', 'nowhere/copy.db'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Cannot back up/),
  });
  expect(readdirSync(cwd).sort()).toEqual(['copy.db', 'data']);

  server.child.kill('SIGKILL');
  await server.done;
  const { code } = codeBlocks('docs/operations.md').find((block) => block.code.includes('cp monday.db'));
  execFileSync('sh', ['-ec', code.replace('monday.db', 'copy.db')], { cwd });
  const { version, board, canUndo } = await (await serve({ cwd })).get(id, 'version canUndo board { text }');
  expect([version < moves, board.text[0], canUndo]).toEqual([true, String(((version - 1) % 9) + 1), true]);
});

test('an interrupted backup leaves nothing behind, and the next clears up after one that was killed', async () => {
  const cwd = scratchFolder();
  const env = { DATABASE_URL: 'file:source.db' };
  const source = await Connection.open(join(cwd, 'source.db'));
  onTestFinished(() => source.close());
  // The lock keeps each backup waiting, once it has begun its copy.
  await source.exec('CREATE TABLE t (a); BEGIN EXCLUSIVE');
  const partials = () => readdirSync(cwd).filter((name) => name.includes('partial'));
  for (const [signal, left] of [
    ['SIGINT', 0],
    ['SIGTERM', 0],
    ['SIGKILL', 1],
  ]) {
    const { child, done } = startCli(['backup', 'copy.db'], { cwd, env });
    await expect.poll(partials, { interval: 10 }).toHaveLength(1);
    child.kill(signal);
    await done;
    expect([child.signalCode, partials().length]).toEqual([signal, left]);
  }
  await source.exec('COMMIT');
  await runCli(['backup', 'copy.db'], { cwd, env });
  expect(readdirSync(cwd).sort()).toEqual(['copy.db', 'source.db']);
});
