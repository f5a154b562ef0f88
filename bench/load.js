// Clients that each send a request, check its answer, and send the next.

import assert from 'node:assert';
import { Client } from 'undici';
import { percentile } from './measure.js';

export const CLIENTS = 32;
const SECONDS = 3;
const HEADERS = ['content-type', 'application/json'];

export const toBody = (query, variables) => Buffer.from(JSON.stringify({ query, variables }));

/** undici's lowest-level API, which leaves the most CPU to the server. */
function post(client, body) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    client.dispatch(
      { path: '/graphql', method: 'POST', headers: HEADERS, body },
      {
        onConnect() {},
        onHeaders: () => true,
        onData: (chunk) => chunks.push(chunk) > 0,
        onComplete: () => resolve(Buffer.concat(chunks)),
        onError: reject,
      },
    );
  });
}

function valueIn(answer) {
  const { data, errors } = JSON.parse(answer);
  assert.equal(errors?.[0].message, undefined);
  return Object.values(data)[0];
}

/** One request. Resolves to the value of its one root field. */
export async function ask({ url }, body) {
  const client = new Client(new URL(url).origin);
  return valueIn(await post(client, body).finally(() => client.close()));
}

/**
 * `next(client)` gives a request: `{ body, check }`. The clients are spread over the servers.
 * Resolves to the requests answered a second, and their 99th percentile in milliseconds.
 */
export async function applyLoad(servers, next, { clients = CLIENTS, seconds = SECONDS, until } = {}) {
  const start = performance.now();
  const isOver = until ?? (() => performance.now() - start > seconds * 1000);
  const waits = [];
  const runClient = async (_, number) => {
    const client = new Client(new URL(servers[number % servers.length].url).origin);
    while (!isOver()) {
      const { body, check } = next(number);
      const sent = performance.now();
      const answer = await post(client, body);
      waits.push(performance.now() - sent);
      check(valueIn(answer));
    }
    await client.close();
  };
  await Promise.all(Array.from({ length: clients }, runClient));
  return { rate: (1000 * waits.length) / (performance.now() - start), p99: percentile(waits, 0.99) };
}
