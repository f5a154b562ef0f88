// A throwaway PostgreSQL server, for the tests and the benchmarks.

import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from './programs.js';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';
const initdb = findProgram(
  ['initdb'],
  existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [],
);

export const lacksPostgresql = !initdb && "PostgreSQL's initdb is not installed";

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** `fsync` matters only if the machine itself crashes, so tests may turn it off. Benchmarks must not. */
export async function startPostgresql({ fsync = true } = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'sudoku-graphql-pg-'));
  // PostgreSQL refuses to run as root.
  const idOf = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  const user = process.getuid?.() === 0 ? { uid: await idOf('-u'), gid: await idOf('-g') } : {};
  if (user.uid) chownSync(cwd, user.uid, user.gid);
  const port = await freePort();
  const control = (...args) =>
    run(join(dirname(initdb), 'pg_ctl'), ['-D', 'data', '-l', 'log', '-w', ...args], { cwd, ...user });
  const start = () => control('-o', `-p ${port} -h 127.0.0.1 -k ${cwd} -c fsync=${fsync}`, 'start');
  const crash = () => control('-m', 'immediate', 'stop');

  await run(initdb, ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'], {
    cwd,
    ...user,
  });
  await start();
  const remove = async () => {
    await crash();
    rmSync(cwd, { recursive: true });
  };
  return { url: `postgresql://postgres@127.0.0.1:${port}`, start, crash, remove };
}

export async function withClient(url, work) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function createPostgresqlDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = (sql) => withClient(`${serverUrl}/postgres`, (client) => client.query(sql));
  await admin(`CREATE DATABASE ${name}`);
  return { url: `${serverUrl}/${name}`, remove: () => admin(`DROP DATABASE ${name} WITH (FORCE)`) };
}
