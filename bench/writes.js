import { differentPuzzles } from './boards.js';
import { applyLoad, CLIENTS } from './load.js';
import { compare, pluck, reportRatio, secondsFor, takeTurns } from './measure.js';
import { importBoards, moveOn, savedPuzzles } from './requests.js';
import { databaseOf, startPeer, startProduct, stopAll } from './servers.js';

const IMPORTED = 100_000;

const boards = differentPuzzles(CLIENTS + IMPORTED);
const urls = [await databaseOf(boards.slice(0, CLIENTS)), await databaseOf(boards.slice(0, CLIENTS))];
const puzzles = [];
for (const url of urls) {
  const reader = await startProduct(url);
  puzzles.push(await savedPuzzles(reader));
  await reader.stop();
}
const servers = [await startProduct(urls[0]), await startPeer('stock', urls[1])];

const moves = await takeTurns(
  servers.map((server, side) => () => applyLoad([server], (client) => moveOn(puzzles[side][client]))),
);
reportRatio('`setCell`, 32 clients on their own puzzles, beside the stock server', ...pluck(moves, 'rate'), {
  per: 'moves/s',
});
reportRatio('Its 99th percentile', ...pluck(moves, 'p99'), { per: 'ms' });

const text = boards.slice(CLIENTS).join('\n');
let books = 0;
const importRate = (server) => async () =>
  IMPORTED / (await secondsFor(() => importBoards(server, text, `Book ${++books}`, IMPORTED)));
await compare('`importPuzzles` of 100,000, beside `createMany`', ...servers.map(importRate), {
  per: 'puzzles/s',
});
await stopAll(...servers);
