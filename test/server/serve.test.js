import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VARIABLES } from '../../src/server/settings.js';
import { CONFLICTING } from '../support/boards.js';
import { CLI, runCli, serve } from '../support/process.js';
import { at, runSql, scratchFolder, SET_CELL } from '../support/server.js';

test.each(['SIGTERM', 'SIGINT', 'SIGKILL'])('with no set-up it serves, and a move survives %s', async (signal) => {
  const cwd = scratchFolder();
  const first = await serve({ cwd });
  const id = await first.create();
  await first.ask(SET_CELL, { id, ...at(0), value: 4 });
  first.child.kill(signal);
  expect((await first.done).status).toBe(signal === 'SIGKILL' ? null : 0);
  expect(existsSync(join(cwd, 'data/sudoku.db-wal'))).toBe(signal === 'SIGKILL');
  expect(await (await serve({ cwd })).get(id, 'board { text }')).toEqual({ board: { text: CONFLICTING } });
});

test('a stop lets a running request finish, and does not wait for an idle connection', async () => {
  const server = await serve({ cwd: scratchFolder() });
  const silentClosed = once(connect(new URL(server.url).port, '127.0.0.1').resume(), 'close');
  const slow = request(server.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');
  server.child.kill('SIGTERM');
  await expect.poll(() => server.send('{ __typename }').catch(() => 'closed')).toBe('closed');
  await silentClosed;
  slow.end(JSON.stringify({ query: '{ puzzles { totalCount } }' }));
  const [response] = await once(slow, 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toEqual({ data: { puzzles: { totalCount: 0 } } });
  expect((await server.done).status).toBe(0);
});

test('SIGTERM to npm start stops the server', async () => {
  const env = { DATABASE_URL: `file:${scratchFolder()}/test.db` };
  const server = await serve({ command: ['npm', 'start', '--silent', '--ignore-scripts'], args: [], env });
  server.child.kill('SIGTERM');
  await server.done;
  await expect(fetch(server.url)).rejects.toThrow('fetch failed');
});

test('a port in use gets a plain message', async () => {
  const { port } = new URL((await serve({ cwd: scratchFolder() })).url);
  expect(await runCli(['serve'], { cwd: scratchFolder(), env: { PORT: port } })).toEqual({
    status: 2,
    stdout: '',
    stderr: `Cannot listen on 127.0.0.1:${port}: the port is in use. Stop the other program, or set PORT to another.\n`,
  });
});

test('a database that is read-only gets a plain message', async () => {
  const cwd = scratchFolder();
  await runSql(`file:${cwd}/data/sudoku.db`, 'SELECT 1');
  chmodSync(join(cwd, 'data/sudoku.db'), 0o444);
  // Root may write to any file, unless it gives up that right.
  const command = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', ...CLI] : CLI;
  const { status, stderr } = await runCli(['serve'], { cwd, command, env: { PORT: '0' } });
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^Cannot use the database .*not writable. DATABASE_URL names it.\n$/),
  ]);
});

test('settings come from .env, the environment wins, and each bad one is named', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, '.env'), '\ufeffPORT=eighty\r\nLOG_LEVEL=loud\r\nDATABASE_URL=mysql://me:secret@db\r\n');
  const { status, stderr } = await runCli(['serve'], { cwd, env: { LOG_LEVEL: 'warn' } });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^DATABASE_URL must be .*\nPORT is "eighty", but must be a whole number from 0 to 65535.\n$/);
  expect(stderr).not.toContain('secret');
});

test('.env.example has every setting', () => {
  expect(
    readFileSync('.env.example', 'utf8')
      .match(/(?<=^#)[A-Z_]+(?==)/gm)
      .sort(),
  ).toEqual(VARIABLES.toSorted());
});

test('an internal error is logged under a request id, and the client sees nothing else of it', async () => {
  const cwd = scratchFolder();
  const server = await serve({ cwd });
  await runSql(`file:${cwd}/data/sudoku.db`, 'ALTER TABLE "Puzzle" RENAME TO "Gone"');
  const error = await server.refusal('{ puzzles { totalCount } }');
  expect(error).toEqual({
    code: 'INTERNAL_SERVER_ERROR',
    message: 'The server failed to answer. Its log has the cause.',
    requestId: expect.any(String),
  });
  await expect
    .poll(() => server.output.stderr.split('\n').find((line) => line.includes('no such table')))
    .toContain(error.requestId);
});
