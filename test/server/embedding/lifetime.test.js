import { once } from 'node:events';
import { createServer, request } from 'node:http';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket, { WebSocketServer } from 'ws';
import { cookieOf, HOSTS, listenOn, newHandler, userInCookie } from '../../support/hosts.js';
import { at, clientOf, runSql, SET_CELL } from '../../support/server.js';
import { connect } from '../../support/socket.js';

async function open(options) {
  const handler = await newHandler(options);
  onTestFinished(handler.remove);
  return handler;
}

async function start(server) {
  const host = await listenOn(server);
  onTestFinished(host.close);
  return host;
}

test("a stop saves the moves in flight, and leaves the host's server, sockets and signals alone", async () => {
  const signalListeners = () => ['SIGINT', 'SIGTERM'].map((signal) => process.listenerCount(signal));
  const before = signalListeners();
  const handler = await open();
  const host = await start(HOSTS.Express(handler));
  const echo = new WebSocketServer({ noServer: true });
  host.server.on('upgrade', (incoming, socket, head) => {
    if (incoming.url === '/graphql')
      echo.handleUpgrade(incoming, socket, head, (own) => own.on('message', (text) => own.send(text)));
  });
  const own = new WebSocket(`${host.origin.replace('http', 'ws')}/graphql`);
  onTestFinished(() => own.terminate());
  await once(own, 'open');

  const id = await host.as('ann').create();
  const socket = connect(host.url, undefined, cookieOf('ann'));
  await expect.poll(socket.watch(id).versions).toEqual([0]);
  const headers = { 'content-type': 'application/json', expect: '100-continue', ...cookieOf('ann') };
  const slow = request(host.url, { method: 'POST', headers });
  await once(slow, 'continue');
  const moves = Array.from({ length: 40 }, (_, n) => socket.send(SET_CELL, { id, ...at(0), value: 1 + (n % 9) }));
  await moves[0];
  expect(signalListeners()).toEqual(before);

  const stopped = handler.stop();
  expect((await host.post('{"query":"{ __typename }"}')).status).toBe(503);
  await expect.poll(() => socket.closedWith).toBe(1001);
  slow.end(JSON.stringify({ query: SET_CELL, variables: { id, ...at(1), value: 5 } }));
  const [response] = await once(slow, 'response');
  const answers = [...(await Promise.all(moves)), JSON.parse((await response.toArray()).join(''))];
  await stopped;

  expect(answers.at(-1).errors).toBeUndefined();
  const [{ version }] = await runSql(handler.databaseUrl, 'SELECT "version" FROM "Puzzle"');
  expect(Number(version)).toBe(answers.filter((answer) => answer?.data?.setCell).length);
  expect((await host.refusal('{ __typename }')).code).toBe('UNAVAILABLE');
  expect(await (await fetch(`${host.origin}/own`)).text()).toBe('Own');
  own.send('still here');
  expect(String((await once(own, 'message'))[0])).toBe('still here');
});

test('a stop waits for a move whose client has left', async () => {
  let hold = () => undefined;
  const handler = await open({ authenticate: async (incoming) => (await hold(incoming), userInCookie(incoming)) });
  const host = await start(HOSTS['Express with its JSON parser'](handler));
  const id = await host.as('ann').create();
  const stopped = new Promise((resolve) => {
    hold = async ({ socket }) => {
      await once(socket.destroy(), 'close');
      resolve(handler.stop());
      await new Promise((resume) => setTimeout(resume, 100));
    };
  });
  await expect(host.as('ann').send(SET_CELL, { id, ...at(0), value: 4 })).rejects.toThrow('fetch failed');
  await stopped;
  expect(Number((await runSql(handler.databaseUrl, 'SELECT "version" FROM "Puzzle"'))[0].version)).toBe(1);
});

test("two handlers on one server keep apart, even under their routes' own names, and stop one at a time", async () => {
  const [first, second] = [await open({ basePath: '/graphql/' }), await open({ basePath: '/a/rätsel' })];
  const app = express()
    .use('/graphql', first.handle)
    .use('/a', express.Router().use(encodeURI('/rätsel'), second.handle));
  const { origin } = await start(createServer(app).on('upgrade', first.upgrade).on('upgrade', second.upgrade));
  const urls = [`${origin}/graphql/graphql`, encodeURI(`${origin}/a/rätsel/graphql`)];
  const [a, b] = urls.map((url) => clientOf(() => url, cookieOf('ann')));
  const ids = [await a.create(), await b.create()];
  expect(await b.get(ids[0], 'id')).toBeNull();
  const watches = urls.map((url, n) => connect(url, undefined, cookieOf('ann')).watch(ids[n]));
  await expect.poll(() => watches.map(({ versions }) => versions())).toEqual([[0], [0]]);
  expect((await fetch(`${origin}/a/rätsel`, { headers: { accept: 'text/html' } })).url).toBe(urls[1]);

  await first.stop();
  await b.ask(SET_CELL, { id: ids[1], ...at(0), value: 4 });
  await expect.poll(watches[1].versions).toEqual([0, 1]);
});
