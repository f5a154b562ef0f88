import { expect, test } from 'vitest';
import { EMPTY, put, PUZZLE, SOLUTION } from '../support/boards.js';
import { at, SET_CELL, useServer } from '../support/server.js';

const api = useServer({ shared: true });
const set = (id, cell, value, version) => api.ask(SET_CELL, { id, ...at(cell), value, version });

test('a conflicting move is saved and reported, and survives a restart', async () => {
  const id = await api.create();
  expect(await set(id, 0, 4)).toEqual({
    valid: false,
    solved: false,
    conflicts: [{ message: '4 appears twice in row 1 (r1c1, r1c5).' }],
    puzzle: { version: 1, status: 'INVALID', board: { text: put(PUZZLE, 0, 4) } },
  });
  await api.restart();
  expect(await api.get(id, 'version givens { text } board { text }')).toEqual({
    version: 1,
    givens: { text: PUZZLE },
    board: { text: put(PUZZLE, 0, 4) },
  });
});

test("a cell's old value never counts against its new one", async () => {
  const id = await api.create();
  await set(id, 0, 4);
  expect(await set(id, 0, 2)).toMatchObject({ valid: true, puzzle: { version: 2 } });
  expect(await set(id, 0, 2)).toMatchObject({ valid: true, puzzle: { version: 2 } });
});

test.each([null, 0])('%j clears the cell', async (value) => {
  const id = await api.create();
  await set(id, 0, 4);
  expect((await set(id, 0, value)).puzzle).toEqual({ version: 2, status: 'INCOMPLETE', board: { text: PUZZLE } });
});

test('the last digit solves the puzzle', async () => {
  expect(await set(await api.create(put(SOLUTION, 80, 0)), 80, Number(SOLUTION[80]))).toMatchObject({
    solved: true,
    puzzle: { status: 'SOLVED' },
  });
});

test.each([
  [
    { ...at(2), value: 1 },
    { code: 'GIVEN_CELL', message: 'r1c3 holds the given 6, which no move can change; pick another cell.' },
  ],
  [
    { ...at(2), value: null },
    { code: 'GIVEN_CELL', message: 'r1c3 holds the given 6, which no move can change; pick another cell.' },
  ],
  [
    { row: 9, column: 0, value: 1 },
    { code: 'BAD_USER_INPUT', message: 'row is 9, but must be from 0 to 8.' },
  ],
  [
    { row: 0, column: -1, value: 1 },
    { code: 'BAD_USER_INPUT', message: 'column is -1, but must be from 0 to 8.' },
  ],
  [
    { ...at(0), value: 10 },
    { code: 'BAD_USER_INPUT', message: 'value is 10, but must be from 0 to 9.' },
  ],
  [
    at(0),
    { code: 'BAD_USER_INPUT', message: 'value is missing; pass a digit from 1 to 9, or null or 0 to clear the cell.' },
  ],
  [
    { ...at(0), value: 1, id: 'no\u0000pe' },
    { code: 'NOT_FOUND', message: 'There is no puzzle with the id "no\\u0000pe".' },
  ],
  [
    { ...at(0), value: 1, version: 3 },
    {
      code: 'VERSION_CONFLICT',
      currentVersion: 0,
      message: 'expectedVersion is 3, but the puzzle is at version 0; fetch it and try again.',
    },
  ],
])('%j is refused, and stores nothing', async (variables, error) => {
  const id = await api.create();
  expect(await api.refusal(SET_CELL, { id, ...variables })).toEqual(error);
  expect(await api.get(id, 'version board { text }')).toEqual({ version: 0, board: { text: PUZZLE } });
});

test('fifty moves at once are all saved, each with a version of its own', async () => {
  const id = await api.create(EMPTY);
  const answers = await Promise.all(Array.from({ length: 50 }, (_, cell) => set(id, cell, Number(SOLUTION[cell]))));
  expect(answers.map(({ puzzle }) => puzzle.version).sort((a, b) => a - b)).toEqual(answers.map((_, at) => at + 1));
  for (const { puzzle } of answers) expect(puzzle.board.text.replaceAll('.', '')).toHaveLength(puzzle.version);
  expect((await api.get(id, 'board { text }')).board.text).toBe(SOLUTION.slice(0, 50).padEnd(81, '.'));
});

test('of several moves with the same expectedVersion, one is saved', async () => {
  const id = await api.create(EMPTY);
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, cell) => api.send(SET_CELL, { id, ...at(cell), value: 1, version: 0 })),
  );
  expect(answers.flatMap(({ errors }) => errors?.[0].extensions ?? [])).toEqual(
    Array(19).fill({ code: 'VERSION_CONFLICT', currentVersion: 1 }),
  );
  expect(await api.get(id, 'version board { filledCount }')).toEqual({ version: 1, board: { filledCount: 1 } });
});
