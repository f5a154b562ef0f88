import { differentPuzzles } from './boards.js';
import { applyLoad } from './load.js';
import { pluck, reportRatio, takeTurns } from './measure.js';
import { checkAll, importBoards, validations } from './requests.js';
import { databaseOf, startProduct } from './servers.js';

const COUNT = 100_000;

const boards = differentPuzzles(COUNT);
const text = boards.join('\n');
const server = await startProduct(await databaseOf(boards));
const next = validations();
let books = 0;

/** The load lasts exactly as long as the work, so idle time does not lower its percentile. */
const during = (work, clients) => async () => {
  let isDone = false;
  const done = work().finally(() => (isDone = true));
  return (await Promise.all([applyLoad([server], next, { clients, until: () => isDone }), done]))[0];
};

for (const [clients, connections] of [
  [32, '32 connections'],
  [1, 'one connection'],
]) {
  const results = await takeTurns([
    () => applyLoad([server], next, { clients }),
    during(() => importBoards(server, text, `Book ${++books}`, COUNT), clients),
    during(() => checkAll(server, COUNT, 'level: UNIQUE, filter: { collection: "Book" }'), clients),
  ]);
  const [idle, importing, checking] = pluck(results, 'p99');
  reportRatio(
    `99th percentile of \`validate\`, ${connections}: during an import of 100,000, beside idle`,
    importing,
    idle,
    { per: 'ms' },
  );
  reportRatio('The same during a `UNIQUE` check of 100,000', checking, idle, { per: 'ms' });
}
await server.stop();
