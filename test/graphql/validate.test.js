import { expect, test } from 'vitest';
import { classic, CONFLICTING, PUZZLE, rowStrings, SOLUTION } from '../support/boards.js';
import { useServer } from '../support/server.js';

const api = useServer({ shared: true });
const MANY =
  'query ($boards: [BoardInput]!) { validateMany(boards: $boards) { board { valid } error { message line } } }';

test('validate answers with the conflicts as evidence', async () => {
  const query =
    'query ($board: BoardInput!) { validate(board: $board) { valid solved conflicts { unit index value cells { row column name } message } } }';
  expect(await api.ask(query, { board: classic(CONFLICTING) })).toEqual({
    valid: false,
    solved: false,
    conflicts: [
      {
        unit: 'ROW',
        index: 0,
        value: 4,
        cells: [
          { row: 0, column: 0, name: 'r1c1' },
          { row: 0, column: 4, name: 'r1c5' },
        ],
        message: '4 appears twice in row 1 (r1c1, r1c5).',
      },
    ],
  });
});

test('a board gives its cells, its texts and its candidates', async () => {
  const board = await api.ask(`{ validate(board: "${PUZZLE}") {
    filledCount rows line: text(format: null) grid: text(format: GRID) pretty: text(format: PRETTY) candidates { cell { name } values }
  } }`);
  expect(board.filledCount).toBe(PUZZLE.replaceAll('.', '').length);
  expect(board.rows[0]).toEqual([null, null, 6, null, 4, null, null, 9, null]);
  expect([board.line, board.grid]).toEqual([PUZZLE, rowStrings(PUZZLE).join('\n')]);
  expect(board.pretty.split('\n').slice(2, 4)).toEqual(['9.8|..3|..5', '-----------']);
  expect(board.candidates).toHaveLength(81 - board.filledCount);
  expect(board.candidates[0]).toEqual({ cell: { name: 'r1c1' }, values: [2, 7] });
});

test.each([
  ['the classic lists', JSON.stringify(classic(PUZZLE)), PUZZLE],
  ['numbers and null', JSON.stringify(classic(PUZZLE).map((row) => row.map((cell) => Number(cell) || null))), PUZZLE],
  ['a block string', `"""\n    ${rowStrings(PUZZLE).join('\n    ')}\n  """`, PUZZLE],
  ['81 unquoted digits', SOLUTION, SOLUTION],
  ['nine unquoted rows', `[${rowStrings(SOLUTION).join(' ')}]`, SOLUTION],
])('a board may be written in the query as %s', async (_, literal, text) => {
  expect(await api.ask(`{ validate(board: ${literal}) { text } }`)).toEqual({ text });
});

test('a list in the query may hold variables', async () => {
  const query = `query ($row: BoardInput) { validate(board: [$row, "${rowStrings(PUZZLE).slice(1).join('", "')}"]) { text } }`;
  expect(await api.ask(query, { row: rowStrings(PUZZLE)[0] })).toEqual({ text: PUZZLE });
});

test('a malformed board is refused with its line', async () => {
  expect(
    await api.refusal('query ($board: BoardInput!) { validate(board: $board) { valid } }', { board: `\n${PUZZLE}1` }),
  ).toEqual({
    code: 'MALFORMED_BOARD',
    message: 'Line 2: The board has 82 cells, but needs 81.',
    line: 2,
  });
});

test('a block string that trims a space-for-empty grid gets the cause', async () => {
  const rows = rowStrings(PUZZLE.replaceAll('.', ' ')).map((row) => row.trimEnd());
  expect((await api.refusal(`{ validate(board: """\n${rows.join('\n')}\n""") { valid } }`)).message).toContain(
    '""" strings trim',
  );
});

test('validateMany answers in order, and an unreadable board fails alone', async () => {
  expect(await api.ask(MANY, { boards: [PUZZLE, '12345678.', classic(CONFLICTING), null] })).toEqual([
    { board: { valid: true }, error: null },
    { board: null, error: { message: 'The board has 1 row, but needs 9.', line: 1 } },
    { board: { valid: false }, error: null },
    { board: null, error: { message: 'The board is null, but must be text or a list.', line: null } },
  ]);
});

test.each([[classic(PUZZLE)], [rowStrings(PUZZLE)]])(
  "validateMany says so when it is given one board's rows",
  async (boards) => {
    expect((await api.ask(MANY, { boards }))[0].error.message).toMatch(/^These are one board's nine rows/);
  },
);

test('validateMany takes 1,000 boards and no more', async () => {
  expect(await api.ask(MANY, { boards: Array(1000).fill(PUZZLE) })).toHaveLength(1000);
  expect(await api.refusal(MANY, { boards: Array(1001).fill(PUZZLE) })).toEqual({
    code: 'LIMIT_EXCEEDED',
    limit: 1000,
    message: 'boards has 1001 items, which is more than the limit of 1,000; send them in several requests.',
  });
});
