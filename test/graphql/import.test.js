import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classic, CONFLICTING, numberedBoard, PUZZLE, SOLUTION } from '../support/boards.js';
import { DATA, dataLines, describeWithData } from '../support/needs.js';
import { IMPORT, useServer } from '../support/server.js';

const api = useServer();
const saved = async (collection) =>
  (
    await api.ask(
      'query ($collection: String) { puzzles(first: 1000, filter: { collection: $collection }) { nodes { name source givens { text } } } }',
      { collection },
    )
  ).nodes;

test('boards are saved in order, with their names and places', async () => {
  const text = `name,puzzle\nOne,${PUZZLE}\nAgain,${PUZZLE}\n,${CONFLICTING}`;
  expect(await api.import(text, { fileName: 'a.csv' })).toEqual({
    imported: 2,
    duplicates: 1,
    unreadableCount: 0,
    unreadable: [],
  });
  expect(await saved()).toEqual([
    { name: 'One', source: 'a.csv:2', givens: { text: PUZZLE } },
    { name: null, source: 'a.csv:4', givens: { text: CONFLICTING } },
  ]);
});

test('duplicates go by collection, and no collection counts as one', async () => {
  await api.create(PUZZLE);
  expect(await api.import(JSON.stringify(classic(PUZZLE)))).toMatchObject({ imported: 0, duplicates: 1 });
  const racing = await Promise.all([1, 2, 3].map(() => api.import(PUZZLE, { collection: 'c' })));
  expect(racing.map(({ imported }) => imported).sort()).toEqual([0, 0, 1]);
});

test('one unreadable board stops everything, unless it may be skipped', async () => {
  const text = [
    ...Array.from({ length: 1200 }, (_, number) => numberedBoard(number % 1100)),
    ...Array(150).fill(SOLUTION.slice(1)),
  ].join('\n');
  expect(await api.refusal(IMPORT, { text })).toEqual({
    code: 'MALFORMED_BOARD',
    line: 1201,
    message: 'Line 1201: The board has 80 cells, but needs 81. Nothing was imported.',
  });
  expect(await saved()).toEqual([]);
  const result = await api.import(text, { skip: true });
  expect(result).toMatchObject({ imported: 1100, duplicates: 100, unreadableCount: 150 });
  expect(result.unreadable.map(({ line }) => line)).toEqual(Array.from({ length: 100 }, (_, at) => 1201 + at));
});

test('text with no board is an error', async () => {
  expect((await api.refusal(IMPORT, { text: 'Hello' })).code).toBe('MALFORMED_BOARD');
});

test('exported puzzles keep their play, and are duplicates by id alone', async () => {
  const time = '2026-01-02T03:04:05.678Z';
  const record = (id, board) =>
    JSON.stringify({
      ...{
        format: 'sudoku-graphql',
        formatVersion: 1,
        id,
        owner: null,
        name: 'Game',
        collection: 'old',
        source: null,
        access: 'PRIVATE',
        version: 7,
      },
      ...{
        givens: PUZZLE,
        board,
        notes: {},
        createdAt: time,
        updatedAt: time,
        solvedAt: null,
        moves: [],
        undone: 0,
        idempotency: null,
      },
    });
  const [first, second] = ['a'.repeat(33), 'b'.repeat(33)];
  const text = [record(first, CONFLICTING), SOLUTION, record(second, PUZZLE), record(first, PUZZLE)].join('\n');
  expect(await api.import(text)).toMatchObject({ imported: 3, duplicates: 1 });
  expect(await api.get(first, 'collection version createdAt board { text }')).toEqual({
    collection: 'old',
    version: 7,
    createdAt: time,
    board: { text: CONFLICTING },
  });
  expect((await api.refusal(IMPORT, { text: record(first, '.'.repeat(81)) })).message).toContain(
    'its board differs from its givens',
  );
});

describeWithData('files as people saved them', () => {
  test('every board is imported or a duplicate', async () => {
    for (const name of readdirSync(join(DATA, 'formats'))) {
      const text = readFileSync(join(DATA, 'formats', name), 'utf8');
      const expected = dataLines(`expected/${name}.txt`);
      if (expected[0] === 'ERROR') {
        expect((await api.refusal(IMPORT, { text })).code).toBe('MALFORMED_BOARD');
        continue;
      }
      const distinct = [...new Set(expected)];
      expect(await api.import(text, { collection: name })).toMatchObject({
        imported: distinct.length,
        duplicates: expected.length - distinct.length,
      });
      expect((await saved(name)).map(({ givens }) => givens.text)).toEqual(distinct);
    }
  });
});
