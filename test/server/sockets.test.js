import { expect, test } from 'vitest';
import { EMPTY, put, PUZZLE } from '../support/boards.js';
import { serve } from '../support/process.js';
import { at, SET_CELL, useServer } from '../support/server.js';
import { connect, WATCH } from '../support/socket.js';

const api = useServer();
const set = (id, cell, value) => api.send(SET_CELL, { id, ...at(cell), value });

test('it sends the current state, each committed change, and null once the puzzle is deleted', async () => {
  const id = await api.create();
  await set(id, 0, 4);
  const watch = connect(api.url).watch(id);
  await expect
    .poll(() => watch.results)
    .toEqual([
      { data: { puzzleChanged: { puzzleId: id, puzzle: { version: 1, board: { text: put(PUZZLE, 0, 4) } } } } },
    ]);
  for (const [cell, value] of [
    [0, 4],
    [2, 1],
    [0, 7],
  ])
    await set(id, cell, value);
  await api.ask(
    `mutation { updatePuzzle(id: "${id}", changes: { name: "x" }) { puzzle { id } } deletePuzzle(id: "${id}") { deletedId } }`,
  );
  await watch.ended;
  expect(watch.versions()).toEqual([1, 2, 3, null]);
});

test('a move whose transaction fails is never sent', async () => {
  const id = await api.create();
  const watch = connect(api.url).watch(id);
  await expect.poll(watch.versions).toEqual([0]);
  await api.sql('ALTER TABLE "Move" RENAME TO "Gone"');
  expect((await set(id, 0, 4)).errors[0].extensions.code).toBe('INTERNAL_SERVER_ERROR');
  await api.sql('ALTER TABLE "Gone" RENAME TO "Move"');
  await set(id, 0, 7);
  await expect.poll(() => watch.results.map(({ data }) => data.puzzleChanged.puzzle.board.text[0])).toEqual(['.', '7']);
});

test('whenever it starts among moves, it misses none after its first event', async () => {
  const id = await api.create(EMPTY);
  const socket = connect(api.url);
  const watches = [];
  for (let cell = 0; cell < 30; cell++) {
    const moving = set(id, cell, 1);
    watches.push(socket.watch(id));
    await moving;
  }
  for (const { versions } of watches) {
    await expect.poll(() => versions().at(-1)).toBe(30);
    expect(versions()).toEqual(versions().map((_, step) => versions()[0] + step));
  }
});

test('deleting its collection, or a change by another process, reaches it too', async () => {
  const id = await api.create(PUZZLE, { collection: 'c' });
  const watch = connect(api.url).watch(id);
  await expect.poll(watch.versions).toEqual([0]);
  const other = await serve({ env: { DATABASE_URL: api.databaseUrl } });
  await other.ask(SET_CELL, { id, ...at(0), value: 7 });
  await expect.poll(watch.versions).toEqual([0, 1]);
  await api.ask('mutation { deleteCollection(name: "c") { deletedCount } }');
  await watch.ended;
  expect(watch.versions()).toEqual([0, 1, null]);
});

test('a subscriber that does not read delays nobody, skips versions, and gets the last', async () => {
  const id = await api.create(EMPTY);
  const slow = connect(api.url);
  // Events of 400 kB soon fill the kernel's buffers.
  const stalled = slow.watch(
    id,
    `subscription ($id: ID!) { puzzleChanged(id: $id) { puzzle { version ${'x'.repeat(400_000)}: id } } }`,
  );
  const prompt = connect(api.url).watch(id);
  await expect.poll(() => [stalled.versions(), prompt.versions()]).toEqual([[0], [0]]);
  slow.socket.pause();
  for (let move = 0; move < 150; move++) await set(id, 0, (move % 9) + 1);
  await expect.poll(() => prompt.versions().length).toBe(151);
  slow.socket.resume();
  await expect.poll(() => stalled.versions().at(-1)).toBe(150);
  expect(stalled.versions().length).toBeLessThan(100);
});

test('errors and limits are those of HTTP, and none closes the socket', async () => {
  const id = await api.create();
  const socket = connect(api.url);
  const cases = [
    ['{'],
    ['{ nothing }'],
    ['query A { __typename } query B { __typename }'],
    [`{ ${'__typename '.repeat(20_000)} }`],
    [`{ validate(board: "${PUZZLE}") { ${'solvability { solutions { '.repeat(6)} valid ${'} } '.repeat(6)} } }`],
    ['query ($first: Int!) { puzzles(first: $first) { totalCount } }', { first: 'x' }],
    ['{ validate(board: "1") { valid } }'],
    [SET_CELL, { id, ...at(2), value: 1 }],
  ];
  const summary = ({ errors }) => errors.map(({ message, path, extensions }) => ({ message, path, extensions }));
  for (const [query, variables] of cases)
    expect(summary(await socket.send(query, variables))).toEqual(summary(await api.send(query, variables)));
  expect((await socket.send(WATCH, { id: 'none' })).errors[0].extensions).toEqual({ code: 'NOT_FOUND' });
  expect((await socket.send(WATCH)).errors[0].extensions).toEqual({ code: 'BAD_USER_INPUT' });

  await api.sql('ALTER TABLE "Puzzle" RENAME TO "Gone"');
  for (const query of ['{ puzzles { totalCount } }', `subscription { puzzleChanged(id: "${id}") { puzzleId } }`]) {
    expect((await socket.send(query)).errors).toMatchObject([
      { message: 'The server failed to answer. Its log has the cause.', extensions: { requestId: expect.any(String) } },
    ]);
  }
  expect([await socket.send('{ __typename }'), socket.closedWith]).toEqual([
    { data: { __typename: 'Query' } },
    undefined,
  ]);
});

test('a socket holds 100 operations, and ending one makes room', async () => {
  const id = await api.create();
  const socket = connect(api.url);
  const watches = Array.from({ length: 100 }, () => socket.watch(id));
  await expect.poll(() => watches.every(({ results }) => results.length === 1)).toBe(true);
  expect((await socket.send('{ __typename }')).errors[0].extensions).toEqual({ code: 'LIMIT_EXCEEDED', limit: 100 });
  watches[0].stop();
  await expect.poll(() => socket.send('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
});

test('a subscription over HTTP is told what it needs, and a stop closes sockets cleanly', async () => {
  expect(await api.refusal(WATCH, { id: 'x' })).toMatchObject({
    code: 'BAD_REQUEST',
    message: expect.stringContaining('needs a WebSocket'),
  });
  const socket = connect(api.url);
  await socket.send('{ __typename }');
  await api.restart();
  await expect.poll(() => socket.closedWith).toBe(1001);
});
