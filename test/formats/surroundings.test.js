// What stands around a board in real files: source code, labels, other keys and other rows.

import { expect, test } from 'vitest';
import { quotedOverAndOver } from '../../bench/awkward-texts.js';
import { put, PUZZLE, rowStrings, SOLUTION, transpose } from '../support/boards.js';
import { cellsOf, readAll, summarise } from '../support/layouts.js';

const OTHER = transpose(PUZZLE);
const ZEROS = PUZZLE.replaceAll('.', '0');
const PLAYED = put(PUZZLE, 0, 7);
const WRONG = put(SOLUTION, 0, 1);
const json = JSON.stringify;
const grid = (board) => rowStrings(board).join('\n');
const numbers = (board) => cellsOf(board, { empty: '0' }).map((row) => row.map(Number));
const eachRow = (empty, write) => cellsOf(PUZZLE, { empty }).map(write).join('\n');
const framed = (cells) => `| ${cells.join(' ').replace(/^(.{6})(.{6})/, '$1| $2| ')} |`;
const LETTERS = 'ABCDEFGHI';

test.each(
  Object.entries({
    'calls and other lists': `def show(self, board):\n  draw(1, 2)\n  digits = [1,2,3,4,5,6,7,8,9]\n  x = '123456789'\n[]\ng = ${json(numbers(PUZZLE))}`,
    'a call with other arguments': `check("easy", ${json(numbers(PUZZLE))})`,
    'a Python session': `>>> check([\n${eachRow('0', (cells) => `...  [${cells}],`)}\n... ])`,
    'a text block in a class': `class A\n{\n  Clues C { get; } = Parse("""\n${grid(PUZZLE)}\n  """);\n}`,
    'labels beside a frame with blanks': `    1 2 3   4 5 6   7 8 9\n${eachRow(' ', (cells, at) => `${LETTERS[at]} ${framed(cells)}`)}`,
    'labels at the right and below': `${eachRow('.', (cells, at) => `${framed(cells)} ${LETTERS[at]}`)}\n  1 2 3   4 5 6   7 8 9`,
    'bold labels': eachRow(' ', (cells, at) => `| **${LETTERS[at]}** | ${cells.join(' | ')} |`),
    'a map of rows': json(Object.fromEntries(numbers(PUZZLE).map((row, at) => [`row${at + 1}`, row]))),
    'an object for each row': json(numbers(PUZZLE).map((values, index) => ({ index, values }))),
    'null for an empty cell object': json(numbers(PUZZLE).map((row) => row.map((value) => (value ? { value } : null)))),
    'everyday words as keys': json({ grid: PUZZLE, ratio: 0.4, showCages: true }),
    'a link to a file': `https://example.org/sudoku-${ZEROS}.html?color=1`,
    'a packed board with no link': `S9B${ZEROS.replace(/./g, '0$&')}`,
    'units and summaries': `id,puzzle,time\nno,digits,seconds\n1,${PUZZLE},3\nMax,,3\n,1 puzzles,3`,
    'an indented line, wrapped unevenly': `  ${PUZZLE.slice(0, 40)}\n  ${PUZZLE.slice(40)}`,
  }),
)('the board is found with %s', (_, text) => {
  expect(summarise(text)).toEqual([PUZZLE]);
});

test('source code names no board', () => {
  expect(readAll(`A solver\nfrom a import b\ng = ${json(numbers(PUZZLE))}`)[0].name).toBeUndefined();
});

const cellObjects = [...PLAYED].map((value, cell) => ({
  value,
  is_original: PUZZLE[cell] !== '.',
  notes: cell === 1 ? [1, 5] : [],
  solution: SOLUTION[cell],
}));
const packed = [...PLAYED].map((digit, cell) => {
  const bits = digit === '.' ? (cell === 1 ? 0b100010 : 0) : (1 << digit) + Number(cell > 0);
  return bits.toString(32).padStart(2, '0');
});
const play = { board: PLAYED, notes: { 1: [1, 5] } };
const marks = [...PUZZLE].map((digit, cell) => (digit === '.' ? ['*15', '{15}', '15#', '15'][cell % 4] : digit));

test.each(
  Object.entries({
    'cell objects': [json(cellObjects), { play, statedSolution: SOLUTION }],
    'a key for the givens': [
      json({ board: PLAYED, original: PUZZLE, notes: cellObjects.map(({ notes }) => notes) }),
      { play },
    ],
    "SudokuWiki's older links": [`https://www.sudokuwiki.org/sudoku.htm?bd=${packed.join('')}`, { play }],
    'pencil marks with signs, on one line': [marks.join(' '), { play: { notes: { 0: [1, 5], 1: [1, 5] } } }],
    'a link with the solution first': [`https://example.org/?s=${SOLUTION}&p=${ZEROS}`, { statedSolution: SOLUTION }],
    'a sentence as the title': [`${grid(PUZZLE)}\nThe solution is:\n${grid(WRONG)}`, { statedSolution: WRONG }],
  }),
)('what stands beside the puzzle is kept from %s', (_, [text, beside]) => {
  expect(readAll(text)).toMatchObject([{ board: PUZZLE, ...beside }]);
});

test('a full board that solves every level of a reply is the solution of each', () => {
  expect(readAll(json({ data: SOLUTION, easy: PLAYED, hard: PUZZLE }))).toMatchObject([
    { board: PLAYED, name: 'easy', statedSolution: SOLUTION },
    { board: PUZZLE, name: 'hard', statedSolution: SOLUTION },
  ]);
});

test.each([
  { meta: { type: 'killer' }, data: { grid: SOLUTION } },
  { puzzle: SOLUTION, extra: { cages: [{ sum: 3 }] } },
  { grid: SOLUTION, thermoLines: [[1, 2]] },
  { cages: [{ sum: 3 }], solution: SOLUTION },
])('rules are an error in %j', (record) => {
  expect(summarise(json(record))).toEqual([expect.stringContaining('rules beyond classic Sudoku')]);
});

test.each([
  ['a count of solutions', `${PUZZLE}\nSolutions: 1\n${OTHER.slice(1)}`, /^3: The board has 80 cells/],
  ['a stray bracket', `${PUZZLE}\ng = ${json(numbers(OTHER)).replace(/^.{24}/, '$&]]')}`, /^2: More follows the list/],
  ['a name like a total', `name,puzzle,time\nA,${PUZZLE},1\nCount Dracula,,2`, /^3: The "puzzle" column is empty/],
])('%s hides no damaged puzzle', (_, text, problem) => {
  expect(summarise(text)).toEqual([PUZZLE, expect.stringMatching(problem)]);
});

test('a line of JSON keeps a key that comes twice, and a board that is written as a number', () => {
  expect(summarise(`{"a":"${PUZZLE}","a":"${OTHER}"}\n{"a":${PLAYED.replaceAll('.', '0')}}`)).toEqual([
    PUZZLE,
    OTHER,
    PLAYED,
  ]);
});

// Without a limit, each level would double the work.
test('text is read inside two strings, and no deeper', () => {
  const quoted = (times) => (times === 0 ? grid(PUZZLE) : json({ puzzle: quoted(times - 1) }));
  expect(summarise(quoted(2))).toEqual([PUZZLE]);
  expect(summarise(quoted(3))).toEqual([expect.stringMatching(/^1: /)]);
  expect(summarise(quotedOverAndOver(9000))).toEqual([expect.stringContaining('quoted too many times over')]);
});
