import { expect, test } from 'vitest';
import { parseBoard } from '../../src/formats/parse-board.js';
import { writeBoard } from '../../src/formats/write-board.js';
import { classic, EMPTY, PUZZLE, rowStrings } from '../support/boards.js';

test.each([' ', '', '.', '_', '-', '*', 'x', 'X', '0', 0, null])('%j is an empty cell in a list', (empty) => {
  const rows = classic(PUZZLE).map((row) =>
    row.map((cell, at) => (cell === ' ' ? empty : at % 2 ? cell : Number(cell))),
  );
  expect([rows, rows.flat(), JSON.stringify(rows), [rows]].map((input) => parseBoard(input))).toEqual(
    Array(4).fill(PUZZLE),
  );
});

test.each([PUZZLE, EMPTY])('spaces are not trimmed from %s', (board) => {
  const spaced = board.replaceAll('.', ' ');
  expect([spaced, rowStrings(spaced), rowStrings(spaced).join('\n')].map((input) => parseBoard(input))).toEqual([
    board,
    board,
    board,
  ]);
});

test.each(['LINE', 'GRID', 'PRETTY'])('what %s writes is read back', (format) => {
  expect([PUZZLE, EMPTY].map((board) => parseBoard(writeBoard(board, format)))).toEqual([PUZZLE, EMPTY]);
});

test.each([
  [`${PUZZLE}\n${PUZZLE}`, 'Line 2: A second board starts here, but only one is expected.', 2],
  [[PUZZLE, PUZZLE], 'This is a list of 2 boards, where one board is expected.'],
  [classic(PUZZLE).slice(1), 'The board has 8 rows, but needs 9.'],
  [classic(PUZZLE).with(2, [1, 2]), 'Row 3 has 2 cells, but needs 9.'],
  [classic(PUZZLE).with(2, null), 'Row 3 is null, but must be a list or a string.'],
  [classic(PUZZLE)[0], 'This is one row of nine cells, but a board needs 9 rows.'],
  [[...PUZZLE].with(10, 1.5), 'Cell r2c2 is 1.5, but a cell is a digit from 1 to 9, or empty such as "." or 0.'],
  [[...PUZZLE].with(10, [1]), 'Cell r2c2 is a list, but a cell is a digit from 1 to 9, or empty such as "." or 0.'],
  [
    5.3007e80,
    'The board was turned into the number 5.3007e+80, as spreadsheets and JSON do, which loses digits; save it as text.',
  ],
])('%j is refused with its cause', (input, message, line = undefined) => {
  expect(() => parseBoard(input)).toThrow(expect.objectContaining({ name: 'MalformedBoardError', message, line }));
});
