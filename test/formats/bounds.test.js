// The reader's work and memory are linear in its text. bench/bounds.js times each path.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pickerFor } from '../../bench/awkward-parts.js';
import { randomPath, READER_PATHS } from '../../bench/awkward-texts.js';
import { readBoards } from '../../src/formats/board-reader.js';
import { readGridLine } from '../../src/formats/read/grid-line.js';
import { spellingsOf } from '../../src/formats/read/grid.js';
import { PUZZLE } from '../support/boards.js';

const read = (text) => [...readBoards(text)].flat();
const TOO_MANY_VALUES = 'This has over 200,000 values, which is too much for one board.';

// The steps of a regular expression cannot be counted, but with backtracking these would be 10¹² of them.
test('a line of a bracket and commas is read in one pass', () => {
  expect(readGridLine(`[${','.repeat(1_500_000)}`).cells).toHaveLength(1_500_001);
});

test("a row's layout is looked up once for each spelling of an empty cell, not for each cell", () => {
  let lookups = 0;
  const layout = { toString: () => String(lookups++) };
  spellingsOf([{ kind: 'row', layout, cells: [...'.0'.repeat(500)] }, { kind: 'empty row' }]);
  expect(lookups).toBe(2);
});

test.each(['nested lists', 'one list of many objects'])('too many JSON values are not parsed: %s', (name) => {
  expect(read(`${READER_PATHS[name](500_000)}\n${PUZZLE}`).at(0)).toEqual({ problem: TOO_MANY_VALUES, line: 1 });
  expect(read(`${READER_PATHS[name](500_000)}\n${PUZZLE}`).at(-1)).toMatchObject({ board: PUZZLE, line: 2 });
});

test('an export may hold the longest history, and not much more', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/storage/0001_puzzles/export.jsonl', 'utf8').split('\n')[0]);
  const state = { value: 0, notes: [1, 2, 3, 4, 5] };
  const move = { ...saved.moves[0], changes: Array(20).fill({ cell: 0, before: state, after: state }) };
  expect(read(JSON.stringify({ ...saved, moves: Array(1000).fill(move) }))[0].saved.moves).toHaveLength(1000);
  expect(read(`${READER_PATHS['an export with damaged moves'](5_000_000)}\n${PUZZLE}`)).toEqual([
    { problem: 'This has over 3,000,000 values, which is too much for one board.', line: 1 },
    { board: PUZZLE, line: 2 },
  ]);
});

test('an export with very many faults is reported by one of them', () => {
  const saved = JSON.parse(readFileSync('test/fixtures/storage/0001_puzzles/export.jsonl', 'utf8').split('\n')[0]);
  const problemWith = (changes) => read(JSON.stringify({ ...saved, ...changes }))[0].problem;
  const move = { changes: Array(81).fill({}), at: saved.createdAt };
  expect([
    problemWith({ notes: { 1: Array(190_000).fill(0) } }),
    problemWith({ moves: Array(190_000).fill(0) }),
    problemWith({ moves: [{ changes: Array(190_000).fill(0) }] }),
    problemWith({ moves: Array(1000).fill(move) }),
  ]).toEqual(
    ['notes', 'moves', 'moves.0', 'moves.0.changes.0.cell'].map((path) =>
      expect.stringContaining(`"${path}" is damaged`),
    ),
  );
});

test('the limit on values is for one board, with all its rows, and not for a list of boards', () => {
  const row = `[0${',0'.repeat(90_000)}]`;
  expect(read(`[[0],${row},${row},${row}]`)).toEqual([{ problem: TOO_MANY_VALUES, line: 1 }]);
  expect(read(JSON.stringify(Array(3000).fill([...PUZZLE]))).filter(({ board }) => board)).toHaveLength(3000);
});

test.each(['XML tags left open', 'XML attributes'])('too many are not held: %s', (name) => {
  expect(read(READER_PATHS[name](600_000)).at(-1).problem).toMatch(/too many open tags or attributes/);
});

test('that limit is not for tags that are closed', () => {
  const text = `<opensudoku>${'<a b=""/>'.repeat(110_000)}<game data="${PUZZLE}"/></opensudoku>`;
  expect(read(text)).toMatchObject([{ board: PUZZLE }]);
});

test('every path and seeded pattern gives at least one reading, and at most one for each character', () => {
  const pick = pickerFor(7);
  for (const [name, write] of [
    ...Object.entries(READER_PATHS),
    ...Array.from({ length: 150 }, () => randomPath(pick)),
  ]) {
    const text = write(1000);
    expect(read(text).length, name).toSatisfy((count) => count >= 1 && count <= text.length);
  }
});
