import { expect, test } from 'vitest';
import { copiesOf } from '../../bench/boards.js';
import { AMBIGUOUS, CONFLICTING, EMPTY, numberedBoard, put, PUZZLE, UNSOLVABLE } from '../support/boards.js';
import { at, SET_CELL, useServer } from '../support/server.js';

const api = useServer();
const CHECK = `query ($filter: PuzzleFilter, $level: CheckLevel, $givensOnly: Boolean, $first: Int, $after: String) {
  checkPuzzles(filter: $filter, level: $level, givensOnly: $givensOnly, first: $first, after: $after) {
    checked passed totalCount pageInfo { hasNextPage endCursor } failures { puzzleId name source reason message board { text } }
  }
}`;

async function allPages(variables) {
  const pages = [await api.ask(CHECK, variables)];
  while (pages.at(-1).pageInfo.hasNextPage)
    pages.push(await api.ask(CHECK, { ...variables, after: pages.at(-1).pageInfo.endCursor }));
  return pages;
}

test('an empty store passes', async () => {
  expect(await api.ask(CHECK)).toEqual({
    checked: 0,
    passed: 0,
    totalCount: 0,
    failures: [],
    pageInfo: { hasNextPage: false, endCursor: null },
  });
});

test("it checks the board as played, or with givensOnly leaves the player's entries out", async () => {
  const id = await api.create(PUZZLE, { name: 'Played' });
  await api.ask(SET_CELL, { id, ...at(0), value: 4 });
  expect((await api.ask(CHECK)).failures).toEqual([
    {
      puzzleId: id,
      name: 'Played',
      source: null,
      reason: 'CONFLICTS',
      message: '4 appears twice in row 1 (r1c1, r1c5).',
      board: { text: CONFLICTING },
    },
  ]);
  expect(await api.ask(CHECK, { givensOnly: true })).toMatchObject({ checked: 1, passed: 1 });
  expect(await api.ask(CHECK, { filter: { collection: 'other' } })).toMatchObject({ checked: 0, totalCount: 0 });
});

test('it trusts no stored status, and reports a damaged row without failing', async () => {
  const [edited, cut, mislabelled] = [await api.create(), await api.create(), await api.create()];
  await api.sql(`UPDATE "Puzzle" SET "board" = '${CONFLICTING}' WHERE "id" = '${edited}'`);
  await api.sql(`UPDATE "Puzzle" SET "board" = '12,"3' WHERE "id" = '${cut}'`);
  await api.sql(`UPDATE "Puzzle" SET "status" = 'INVALID' WHERE "id" = '${mislabelled}'`);
  expect(await api.ask(CHECK)).toMatchObject({
    checked: 3,
    passed: 1,
    failures: [
      { puzzleId: edited, reason: 'CONFLICTS' },
      {
        puzzleId: cut,
        reason: 'UNREADABLE',
        message: 'The stored row is damaged: its board is not 81 cells.',
        board: null,
      },
    ],
  });
});

test('pages end at `first` or at 1,000 failures, and together cover every puzzle once', async () => {
  const boards = Array.from({ length: 9000 }, (_, number) => numberedBoard(number));
  await api.import(boards.map((board, number) => (number % 6 === 5 ? put(board, 80, board[79]) : board)).join('\n'));
  const pages = await allPages();
  expect(pages.map(({ checked, failures, totalCount }) => [checked, failures.length, totalCount])).toEqual([
    [6000, 1000, 9000],
    [3000, 500, 9000],
  ]);
  expect(pages.flatMap(({ failures }) => failures.map(({ source }) => source))).toEqual(
    Array.from({ length: 1500 }, (_, at) => `line ${6 * at + 6}`),
  );
  expect((await allPages({ first: 4500 })).map(({ checked }) => checked)).toEqual([4500, 4500]);
  expect(await api.refusal(CHECK, { first: 1_000_001 })).toMatchObject({ code: 'LIMIT_EXCEEDED', limit: 1_000_000 });
});

test.each([
  ['too short', PUZZLE.slice(1)],
  ['81 other characters', 'x'.repeat(81)],
  ['81 bytes, but fewer characters', `é${PUZZLE.slice(2)}`],
])('among many unplayed puzzles, each level names just those that fail, when one has givens of %s', async (_, bad) => {
  const boards = [...copiesOf(PUZZLE, 1300)];
  [boards[0], boards[99], boards[100], boards[1299]] = [EMPTY, CONFLICTING, UNSOLVABLE, AMBIGUOUS];
  await api.import(boards.join('\n'));
  await api.sql(`UPDATE "Puzzle" SET "givens" = '${bad}', "board" = '${bad}' WHERE "source" = 'line 1101'`);
  await api.sql(`UPDATE "Puzzle" SET "board" = '${CONFLICTING}' WHERE "source" = 'line 150'`);
  const failuresAt = async (level) => {
    const pages = await allPages({ level });
    expect(pages.reduce((sum, { checked }) => sum + checked, 0)).toBe(1300);
    return pages.flatMap(({ failures }) => failures.map(({ source, reason }) => `${source} ${reason}`));
  };
  const [first, ...later] = ['line 100 CONFLICTS', 'line 150 CONFLICTS', 'line 1101 UNREADABLE'];
  const unsolvable = [first, 'line 101 NO_SOLUTION', ...later];
  expect(await failuresAt('VALID')).toEqual([first, ...later]);
  expect(await failuresAt('SOLVABLE')).toEqual(unsolvable);
  expect(await failuresAt('UNIQUE')).toEqual([
    'line 1 MULTIPLE_SOLUTIONS',
    ...unsolvable,
    'line 1300 MULTIPLE_SOLUTIONS',
  ]);
});

// From version 16, PostgreSQL may sort a query's rows to suit one aggregate, which would reorder the other lists.
test('pages keep the order of saving where the times of creation do not', async () => {
  await api.import([CONFLICTING, PUZZLE, put(CONFLICTING, 1, 5), AMBIGUOUS].join('\n'));
  const time = "'2001-01-01T00:00:00.000+00:00'";
  await api.sql(`UPDATE "Puzzle" SET "createdAt" = ${time}, "updatedAt" = ${time} WHERE "source" = 'line 3'`);
  const pages = await allPages({ first: 2 });
  expect(pages.map(({ checked, failures }) => [checked, ...failures.map(({ source }) => source)])).toEqual([
    [2, 'line 1'],
    [2, 'line 3'],
  ]);
});
