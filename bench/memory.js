// Ten minutes of every kind of work at once. Memory must level off.

import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { differentPuzzles, PUZZLE } from './boards.js';
import { applyLoad, ask, toBody } from './load.js';
import { figure, median, report } from './measure.js';
import { batchValidations, checkAll, importBoards, inTurn, moveOn, savedPuzzles, validations } from './requests.js';
import { databaseOf, startProduct } from './servers.js';
import { watch } from './watch.js';

const MINUTES = 10;
const [PLAYERS, IMPORTED] = [8, 5000];

const boards = differentPuzzles(IMPORTED);
const server = await startProduct(await databaseOf(boards.slice(0, PLAYERS)));
const puzzles = await savedPuzzles(server);
const start = performance.now();
const minute = () => Math.floor((performance.now() - start) / 60_000);
const until = () => minute() >= MINUTES;

async function repeat(work) {
  while (!until()) await Promise.all([work(), sleep(1000)]);
}

// Each query text is new, as from a client that uses no variables, so these fill every query cache.
let sent = 0;
const uniqueQuery = () => ({
  body: toBody(`query Q${sent++} { validate(board: "${PUZZLE}") { solvability { verdict } hint { value } } }`),
  check: ({ solvability }) => assert.equal(solvability.verdict, 'UNIQUE'),
});

async function importCheckAndDelete() {
  await importBoards(server, boards.join('\n'), 'Temporary', IMPORTED);
  await checkAll(server, IMPORTED, 'level: UNIQUE, filter: { collection: "Temporary" }');
  await ask(server, toBody('mutation { deleteCollection(name: "Temporary") { deletedCount } }'));
}

const nextPuzzle = inTurn(puzzles);
async function openAndCloseSockets() {
  const closers = await Promise.all(Array.from({ length: 20 }, () => watch(server, nextPuzzle().id)));
  await sleep(500);
  await Promise.all(closers.map((close) => close()));
}

const samples = Array.from({ length: MINUTES }, () => []);
async function sample() {
  const ofThisMinute = samples[minute()];
  const metrics = await (await fetch(new URL('/metrics', server.url))).text();
  ofThisMinute.push(/^process_resident_memory_bytes (\d+)/m.exec(metrics)[1] / 2 ** 20);
}

await Promise.all([
  applyLoad([server], validations(), { clients: 8, until }),
  applyLoad([server], batchValidations(), { clients: 1, until }),
  applyLoad([server], uniqueQuery, { clients: 2, until }),
  applyLoad([server], (client) => moveOn(puzzles[client]), { clients: PLAYERS, until }),
  ...[importCheckAndDelete, openAndCloseSockets, sample].map(repeat),
]);
await server.stop();

const megabytes = samples.map(median);
report('Memory in the tenth minute of mixed load, beside the fifth', [megabytes[9] / megabytes[4]], {
  detail: `By minute: ${megabytes.map(figure).join(', ')} MB`,
});
