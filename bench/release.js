// Compares this build with an earlier release. RELEASE names a built checkout of it.

import assert from 'node:assert';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { differentPuzzles } from './boards.js';
import { applyLoad, CLIENTS, toBody } from './load.js';
import { compare, reportRatio, ROUNDS, secondsFor, takeTurns } from './measure.js';
import { scratch, skip } from './needs.js';
import { runCommand, writeBoards } from './product.js';
import { compareReaders } from './reader-release.js';
import { checkAll, importBoards, inTurn, moveOn, savedPuzzles, validations } from './requests.js';
import { startProduct, stopAll } from './servers.js';

const [COUNT, MILLION] = [50_000, 1_000_000];

if (!process.env.RELEASE) {
  skip('Beside an earlier release', 'RELEASE does not name a built checkout of one');
  process.exit();
}

await compareReaders([process.cwd(), process.env.RELEASE]);

const boards = differentPuzzles(COUNT);
const text = boards.join('\n');
const sides = [];
for (const root of [process.cwd(), process.env.RELEASE]) {
  const server = await startProduct(undefined, root);
  await importBoards(server, boards.slice(0, CLIENTS).join('\n'), 'Played', CLIENTS);
  sides.push({ server, puzzles: await savedPuzzles(server), books: 0 });
}

const beside = (work, per, measure) =>
  compare(`${work}, beside the release`, ...sides.map((side) => () => measure(side)), { per });
const rateOf = async (server, next) => (await applyLoad([server], next)).rate;

const nextValidation = validations();
await beside('`validate`', 'requests/s', ({ server }) => rateOf(server, nextValidation));
await beside('`setCell`', 'moves/s', ({ server, puzzles }) => rateOf(server, (at) => moveOn(puzzles[at])));
await beside(
  '`importPuzzles`',
  'puzzles/s',
  async (side) => COUNT / (await secondsFor(() => importBoards(side.server, text, `Book ${++side.books}`, COUNT))),
);
await beside(
  '`checkPuzzles`',
  'puzzles/s',
  async ({ server, books }) =>
    (books * COUNT) / (await secondsFor(() => checkAll(server, books * COUNT + CLIENTS, 'givensOnly: true'))),
);

const lookUp = ({ id }) => ({
  body: toBody('query ($id: ID!) { puzzle(id: $id) { id } }', { id }),
  check: (puzzle) => assert.equal(puzzle.id, id),
});
await beside('`puzzle`', 'requests/s', ({ server, puzzles }) => rateOf(server, inTurn(puzzles.map(lookUp))));

const page = {
  body: toBody('{ puzzles { nodes { id name } pageInfo { endCursor } } }'),
  check: ({ nodes }) => assert.equal(nodes.length, 50),
};
await beside('A page of `puzzles`', 'requests/s', ({ server }) => rateOf(server, () => page));
await stopAll(...sides.map(({ server }) => server));

const million = writeBoards('million.txt', differentPuzzles(MILLION));
const importRate = (root) => async () => {
  const folder = join(scratch, 'million');
  const env = { DATABASE_URL: `file:${join(folder, 'bench.db')}` };
  const { seconds } = await runCommand(['import', million], '1,000,000 imported', env, root);
  rmSync(folder, { recursive: true });
  return MILLION / seconds;
};
const rates = await takeTurns([process.cwd(), process.env.RELEASE].map(importRate), Math.min(3, ROUNDS));
reportRatio('`import` of a million, beside the release', ...rates, { per: 'puzzles/s' });
