// Compares this build with an earlier release. RELEASE names a built checkout of it.

import assert from 'node:assert';
import { differentPuzzles } from './boards.js';
import { applyLoad, CLIENTS, toBody } from './load.js';
import { compare, secondsFor } from './measure.js';
import { skip } from './needs.js';
import { compareReaders } from './reader-release.js';
import { checkAll, importBoards, inTurn, moveOn, savedPuzzles, validations } from './requests.js';
import { startProduct, stopAll } from './servers.js';

const COUNT = 50_000;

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

const beside = (work, per, measure, atLeast) =>
  compare(`${work}, beside the release`, ...sides.map((side) => () => measure(side)), { per, atLeast });
const rateOf = async (server, next) => (await applyLoad([server], next)).rate;

const nextValidation = validations();
await beside('`validate`', 'requests/s', ({ server }) => rateOf(server, nextValidation), 0.9);
await beside('`setCell`', 'moves/s', ({ server, puzzles }) => rateOf(server, (at) => moveOn(puzzles[at])), 0.9);
await beside(
  '`importPuzzles`',
  'puzzles/s',
  async (side) => COUNT / (await secondsFor(() => importBoards(side.server, text, `Book ${++side.books}`, COUNT))),
  0.9,
);
await beside(
  '`checkPuzzles`',
  'puzzles/s',
  async ({ server, books }) =>
    (books * COUNT) / (await secondsFor(() => checkAll(server, books * COUNT + CLIENTS, 'givensOnly: true'))),
  0.9,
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
await beside('A page of `puzzles`', 'requests/s', ({ server }) => rateOf(server, () => page), 0.9);
await stopAll(...sides.map(({ server }) => server));
