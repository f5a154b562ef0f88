import { PUZZLE } from './boards.js';
import { ask } from './load.js';
import { report, secondsFor, takeTurns } from './measure.js';
import { moveOn, savedPuzzles } from './requests.js';
import { databaseOf, startProduct } from './servers.js';
import { watch } from './watch.js';

const SUBSCRIBERS = 1000;
const MOVES = 50;

const server = await startProduct(await databaseOf([PUZZLE]));
const [puzzle] = await savedPuzzles(server);
let waiting, onAllReceived;
const onVersion = (version) => version === puzzle.version && --waiting === 0 && onAllReceived();
const closers = [];
while (closers.length < SUBSCRIBERS) closers.push(await watch(server, puzzle.id, onVersion));

async function moveAndWait() {
  waiting = SUBSCRIBERS;
  const { body, check } = moveOn(puzzle);
  await Promise.all([new Promise((resolve) => (onAllReceived = resolve)), ask(server, body).then(check)]);
}

const [times] = await takeTurns([async () => 1000 * (await secondsFor(moveAndWait))], MOVES);
report('From sending a move until the last of 1,000 subscribers has it', times, { unit: ' ms' });
await Promise.all(closers.map((close) => close()));
await server.stop();
