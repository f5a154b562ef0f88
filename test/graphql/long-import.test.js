// A long text is read on a thread of its own. Each answer must be that of a short text, which is read in place.

import { expect, test } from 'vitest';
import { numberedBoard, PUZZLE } from '../support/boards.js';
import { serve } from '../support/process.js';
import { scratchFolder, useServer } from '../support/server.js';

const api = useServer({ shared: true });
const IMPORT = `mutation ($text: String!, $collection: String, $skip: Boolean, $rules: RulesInput) {
  importPuzzles(text: $text, collection: $collection, skipUnreadable: $skip, rules: $rules, fileName: "a.txt") {
    imported duplicates unreadableCount unreadable { line message }
  }
}`;
const LAST = `query ($collection: String) {
  puzzles(filter: { collection: $collection }, first: 1, newestFirst: true) { totalCount nodes { source givens { text } } }
}`;

const boards = Array.from({ length: 6000 }, (_, number) => numberedBoard(number));
const padded = (text) => text + `\n${' '.repeat(999)}`.repeat(110);

test('long imports at once each keep their order, and skip repeats from earlier statements', async () => {
  const text = [...boards, boards[0], boards[5999], PUZZLE].join('\n');
  await Promise.all(
    ['one', 'two'].map(async (collection) => {
      expect(await api.ask(IMPORT, { text, collection })).toMatchObject({ imported: 6001, duplicates: 2 });
      expect(await api.ask(LAST, { collection })).toEqual({
        totalCount: 6001,
        nodes: [{ source: 'a.txt:6003', givens: { text: PUZZLE } }],
      });
    }),
  );
});

test('the built server finds the thread, and ends it at a stop', async () => {
  const server = await serve({ cwd: scratchFolder() });
  expect(await server.import(padded(PUZZLE))).toMatchObject({ imported: 1 });
  server.child.kill();
  expect((await server.done).status).toBe(0);
});

test('an unreadable last line saves nothing, unless it is skipped', async () => {
  const variables = { text: [...boards, PUZZLE.slice(1)].join('\n'), collection: 'cut' };
  expect(await api.refusal(IMPORT, variables)).toMatchObject({ code: 'MALFORMED_BOARD', line: 6001 });
  expect((await api.ask(LAST, variables)).totalCount).toBe(0);
  expect(await api.ask(IMPORT, { ...variables, skip: true })).toMatchObject({
    imported: 6000,
    unreadableCount: 1,
    unreadable: [{ line: 6001 }],
  });
});

test.each([
  ['MALFORMED_BOARD', PUZZLE.slice(1), undefined],
  ['BAD_USER_INPUT', PUZZLE, { size: 3 }],
  [
    'LIMIT_EXCEEDED',
    `${PUZZLE}\n`.repeat(1000),
    { constraints: Array.from({ length: 500 }, () => ({ kind: 'CAGE', cells: ['r1c1', 'r1c2', 'r1c3', 'r1c4'] })) },
  ],
])('a long text is refused with %s as a short one is', async (code, text, rules) => {
  const refusal = await api.refusal(IMPORT, { text, rules });
  expect(refusal.code).toBe(code);
  expect(await api.refusal(IMPORT, { text: padded(text), rules })).toEqual(refusal);
});
