import { PUZZLE } from './boards.js';
import { ask } from './load.js';
import { compare } from './measure.js';
import { validations } from './requests.js';
import { databaseOf, startPeer, startProduct } from './servers.js';

const url = await databaseOf([PUZZLE]);
const { body, check } = validations()();

const untilFirstAnswer = (start) => async () => {
  const started = performance.now();
  const server = await start();
  check(await ask(server, body));
  const milliseconds = performance.now() - started;
  await server.stop();
  return milliseconds;
};

await compare(
  'Time from start to the first answer, beside the stock server',
  untilFirstAnswer(() => startProduct(url)),
  untilFirstAnswer(() => startPeer('stock', url)),
  { per: 'ms' },
);
