import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { request } from 'node:http';
import { buildClientSchema, buildSchema, getIntrospectionQuery, lexicographicSortSchema, printSchema } from 'graphql';
import { auditServer } from 'graphql-http';
import { describe, expect, test } from 'vitest';
import { PUZZLE } from '../support/boards.js';
import { useServer } from '../support/server.js';

const api = useServer({ shared: true });
const TYPENAME = JSON.stringify({ query: '{ __typename }' });
const errorOf = async (response) => ({ status: response.status, ...(await response.json()).errors[0].extensions });

test('all 61 graphql-http audits pass', async () => {
  const results = await auditServer({ url: api.url });
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
  expect(results).toHaveLength(61);
});

test('introspection gives schema.graphql, descriptions and all', async () => {
  const print = (schema) => printSchema(lexicographicSortSchema(schema));
  const { data } = await api.send(getIntrospectionQuery());
  expect(print(buildClientSchema(data))).toBe(print(buildSchema(readFileSync('schema.graphql', 'utf8'))));
});

test.each([
  ['/healthz', 200],
  ['/readyz', 200],
  ['/nothing', 404],
])('%s answers %i', async (path, status) => {
  expect((await fetch(new URL(path, api.url))).status).toBe(status);
});

describe('cross-site requests', () => {
  test('localhost may call from any port', async () => {
    const origin = 'http://localhost:5173';
    const preflight = await fetch(api.url, {
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'POST' },
    });
    for (const response of [preflight, await api.post(TYPENAME, { origin })]) {
      expect([response.ok, response.headers.get('access-control-allow-origin')]).toEqual([true, origin]);
    }
  });

  test.each([
    { origin: 'https://example.com' },
    { origin: 'http://localhost.example.com' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('a request marked %j is refused', async (headers) => {
    expect(await errorOf(await api.post(TYPENAME, headers))).toEqual({ status: 403, code: 'FORBIDDEN' });
    expect((await fetch(`${api.url}?query={__typename}`, { headers })).status).toBe(403);
  });

  test('a mutation cannot come as a GET, a form or plain text', async () => {
    const query = `mutation { createPuzzle(board: "${PUZZLE}") { puzzle { id } } }`;
    expect((await fetch(`${api.url}?${new URLSearchParams({ query })}`)).status).toBe(405);
    for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data']) {
      expect(await errorOf(await api.post(JSON.stringify({ query }), { 'content-type': type }))).toEqual({
        status: 415,
        code: 'BAD_REQUEST',
      });
    }
    expect(await api.ask('{ puzzles { totalCount } }')).toEqual({ totalCount: 0 });
  });
});

describe('with CORS_ORIGINS', () => {
  const listed = useServer({ corsOrigins: ['https://example.com/'] });
  test("the listed origins and the server's own may call, and localhost no longer", async () => {
    const origins = ['https://example.com', new URL(listed.url).origin, 'http://localhost:5173'];
    expect(await Promise.all(origins.map(async (origin) => (await listed.post(TYPENAME, { origin })).status))).toEqual([
      200, 200, 403,
    ]);
  });
});

describe('limits', () => {
  test('the body may have 10 MB', async () => {
    const padded = (length) => TYPENAME.padEnd(length);
    expect((await api.post(padded(10 * 2 ** 20))).status).toBe(200);
    expect(await errorOf(await api.post(padded(10 * 2 ** 20 + 1)))).toEqual({
      status: 413,
      code: 'LIMIT_EXCEEDED',
      limit: 10 * 2 ** 20,
    });
  });

  test.each([
    ['bytes', `{ __typename } #${'x'.repeat(2 ** 20)}`, 2 ** 20],
    ['tokens', `{ ${'__typename '.repeat(20_000)} }`, 20_000],
    ['brackets', `{ validate(board: ${'['.repeat(5000)}${']'.repeat(5000)}) { valid } }`, 64],
  ])('a query with too many %s is refused', async (_, query, limit) => {
    expect(await api.refusal(query)).toMatchObject({ code: 'LIMIT_EXCEEDED', limit });
  });
});

describe('errors', () => {
  test.each([
    ['{', 'GRAPHQL_PARSE_FAILED'],
    ['{ nothing }', 'GRAPHQL_VALIDATION_FAILED'],
    ['query ($first: Int!) { puzzles(first: $first) { totalCount } }', 'BAD_USER_INPUT'],
    ['query ($id: ID = "a") { puzzle(id: $id) { id } }', 'BAD_USER_INPUT'],
  ])('%s gives %s', async (query, code) => {
    expect((await api.refusal(query, { first: 'x'.repeat(100_000), id: null })).code).toBe(code);
  });

  test('a body that is not JSON is a bad request', async () => {
    expect(await errorOf(await api.post('{"query":'))).toEqual({ status: 400, code: 'BAD_REQUEST' });
  });
});

test('a request that offers to upgrade to HTTP/2 is answered as it is', async () => {
  const headers = { 'content-type': 'application/json', connection: 'Upgrade', upgrade: 'h2c' };
  const [response] = await once(request(api.url, { method: 'POST', headers }).end(TYPENAME), 'response');
  expect(JSON.parse((await response.toArray()).join(''))).toEqual({ data: { __typename: 'Query' } });
});
