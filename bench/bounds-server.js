// The built server, which tells its parent how long its main thread has worked, and its longest pause.

import { existsSync, readFileSync } from 'node:fs';
import { startServer } from '../dist/index.js';

/** Linux gives the main thread's CPU time. Elsewhere, time that other programs take is counted too. */
const SCHEDULER = '/proc/self/schedstat';
const busyMilliseconds = existsSync(SCHEDULER)
  ? () => parseInt(readFileSync(SCHEDULER, 'utf8')) / 1e6
  : () => performance.eventLoopUtilization().active;

const { url } = await startServer({ databaseUrl: process.argv[2], port: 0, logLevel: 'silent' });
let last = busyMilliseconds();
let pause = 0;
function sample() {
  const now = busyMilliseconds();
  pause = Math.max(pause, now - last);
  last = now;
}
setInterval(sample, 5);
process.on('message', () => {
  sample();
  process.send({ busy: last, pause });
  pause = 0;
});
process.on('disconnect', () => process.exit());
process.send({ url });
