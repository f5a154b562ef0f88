import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../../src/limits.js';
import { cookieOf, HOSTS, listenOn, newHandler, userInCookie } from '../../support/hosts.js';
import { at, SET_CELL } from '../../support/server.js';
import { connect } from '../../support/socket.js';

let handler, lastRequest;
beforeAll(async () => {
  handler = await newHandler({ rateLimit: 0, authenticate: (request) => userInCookie((lastRequest = request)) });
});
afterAll(() => handler.remove());

async function start(mount) {
  const host = await listenOn(await mount(handler));
  onTestFinished(host.close);
  return host;
}

describe.each(Object.entries(HOSTS))('in %s', (name, mount) => {
  test("the host's user saves, plays and watches a puzzle that others cannot see", async () => {
    const host = await start(mount);
    const id = await host.as('ann').create();
    const watch = connect(host.url, undefined, cookieOf('ann')).watch(id);
    await expect.poll(watch.versions).toEqual([0]);
    await host.as('ann').ask(SET_CELL, { id, ...at(0), value: 4 });
    await expect.poll(watch.versions).toEqual([0, 1]);
    expect([await host.as('bob').get(id, 'id'), await host.get(id, 'id')]).toEqual([null, null]);
  });

  test('the pages and their files are found, with or without a trailing slash', async () => {
    const { origin } = await start(mount);
    const pages = { '': 'graphql', '/': 'graphql', '/graphql/': 'graphql', '/play': 'play', '/play/?a=1': 'play?a=1' };
    for (const [path, page] of Object.entries(pages)) {
      const response = await fetch(`${origin}/sudoku${path}`, { headers: { accept: 'text/html' } });
      expect(response.url).toBe(`${origin}/sudoku/${page}`);
      const script = new URL(/src="(.+?)"/.exec(await response.text())[1], response.url);
      expect((await fetch(script, { method: 'HEAD' })).headers.get('content-type')).toMatch(/javascript/);
    }
    expect(await (await fetch(`${origin}/sudoku/graphql/?query={__typename}`)).json()).toEqual({
      data: { __typename: 'Query' },
    });
    for (const path of ['/sudoku/nothing', '/sudoku/assets/..%2f..%2fpackage.json', '/sudoku/assets/play']) {
      expect((await (await fetch(origin + path)).json()).errors[0].message).toMatch(/the API is at \/sudoku\/graphql/);
    }
  });

  test('the limits on a body hold, and only JSON is taken', async () => {
    const host = await start(mount);
    const limitFor = async (value) => {
      const response = await host.post(`{"query":"{ __typename }","variables":{"a":${value}}}`);
      return [response.status, (await response.json()).errors[0].extensions.limit];
    };
    // White space is gone from a parsed body.
    const padded = await host.post(`{"query":"{ __typename }"${' '.repeat(LIMITS.bodyBytes)}}`, {
      connection: 'keep-alive',
    });
    expect(padded.status).toBe(413);
    expect(await limitFor(`[${'0,'.repeat(LIMITS.jsonValues)}0]`)).toEqual([413, LIMITS.jsonValues]);
    expect(await limitFor('['.repeat(50_000) + ']'.repeat(50_000))).toEqual([413, LIMITS.nesting]);
    expect((await host.post('{"query":"{ __typename }"}', { 'content-type': 'text/plain' })).status).toBe(415);
    expect((await host.post('')).status).toBe(400);
  });
});

test("authenticate gets the framework's own request, with its URL unchanged", async () => {
  await (await start(HOSTS.Express)).ask('{ __typename }');
  expect(lastRequest.get('content-type')).toBe('application/json');
  await (await start(HOSTS['Fastify with its JSON parser'])).ask('{ __typename }');
  expect([lastRequest.routeOptions.url, lastRequest.raw.url]).toEqual(['/sudoku*', '/sudoku/graphql']);
});

test('Express keeps its own routes after a handler at its root', async () => {
  const { origin } = await start(HOSTS['Express, mounted at its root']);
  expect(await (await fetch(`${origin}/own`)).text()).toBe('Own');
});

test('a number too large for JSON to write back does not erase a cell', async () => {
  const ann = (await start(HOSTS['Express with its JSON parser'])).as('ann');
  const body = JSON.stringify({ query: SET_CELL, variables: { id: await ann.create(), ...at(0), value: 'huge' } });
  const { errors } = await (await ann.post(body.replace('"huge"', '1e999'))).json();
  expect(errors[0].extensions.code).toBe('BAD_USER_INPUT');
});

test('a body that the host has read and dropped is an error, not a request that hangs', async () => {
  const host = await start(({ handle, upgrade }) =>
    HOSTS['node:http']({
      upgrade,
      handle: (request, response) => request.toArray().then(() => handle(request, response)),
    }),
  );
  expect((await host.refusal('{ __typename }')).code).toBe('INTERNAL_SERVER_ERROR');
});
