import { expect, test } from 'vitest';
import { put, PUZZLE, rowStrings, SOLUTION, transpose } from '../support/boards.js';
import { readAll } from '../support/layouts.js';

const [OTHER, OTHER_SOLUTION] = [PUZZLE, SOLUTION].map(transpose);
const WRONG = put(SOLUTION, 0, 1);
const SHORT = SOLUTION.slice(0, 72);
const grid = (board) => rowStrings(board).join('\n');
const pairs = (text, cut) =>
  readAll(text, cut).map(({ board, statedSolution, problem }) => problem ?? [board, statedSolution]);

/** In each of these, something says that the second board is the solution. */
const SAID = {
  'a title': (solution) => `Puzzle 1\n${grid(PUZZLE)}\n\nSolution 1\n${grid(solution)}`,
  'a title directly below': (solution) => `${grid(PUZZLE)}\nAnswer:\n${grid(solution)}`,
  'a comment': (solution) => `${grid(PUZZLE)}\n# Solution\n${grid(solution)}`,
  'a word on its line': (solution) => `Puzzle: ${PUZZLE}\nSolution: ${solution}`,
  'the same line': (solution) => `${PUZZLE},${solution}`,
  'a column': (solution) => `solutions,quizzes\n${solution},${PUZZLE}`,
  'a key': (solution) => JSON.stringify({ solution: rowStrings(solution), mission: PUZZLE }),
  'a list under a key': (solution) => JSON.stringify({ input: PUZZLE, solutions: [solution] }),
  'a variable': (solution) => `grid = "${PUZZLE}"\nsolved_grid = ${JSON.stringify(rowStrings(solution))}`,
};

test.each(Object.keys(SAID))('where %s says so, a right, wrong or short solution is kept', (name) => {
  for (const solution of [SOLUTION, WRONG, SHORT]) expect(pairs(SAID[name](solution))).toEqual([[PUZZLE, solution]]);
});

test.each([
  ['lines', (boards) => boards.join('\n')],
  ['grids', (boards) => boards.map(grid).join('\n\n')],
  [
    'grids side by side',
    (boards) =>
      rowStrings(boards[0])
        .map((row, at) => `${row}   ${rowStrings(boards[1])[at]}`)
        .join('\n'),
  ],
  ['a JSON pair', (boards) => JSON.stringify([boards])],
  ['other keys', ([start, end]) => JSON.stringify({ start, end })],
])('in %s, where nothing says so, a full board is the solution only if it solves the puzzle', (_, write) => {
  expect(pairs(write([PUZZLE, SOLUTION]))).toEqual([[PUZZLE, SOLUTION]]);
  expect(pairs(write([PUZZLE, WRONG]))).toEqual([
    [PUZZLE, undefined],
    [WRONG, undefined],
  ]);
});

test('answers at the back of a book go by number, or by their order', () => {
  const puzzles = `Puzzle 1\n${grid(PUZZLE)}\n\nPuzzle 2\n${grid(OTHER)}\n\n`;
  expect(pairs(`${puzzles}Solution 1\n${grid(WRONG)}\n\nSolution 2\n${grid(OTHER_SOLUTION)}`, 7)).toEqual([
    [PUZZLE, WRONG],
    [OTHER, OTHER_SOLUTION],
  ]);
  expect(pairs(`${puzzles}Solutions\n${grid(SOLUTION)}\n\n${grid(OTHER_SOLUTION)}`)).toEqual([
    [PUZZLE, SOLUTION],
    [OTHER, OTHER_SOLUTION],
  ]);
  expect(pairs(JSON.stringify({ puzzles: [PUZZLE, OTHER], solutions: [WRONG, SHORT] }))).toEqual([
    [PUZZLE, WRONG],
    [OTHER, SHORT],
  ]);
});

test.each([
  [
    'a second solution',
    `${PUZZLE},${SOLUTION}\n${SOLUTION}`,
    [
      [PUZZLE, SOLUTION],
      [SOLUTION, undefined],
    ],
  ],
  [
    'a puzzle column',
    `name,puzzle\na,${PUZZLE}\nb,${SOLUTION}`,
    [
      [PUZZLE, undefined],
      [SOLUTION, undefined],
    ],
  ],
  [
    'a marked name',
    `${grid(PUZZLE)}\n\n#Name: Solution\n${grid(SOLUTION)}`,
    [
      [PUZZLE, undefined],
      [SOLUTION, undefined],
    ],
  ],
  [
    'a title about solutions',
    `${grid(PUZZLE)}\n\nOne solution\n${grid(WRONG)}`,
    [
      [PUZZLE, undefined],
      [WRONG, undefined],
    ],
  ],
  ['a solution with no puzzle', `Solution\n${grid(SOLUTION)}`, [[SOLUTION, undefined]]],
  ['the board as played', `puzzle,played\n${PUZZLE},${SOLUTION}`, [[PUZZLE, undefined]]],
  ['a count of solutions', `puzzle,solutions\n${PUZZLE},1`, [[PUZZLE, undefined]]],
])('%s is no stated solution', (_, text, expected) => {
  expect(pairs(text)).toEqual(expected);
});
