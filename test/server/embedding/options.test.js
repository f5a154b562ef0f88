import { expect, onTestFinished, test } from 'vitest';
import { createHandler, startServer } from '../../../src/index.js';
import { newHandler } from '../../support/hosts.js';
import { scratchFolder } from '../../support/server.js';

/** The bad setting ends the call before it opens anything, and must not hide the warnings. */
async function warningsOf(start, options) {
  const messages = [];
  const collect = ({ name, message }) => name === 'SudokuGraphqlWarning' && messages.push(message);
  process.on('warning', collect);
  await expect(start({ ...options, logLevel: 'loud' })).rejects.toThrow('LOG_LEVEL');
  await new Promise(setImmediate);
  process.off('warning', collect);
  return messages;
}

test.each([
  [startServer, { prot: 1 }, 'startServer ignores the unknown option "prot". Did you mean "port"?'],
  [startServer, { DATABASE_URL: '' }, 'Did you mean "databaseUrl"?'],
  [startServer, { authenticate() {} }, 'startServer ignores the option "authenticate": only createHandler takes it.'],
  [createHandler, { basepath: '/a' }, 'createHandler ignores the unknown option "basepath". Did you mean "basePath"?'],
  [createHandler, { cors: [] }, 'Did you mean "corsOrigins"?'],
  [createHandler, { colour: 1 }, 'It takes databaseUrl, corsOrigins, '],
  [
    createHandler,
    { port: 1, host: undefined },
    'createHandler ignores the option "port": your own server does the listening.',
  ],
])('an ignored option gets one warning (%#)', async (start, options, message) => {
  expect(await warningsOf(start, { rateLimit: 0, ...options })).toEqual([expect.stringContaining(message)]);
});

test.each([
  ...['sudoku', '//a', '/a//b', '/a/..', '/a?b', '/a/*', '/:id', 'https://a/b', 5].map((basePath) => [
    { basePath },
    'must be a path such as /sudoku.',
  ]),
  [{ authenticate: 'user' }, 'authenticate must be a function'],
  [{ authenticate: null }, 'authenticate must be a function'],
  [{ authenticate() {}, corsOrigins: ['*'] }, "any site could use a visitor's cookies"],
  ['/sudoku', 'createHandler takes an object of options'],
])('%j is refused', (options, message) => expect(createHandler(options)).rejects.toThrow(message));

test('a bad database is reported at once', () =>
  expect(createHandler({ databaseUrl: `file:${scratchFolder()}` })).rejects.toThrow('Cannot use the database'));

test("the host's own HOST and PORT are not read", async () => {
  Object.assign(process.env, { HOST: '0.0.0.0', PORT: '/run/app.sock' });
  onTestFinished(() => void ['HOST', 'PORT'].map((name) => delete process.env[name]));
  await expect((await newHandler({ authenticate: undefined })).remove()).resolves.toBeUndefined();
});
