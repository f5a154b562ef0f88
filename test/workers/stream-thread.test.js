import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { StreamThread } from '../../src/workers/stream-thread.js';
import { scratchFolder } from '../support/server.js';

const COUNTER = `
  let running = 0;
  function* count({ to, then }) {
    running++;
    try {
      for (let number = 1; number <= to; number++) yield { number, running };
      if (then === 'throw') throw new Error('The task failed.');
      if (then === 'exit') process.exit(1);
      while (then === 'continue') yield;
    } finally {
      running--;
    }
  }
  module.exports = import('${pathToFileURL(resolve('dist/workers/serve-stream.js'))}')
    .then(({ serveStream }) => serveStream(count));`;

function openThread() {
  const filename = join(scratchFolder(), 'counter.cjs');
  writeFileSync(filename, COUNTER);
  const thread = new StreamThread(filename);
  onTestFinished(() => thread.close());
  return thread;
}

async function all(outputs, field = 'number') {
  const values = [];
  for await (const output of outputs) values.push(output[field]);
  return values;
}

test('an endless task lets others run, and stops when its caller leaves', async () => {
  const thread = openThread();
  const endless = thread.run({ to: 1, then: 'continue' });
  await endless.next();
  expect(await all(thread.run({ to: 2 }), 'running')).toEqual([2, 2]);
  await endless.return();
  await expect.poll(() => all(thread.run({ to: 1 }), 'running')).toEqual([1]);
});

test.each([
  ['throw', 'The task failed.'],
  ['exit', 'exited with code: 1'],
])('a task that ends by %s fails, and the next one runs', async (then, message) => {
  const thread = openThread();
  await expect(all(thread.run({ to: 2, then }))).rejects.toThrow(message);
  expect(await all(thread.run({ to: 3 }))).toEqual([1, 2, 3]);
});

test('closing refuses the running task and every later one', async () => {
  const thread = openThread();
  const endless = thread.run({ to: 1, then: 'continue' });
  await endless.next();
  await thread.close();
  await expect(endless.next()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(all(thread.run({ to: 1 }))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});
