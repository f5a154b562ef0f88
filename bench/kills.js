// Kills the server with SIGKILL while it saves moves and imports, starts it again, and looks for each acknowledged write.
// KILLS is how often. DATABASE_URL may name an empty database; by default it is a new SQLite file.

import { setTimeout as sleep } from 'node:timers/promises';
import { differentPuzzles, seededRandom } from './boards.js';
import { ask, toBody } from './load.js';
import { report } from './measure.js';
import { importBoards, moveOn, savedPuzzles } from './requests.js';
import { databaseOf, startProduct } from './servers.js';

const KILLS = Number(process.env.KILLS ?? 1000);
const PLAYERS = 8;
const IMPORT_SIZE = 300;
const LONGEST_WAIT_MILLISECONDS = 150;

const boards = differentPuzzles(IMPORT_SIZE);
const url = await databaseOf(boards.slice(0, PLAYERS), process.env.DATABASE_URL);
const random = seededRandom();
const totals = { moves: 0, imports: 0, lostMoves: 0, lostImports: 0, partlySaved: 0 };

/** Repeats the work until the connection is lost. A wrong answer still fails. */
async function untilKilled(work) {
  try {
    for (;;) await work();
  } catch (error) {
    if (error.code === 'ERR_ASSERTION') throw error;
  }
}

/** Resolves to the imports that were sent. */
async function loadAndKill(server, puzzles, round) {
  const imports = [];
  let onImport;
  const firstImport = new Promise((resolve) => (onImport = resolve));
  const play = async (puzzle) => {
    const { body, check } = moveOn(puzzle);
    check(await ask(server, body));
    puzzle.acknowledged = puzzle.version;
    totals.moves++;
  };
  const save = async () => {
    const sent = { collection: `Round ${round}, import ${imports.length}`, isAcknowledged: false };
    imports.push(sent);
    await importBoards(server, boards.join('\n'), sent.collection, IMPORT_SIZE);
    sent.isAcknowledged = true;
    totals.imports++;
    onImport();
  };
  const clients = Promise.all([untilKilled(save), ...puzzles.map((puzzle) => untilKilled(() => play(puzzle)))]);
  await Promise.race([firstImport, clients]);
  await sleep(random() * LONGEST_WAIT_MILLISECONDS);
  await server.stop('SIGKILL');
  await clients;
  return imports;
}

async function countLosses(server, puzzles, imports) {
  for (const puzzle of puzzles) {
    const query = 'query ($id: ID!) { puzzle(id: $id) { version board { text } } }';
    const { version, board } = await ask(server, toBody(query, { id: puzzle.id }));
    totals.lostMoves += Math.max(0, (puzzle.acknowledged ?? 0) - version);
    // `moveOn` takes its digit from the version.
    if (version > 0 && Number(board.text[puzzle.cell]) !== (version % 9) + 1) totals.partlySaved++;
    puzzle.version = puzzle.acknowledged = version;
  }
  for (const { collection, isAcknowledged } of imports) {
    const query = 'query ($collection: String) { puzzles(filter: { collection: $collection }) { totalCount } }';
    const { totalCount } = await ask(server, toBody(query, { collection }));
    if (totalCount === 0) totals.lostImports += Number(isAcknowledged);
    else if (totalCount !== IMPORT_SIZE) totals.partlySaved++;
  }
}

let server = await startProduct(url);
const puzzles = await savedPuzzles(server);
for (let round = 0; round < KILLS; round++) {
  const imports = await loadAndKill(server, puzzles, round);
  server = await startProduct(url);
  await countLosses(server, puzzles, imports);
}
await server.stop();

const counted = (count) => count.toLocaleString('en-US');
const faults = totals.lostMoves + totals.lostImports + totals.partlySaved;
report(`Writes lost or saved in part, in ${counted(KILLS)} kills under load`, [faults], {
  unit: '',
  detail: `${counted(totals.moves)} moves and ${counted(totals.imports)} imports were acknowledged`,
});
if (faults > 0) {
  console.error(totals);
  process.exitCode = 1;
}
