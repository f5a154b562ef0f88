import { expect, test } from 'vitest';
import { CONFLICTING, PUZZLE, rowStrings, SOLUTION, transpose } from '../support/boards.js';
import { cellsOf, GRID_LAYOUTS, readAll, writeRows } from '../support/layouts.js';

const OTHER = transpose(PUZZLE);
const SPACED = PUZZLE.replaceAll('.', ' ');
const grid = (board, layout = 'plain') => writeRows(cellsOf(board, GRID_LAYOUTS[layout]), GRID_LAYOUTS[layout]);
const outcomes = (text) => readAll(text).map(({ board }) => board ?? 'problem');

test.each([
  ...['o', '¤'].map((empty) => grid(PUZZLE).replaceAll('.', empty)),
  ...['NA', 'null'].map((empty) =>
    grid(PUZZLE, 'zeros')
      .replace(/(?<=.)(?=.)/g, ',')
      .replaceAll('0', empty),
  ),
  grid(PUZZLE, 'zeros').replace(/^/gm, 'Row 1: '),
  Array(16).fill('1A.B.CD.5E.FG.2.').join('\n'),
  Array(9).fill('---------').join('\n'),
  'Kids 1.3..4.2..1.3..4',
  `Easy ${SPACED.slice(1)}`,
  `${PUZZLE.slice(0, 20)},${SOLUTION}`,
])('beside a readable grid, this is still reported: %j', (text) => {
  expect(outcomes(`Grid 01\n${grid(OTHER)}\nGrid 02\n${text}`)).toEqual([OTHER, 'problem']);
});

test.each([
  ...['?', '·', '□'].map((empty) => grid(PUZZLE).replaceAll('.', empty)),
  `Easy ${SPACED}`,
  `${SPACED} easy`,
  `${SPACED} 1.2`,
  `${SPACED} ${SOLUTION}`,
  `${SOLUTION} ${SPACED}`,
  `${SPACED}|${SOLUTION}`,
  `${rowStrings(PUZZLE).join(' ')},${SOLUTION}`,
  `#1 ${PUZZLE}`,
  `no,puzzle\n#1,${PUZZLE}\nTotal,1`,
  `name,grid\nFoo,"${JSON.stringify(cellsOf(PUZZLE, { empty: 0 })).replaceAll('"', '')}"`,
  grid(PUZZLE).replace(/.+/g, '"$&"'),
  grid(PUZZLE, 'semicolons').replace(/\d/g, '$&.000000e+00'),
  `0,1,2,3,4,5,6,7,8\n${grid(PUZZLE, 'commas')}`,
  `|1|2|3|4|5|6|7|8|9|\n${'|---'.repeat(9)}|\n${grid(PUZZLE, 'blank between bars')}`,
  `Puzzle,1,,,,,,,\n${grid(PUZZLE, 'commas')}`,
  `1\n${grid(PUZZLE, 'spaces')}`,
  `<!-- mine -->\n${grid(PUZZLE)}`,
  `<!-- mine -->\n<opensudoku><Game data="${PUZZLE}"/></opensudoku>`,
])('this is the puzzle: %j', (text) => {
  expect(outcomes(text)).toEqual([PUZZLE]);
});

test.each([
  '1/50',
  '--- 1 ---',
  '20240105',
  '5/1/24',
  '3.5',
  'X',
  '12:34',
  'Easy, 1, 2, 3',
  'Use the digits 1 2 3 4 5 6 7 8 9',
])('%j is a title or a note', (text) => {
  expect(outcomes(`${text}\n${grid(PUZZLE)}\n${text}\n\n${text}\n${grid(OTHER)}\n${text}`)).toEqual([PUZZLE, OTHER]);
});

test.each([
  [`id,puzzle,note\n1,${PUZZLE},"hard\n2,${OTHER},"easy"\n3,${CONFLICTING},x`, ['problem', OTHER, CONFLICTING]],
  [`id,puzzle\n1,${PUZZLE}\n2,\n3,${OTHER}`, [PUZZLE, 'problem', OTHER]],
  [`puzzle,solution\n${PUZZLE},${SOLUTION}\n#NUM!,${SOLUTION}`, [PUZZLE, 'problem']],
  [`<opensudoku>\n<game data="${PUZZLE}"/>\ngame data="${OTHER}"/>\n</opensudoku>`, [PUZZLE, 'problem']],
  [`${grid(PUZZLE, 'simple sudoku')}\n${grid(OTHER, 'simple sudoku')}`, ['problem']],
  [`# 1\n${grid(PUZZLE).slice(0, 60)}\n# 2\n${grid(OTHER).slice(0, 30)}`, ['problem', 'problem']],
])('no board is lost or invented in %j', (text, expected) => {
  expect(outcomes(text)).toEqual(expected);
});
