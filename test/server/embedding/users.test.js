import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { cookieOf, HOSTS, listenOn, newHandler, userInCookie } from '../../support/hosts.js';
import { at, clientOf, SET_CELL } from '../../support/server.js';
import { connect } from '../../support/socket.js';
import { bearer, SECRET, sign } from '../../support/tokens.js';

const COUNT = '{ puzzles { totalCount } }';
const LISTED = 'https://app.example';

let handler, host, authenticate;
beforeAll(async () => {
  handler = await newHandler({ authenticate: (...args) => authenticate(...args) });
  host = await listenOn(HOSTS['node:http'](handler));
});
beforeEach(() => void (authenticate = userInCookie));
afterAll(() => handler.remove().then(host.close));

async function startWith(options, mount = HOSTS['node:http']) {
  const own = await newHandler(options);
  const started = await listenOn(mount(own));
  onTestFinished(() => own.remove().then(started.close));
  return started;
}

const fail = (error) => () => Promise.reject(error);
const withStatus = (fields) => Object.assign(new Error('secret'), fields);

describe('what authenticate gives', () => {
  test.each([7, 0, 9007199254740993n, 'ü "x"/%'])('%s is the same user as its text', async (id) => {
    authenticate = async () => id;
    const puzzle = await host.create();
    authenticate = userInCookie;
    expect(await host.as(String(id)).get(puzzle, 'viewerCanEdit')).toEqual({ viewerCanEdit: true });
  });

  test.each([undefined, null, false, ''])('%j is a guest, whatever Authorization says', async (nothing) => {
    authenticate = () => nothing;
    const guest = clientOf(() => host.url, { authorization: 'Basic abc' });
    expect(await guest.ask('{ __typename }')).toBe('Query');
    expect(await guest.refusal(COUNT)).toEqual({
      code: 'UNAUTHENTICATED',
      message: 'This needs a signed-in user; sign in to the site.',
    });
  });

  test.each([[{ id: 1 }], [['a']], [true], [NaN], [1.5], [2 ** 53], ['a\nb'], ['x'.repeat(201)]])(
    '%s is an error',
    async (odd) => {
      authenticate = () => odd;
      expect((await host.refusal('{ __typename }')).code).toBe('INTERNAL_SERVER_ERROR');
    },
  );

  test.each([
    [new Error('secret'), 500, 1013],
    ['secret', 500, 1013],
    [withStatus({ statusCode: 404 }), 500, 1013],
    [withStatus({ status: 401 }), 401, 4403],
    [withStatus({ statusCode: 403 }), 403, 4403],
  ])('a throw refuses the request and the socket, and is not shown (%#)', async (error, status, closeCode) => {
    authenticate = fail(error);
    const response = await host.post('{"query":"{ __typename }"}');
    expect(response.status).toBe(status);
    expect(await response.text()).not.toContain('secret');
    const socket = connect(host.url);
    await expect.poll(() => socket.closedWith).toBe(closeCode);
  });
});

test("a socket's connection parameter reaches authenticate", async () => {
  authenticate = (_, authorization) => authorization === 'Key 1' && 'keyholder';
  expect(await connect(host.url, { authorization: 'Key 1' }).send(COUNT)).toEqual({
    data: { puzzles: { totalCount: 0 } },
  });
});

test('a socket cannot move once its user has signed out', async () => {
  const id = await host.as('ann').create();
  const socket = connect(host.url, undefined, cookieOf('ann'));
  await socket.send(SET_CELL, { id, ...at(0), value: 4 });
  authenticate = () => undefined;
  await socket.send(SET_CELL, { id, ...at(0), value: 5 });
  await expect.poll(() => socket.closedWith).toBe(4403);
  authenticate = userInCookie;
  expect(await host.as('ann').get(id, 'version')).toEqual({ version: 1 });
});

