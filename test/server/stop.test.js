import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, serve } from '../support/process.js';
import { clientOf, scratchFolder } from '../support/server.js';
import { connect as connectSocket } from '../support/socket.js';

/** A project that has the package's command installed. */
function projectWith(scripts) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(CLI[1], join(cwd, 'node_modules/.bin/sudoku-graphql'));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts }));
  return cwd;
}

/** npm's child is not ours to kill by handle, so its id is taken from its log. */
async function serveThrough(command, scripts) {
  const server = await serve({ cwd: projectWith(scripts), command, args: [] });
  await expect.poll(() => server.output.stderr).toContain('"pid"');
  const pid = Number(/"pid":(\d+)/.exec(server.output.stderr)[1]);
  onTestFinished(() => server.child.stdout.closed || process.kill(pid, 'SIGKILL'));
  return server;
}

test.each([
  ['npx', ['npx', '--offline', '--no', 'sudoku-graphql', 'serve']],
  ['a script that redirects', ['npm', 'run', '--silent', 'api'], { api: 'true && sudoku-graphql serve 3>&1; true' }],
])('SIGTERM to %s stops the server', async (_, command, scripts) => {
  const server = await serveThrough(command, scripts);
  server.child.kill('SIGTERM');
  await expect.poll(() => server.child.stdout.closed).toBe(true);
  await expect(fetch(server.url)).rejects.toThrow('fetch failed');
});

test('a server that a script starts in the background outlives the script', async () => {
  const server = await serveThrough(['npm', 'run', '--silent', 'api'], { api: 'sudoku-graphql serve & wait' });
  server.child.kill('SIGTERM');
  await once(server.child, 'exit');
  await sleep(500);
  expect(await server.ask('{ __typename }')).toBe('Query');
});

test("with HOST=localhost, a stop drains the name's second address too", async () => {
  // Many machines list one address for localhost, so the server is given a resolver that lists two.
  const second = process.platform === 'linux' ? '127.0.0.2' : '::1';
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, 'resolver.cjs'),
    `const dns = require('node:dns');
    const { lookup } = dns;
    const addresses = [{ address: '127.0.0.1' }, { address: '${second}' }];
    dns.promises.lookup = async () => addresses;
    dns.lookup = (name, ...rest) => name === 'localhost' && rest[0].all ? rest[1](null, addresses) : lookup(name, ...rest);`,
  );
  const server = await serve({ cwd, command: [CLI[0], '-r', './resolver.cjs', CLI[1]], env: { HOST: 'localhost' } });
  const url = server.url.replace('localhost', second === '::1' ? '[::1]' : second);
  const socket = connectSocket(url);
  expect(await socket.send('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  const unusedClosed = once(connect(new URL(url).port, second).resume(), 'close');
  const slow = request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(slow, 'continue');

  server.child.kill('SIGTERM');
  await expect
    .poll(() =>
      clientOf(() => url)
        .send('{ __typename }')
        .catch(() => 'closed'),
    )
    .toBe('closed');
  await expect.poll(() => socket.closedWith).toBe(1001);
  await unusedClosed;
  slow.end(JSON.stringify({ query: '{ puzzles { totalCount } }' }));
  const [response] = await once(slow, 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toEqual({ data: { puzzles: { totalCount: 0 } } });
  expect((await server.done).status).toBe(0);
});
