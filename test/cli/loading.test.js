// Start-up time is mostly loading, so these check which packages a command loads.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLE } from '../support/boards.js';
import { CLI, runCli, serve } from '../support/process.js';
import { scratchFolder } from '../support/server.js';

const RECORD_IMPORTS = `import { appendFileSync } from 'node:fs';
  export function load(url, context, next) {
    appendFileSync('loaded.txt', url + '\\n');
    return next(url, context);
  }`;

function recordingImports() {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'hooks.mjs'), RECORD_IMPORTS);
  writeFileSync(join(cwd, 'record.mjs'), "(await import('node:module')).register('./hooks.mjs', import.meta.url);");
  const packages = () => readFileSync(join(cwd, 'loaded.txt'), 'utf8').match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/g);
  return { options: { cwd, command: [CLI[0], '--import', './record.mjs', CLI[1]] }, packages };
}

test.each([[['--help']], [['check', '-']]])('%j loads neither the server nor the store', async (args) => {
  const { options, packages } = recordingImports();
  expect((await runCli(args, { ...options, input: PUZZLE })).status).toBe(0);
  expect(packages()).toContain('commander');
  expect(packages().filter((name) => /prisma|sqlite3|^pg|fastify|apollo|graphql|pino|pdfkit/.test(name))).toEqual([]);
});

test('the server is ready before it imports what a first answer does not need', async () => {
  const { options, packages } = recordingImports();
  await serve(options);
  expect(packages()).toContain('sqlite3');
  expect(packages().filter((name) => /^(?:jose|ws|graphql-jit|prom-client|zod|pg|@fastify\/send)$/.test(name))).toEqual(
    [],
  );
});