test('a page that was loaded for one user cannot act as the next', async () => {
  const expected = { 'x-expected-user': 'ann' };
  const send = (user) => host.as(user).post('{"query":"{ __typename }"}', expected);
  expect([(await send('ann')).status, (await send('bob')).status]).toEqual([200, 401]);
  const socket = connect(host.url, expected, cookieOf('bob'));
  await expect.poll(() => socket.closedWith).toBe(4403);
});

test('a token counts only where the host names no user', async () => {
  const both = await startWith({ authJwtSecret: SECRET });
  const id = await both.as('ann').create();
  const sees = async (headers) => (await clientOf(() => both.url, headers).get(id, 'id')) !== null;
  const token = bearer(await sign({ sub: 'ann' }));
  expect(await sees(token)).toBe(true);
  expect(await sees({ ...token, ...cookieOf('bob') })).toBe(false);
  expect(await sees({ ...bearer('bad'), ...cookieOf('ann') })).toBe(true);
  expect((await clientOf(() => both.url, bearer('bad')).refusal(COUNT)).message).toMatch(/^The token is refused/);
});

test('each user has a rate limit, and the metrics are closed', async () => {
  const limited = await startWith({ rateLimit: 60 });
  await limited.as('ann').ask('{ __typename }');
  expect((await limited.as('ann').refusal('{ __typename }')).code).toBe('RATE_LIMITED');
  expect(await limited.as('bob').ask('{ __typename }')).toBe('Query');
  expect((await fetch(`${limited.origin}/sudoku/metrics`)).status).toBe(401);
});

describe("another site's page", () => {
  async function statuses({ url, origin, post }, headers) {
    const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', { headers }).on('error', () => {});
    const opened = new Promise((resolve) =>
      socket.on('open', () => resolve(101)).on('unexpected-response', (_, response) => resolve(response.statusCode)),
    );
    onTestFinished(() => socket.terminate());
    const answers = [await post(`{"query":"${COUNT}"}`, headers), await fetch(`${origin}/sudoku/session`, { headers })];
    return [...answers.map(({ status }) => status), await opened];
  }

  test("cannot use a user's cookie, even from localhost or the site's own name without TLS", async () => {
    const from = (headers) => statuses(host, { ...cookieOf('ann'), ...headers });
    expect(await from({ origin: host.origin })).toEqual([200, 200, 101]);
    for (const headers of [
      { origin: LISTED },
      { origin: 'null' },
      { origin: 'http://localhost:5173' },
      { origin: host.origin, 'x-forwarded-proto': 'https' },
      { 'sec-fetch-site': 'cross-site' },
    ])
      expect(await from(headers)).toEqual([403, 403, 403]);
  });

  test('can if it is listed', async () => {
    const open = await startWith({ corsOrigins: [LISTED] });
    expect(await statuses(open, { ...cookieOf('ann'), origin: LISTED })).toEqual([200, 200, 101]);
    const { headers } = await open.post('{"query":"{ __typename }"}', { origin: LISTED });
    expect(headers.get('access-control-allow-credentials')).toBe('true');
  });
});

test.each([
  [false, [200, 403, 403]],
  [true, [200, 200, 200]],
])(
  'with no authentication and allowUnauthenticated %s, other machines get %j',
  async (allowUnauthenticated, wanted) => {
    let remoteAddress;
    const open = await startWith({ authenticate: undefined, allowUnauthenticated }, (own) =>
      HOSTS['node:http'](own).on('connection', (socket) =>
        Object.defineProperty(socket, 'remoteAddress', { value: remoteAddress }),
      ),
    );
    const statusFor = async (address, name) => {
      remoteAddress = address;
      const [response] = await once(
        get(`${open.origin}/sudoku/healthz`, { agent: false, headers: { host: name } }),
        'response',
      );
      return response.resume().statusCode;
    };
    expect([
      await statusFor('::ffff:127.0.0.1', 'localhost'),
      await statusFor('192.0.2.1', 'localhost'),
      await statusFor('127.0.0.1', 'site.example'),
    ]).toEqual(wanted);
  },
);
