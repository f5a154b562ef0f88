import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { put, PUZZLE } from '../support/boards.js';
import { describeInBrowser } from '../support/browser.js';
import { recipe } from '../support/docs.js';
import { describeUnless } from '../support/needs.js';
import { findProgram } from '../support/programs.js';
import { at, scratchFolder, SET_CELL, useServer } from '../support/server.js';

const run = promisify(execFile);
const api = useServer();

describeUnless(!findProgram(['curl']) && 'curl is not on PATH', 'curl', () => {
  test('runs its recipe', async () => {
    expect(JSON.parse((await run('sh', ['-c', recipe('curl', api.url)])).stdout)).toEqual({
      data: { validate: { valid: true } },
    });
  });
});

test('the Relay compiler accepts the schema, with a paginated and a refetchable fragment', async () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'src'));
  writeFileSync(
    join(cwd, 'relay.config.json'),
    JSON.stringify({ src: 'src', schema: 'schema.graphql', language: 'typescript' }),
  );
  await run('cp', ['schema.graphql', cwd]);
  writeFileSync(
    join(cwd, 'src/App.ts'),
    `graphql\`fragment App_list on Query @refetchable(queryName: "AppListQuery")
       @argumentDefinitions(first: { type: "Int", defaultValue: 10 }, after: { type: "String" }) {
       puzzles(first: $first, after: $after) @connection(key: "App_puzzles") { edges { node { ...App_puzzle } } }
     }\`;
     graphql\`fragment App_puzzle on Puzzle @refetchable(queryName: "AppPuzzleQuery") { version board { rows } }\`;`,
  );
  await run(resolve('node_modules/.bin/relay-compiler'), [], { cwd });
  expect(readdirSync(join(cwd, 'src/__generated__'))).toEqual(
    expect.arrayContaining(['AppListQuery.graphql.ts', 'AppPuzzleQuery.graphql.ts']),
  );
});

describeInBrowser('from another origin', (open) => {
  /** Runs a recipe in a page of its own server. `logged` gives what it has printed, warnings included. */
  async function runRecipe(name, puzzleId, more = '') {
    const contents = `const puzzleId = '${puzzleId}'; globalThis.logged = [];
      console.log = console.warn = console.error = (line) => logged.push(line);
      ${recipe(name, api.url)}${more}`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      format: 'esm',
      write: false,
      conditions: ['development'],
    });
    const site = createServer(({ url }, response) =>
      url === '/app.js'
        ? response.setHeader('content-type', 'text/javascript').end(outputFiles[0].text)
        : response.setHeader('content-type', 'text/html').end('<script type="module" src="app.js"></script>'),
    );
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => site.close().closeAllConnections());
    const page = await open(`http://localhost:${site.address().port}/`);
    return { page, logged: () => page.evaluate(() => globalThis.logged) };
  }

  test('fetch runs its recipe', async () => {
    await expect.poll((await runRecipe('fetch', await api.create())).logged).toEqual([false]);
  });

  test('urql runs its recipe', async () => {
    await expect.poll((await runRecipe('urql', await api.create())).logged).toEqual(['INCOMPLETE', 'INVALID', 1]);
  });

  test("Apollo Client's recipe shows rapid moves at once and in order, and follows other players", async () => {
    const id = await api.create();
    const { page, logged } = await runRecipe('apollo', id, 'Object.assign(globalThis, { setCell, client, game });');
    await expect.poll(logged).toEqual([PUZZLE]);
    const shownAtOnce = await page.evaluate(async () => {
      const { setCell, client, game } = globalThis;
      const moves = [1, 2, 3, 4, 5, 6, 7].map((value) => setCell(0, 0, value));
      const shown = client.cache.readFragment(game, true).board.text;
      await Promise.all(moves);
      return shown;
    });
    expect(shownAtOnce).toBe(put(PUZZLE, 0, 7));
    await api.ask(SET_CELL, { id, ...at(1), value: 5 });
    await expect.poll(async () => (await logged()).at(-1)).toBe(put(put(PUZZLE, 0, 7), 1, 5));
    const firstCells = (await logged()).map((text) => text[0]);
    expect(firstCells).toEqual(firstCells.toSorted());
  });
});
