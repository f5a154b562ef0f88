import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { EMPTY } from '../support/boards.js';
import { at, SET_CELL, useServer } from '../support/server.js';
import { WATCH } from '../support/socket.js';

const api = useServer({ shared: true });

const subscribe = (id, query, variables) => ({ id, type: 'subscribe', payload: { query, variables } });
const complete = (id) => ({ id, type: 'complete' });

/** Speaks the protocol directly, since the graphql-ws client never reuses an id. */
async function openSocket({ init = true } = {}) {
  let stream;
  const socket = new WebSocket(api.url, 'graphql-transport-ws').on('upgrade', (response) => (stream = response.socket));
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  if (init) {
    socket.send('{"type":"connection_init"}');
    await once(socket, 'message');
  }
  const received = [];
  socket.on('message', (message) => received.push(JSON.parse(message)));
  /** In one packet, so that the server reads all before it has answered any. */
  const send = (...messages) => {
    stream.cork();
    for (const message of messages) socket.send(JSON.stringify(message));
    stream.uncork();
  };
  return { socket, received, send };
}

async function metric(name) {
  const lines = (await (await fetch(new URL('/metrics', api.url))).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length) ?? 0);
}
const openOperations = () => metric('sudoku_socket_operations');

test.each([1, 150])(
  'an id that is completed and reused %i times has one subscription, which ends with the socket',
  async (times) => {
    const id = await api.create(EMPTY);
    const { socket, received, send } = await openSocket();
    const watch = subscribe('r', WATCH, { id });
    const versions = () => received.map(({ payload }) => payload?.data?.puzzleChanged.puzzle.version);
    send(
      ...Array(times)
        .fill([watch, complete('r')])
        .flat(),
      watch,
    );
    await expect.poll(versions).toEqual([0]);
    await api.ask(SET_CELL, { id, ...at(0), value: 1 });
    await expect.poll(versions).toEqual([0, 1]);

    send(complete('r'), watch);
    await expect.poll(versions).toEqual([0, 1, 1]);
    await expect.poll(openOperations).toBe(1);
    socket.close();
    await expect.poll(openOperations).toBe(0);
  },
);

test("a reused id gets neither the completed operation's result nor its errors", async () => {
  const { received, send } = await openSocket();
  send(
    subscribe('r', '{'),
    complete('r'),
    subscribe('r', '{ old: __typename }'),
    complete('r'),
    subscribe('r', '{ new: __typename }'),
  );
  await expect.poll(() => received.at(-1)).toEqual(complete('r'));
  expect(received).toEqual([{ id: 'r', type: 'next', payload: { data: { new: 'Query' } } }, complete('r')]);
});

test("completing a query stops its solver, and no other query's", async () => {
  const count = (boards) =>
    `{ validateMany(boards: ${JSON.stringify(Array(boards).fill(EMPTY))}) { board { solvability { solutionCount(limit: 1000000) } } } }`;
  const { received, send } = await openSocket();
  send(subscribe('long', count(10)), subscribe('kept', count(1)), subscribe('quick', '{ __typename }'));
  await expect.poll(() => received, { interval: 1 }).toContainEqual(complete('quick'));
  send(complete('long'));
  await expect.poll(() => received.at(-1)).toEqual(complete('kept'));
  await expect.poll(openOperations).toBe(0);
  // A cancelled solver reports its unfinished counts as timed out.
  expect(await metric('sudoku_errors_total{code="TIMED_OUT"}')).toBeGreaterThan(0);
  expect(received.slice(2)).toEqual([
    {
      id: 'kept',
      type: 'next',
      payload: { data: { validateMany: [{ board: { solvability: { solutionCount: 1_000_000 } } }] } },
    },
    complete('kept'),
  ]);
});

test.each([
  ['an operation before the handshake', false, [subscribe('r', '{ __typename }')], 4401],
  ['an id that is in use', true, Array(2).fill(subscribe('r', '{ __typename }')), 4409],
  ['a long id that is in use', true, Array(2).fill(subscribe('r'.repeat(200), '{ __typename }')), 4409],
  ['an operation without a query', true, [{ id: 'r', type: 'subscribe', payload: {} }], 4400],
  ['a second handshake', true, [{ type: 'connection_init' }], 4429],
])('%s closes the socket with the code that the protocol sets', async (_, init, messages, code) => {
  const { socket, send } = await openSocket({ init });
  send(...messages);
  expect((await once(socket, 'close'))[0]).toBe(code);
});
