// The ways that people write boards down. Each grid layout turns a board into its nine row lines.

import { BoardReader } from '../../src/formats/board-reader.js';
import { classic, rowStrings } from './boards.js';

export function readAll(text, pieceLength = Infinity) {
  const reader = new BoardReader();
  const readings = [];
  for (let at = 0; at < text.length; at += pieceLength) readings.push(...reader.push(text.slice(at, at + pieceLength)));
  return [...readings, ...reader.end()];
}

/** Each board, or its problem as `line: message`. */
export const summarise = (text) => readAll(text).map(({ board, line, problem }) => board ?? `${line}: ${problem}`);

const threes = (cells) => [cells.slice(0, 3), cells.slice(3, 6), cells.slice(6)];
const boxed = (inside, between) => (cells) =>
  threes(cells)
    .map((box) => box.join(inside))
    .join(between);

/** `row` writes cells, `band` stands between bands, `frame` above and below, and `gap` between grids. */
export const GRID_LAYOUTS = {
  plain: { row: (cells) => cells.join('') },
  zeros: { empty: '0', row: (cells) => cells.join(''), gap: 'Grid 07' },
  crosses: { empty: 'x', row: (cells) => cells.join('') },
  dashes: { empty: '-', row: (cells) => cells.join('') },
  'dashes with rules': { empty: '-', row: boxed(' ', ' | '), band: '------+-------+------' },
  stars: { empty: '*', row: (cells) => cells.join(' ') },
  spaces: { empty: ' ', row: (cells) => cells.join('') },
  'spaced bands': { empty: '0', row: boxed(' ', '  '), band: '' },
  'simple sudoku': { row: boxed('', '|'), band: '-----------' },
  framed: {
    row: (cells) => `| ${boxed(' ', ' | ')(cells)} |`,
    band: '+-------+-------+-------+',
    frame: '+-------+-------+-------+',
  },
  'box drawing': {
    row: (cells) => `║ ${boxed(' ', ' │ ')(cells)} ║`,
    band: '╟───────┼───────┼───────╢',
    frame: '╔═══════╤═══════╤═══════╗',
  },
  'blank between bars': { empty: ' ', row: (cells) => `| ${cells.join(' | ')} |` },
  commas: { empty: '', row: (cells) => cells.join(',') },
  semicolons: { empty: '0', row: (cells) => cells.join(';'), gap: ';;;;;;;;' },
  tabs: { empty: '', row: (cells) => cells.join('\t') },
  quoted: { empty: '', row: (cells) => `"${cells.join('","')}"` },
  'python rows': { empty: '0', row: (cells) => `[${cells.join(', ')}]` },
};

export const cellsOf = (board, { empty = '.' }) =>
  rowStrings(board).map((row) => [...row].map((cell) => (cell === '.' ? empty : cell)));

export function writeRows(rows, { row, band, frame }) {
  const lines = threes(rows.map(row)).flatMap((lines, at) => (at > 0 && band !== undefined ? [band, ...lines] : lines));
  return (frame ? [frame, ...lines, frame] : lines).join('\n');
}

export const writeGrids = (grids, layout) =>
  `${grids.map((rows) => writeRows(rows, layout)).join(`\n${layout.gap ?? ''}\n`)}\n`;

const numbers = (board) => classic(board).map((row) => row.map(Number));

/** Each writes a whole file of boards. */
export const LIST_LAYOUTS = {
  lines: (boards) => boards.join('\n'),
  'lines with spaces as cells': (boards) => boards.map((board) => board.replaceAll('.', ' ')).join('\n'),
  'hash and rating': (boards) => boards.map((board) => `00a1b2c3d4e5 ${board.replaceAll('.', '0')}  1.2`).join('\n'),
  comments: (boards) => `# 17 of 2006-03-08, 123456789\n${boards.map((board) => `${board} #Hard 2`).join('\n')}`,
  colons: (boards) => boards.map((board) => `7:${board}:1`).join('\n'),
  csv: (boards) => `id,Puzzle,level\n${boards.map((board, at) => `${at},${board},"easy, 2"`).join('\n')}`,
  tsv: (boards) => `QUIZZES\tnote\n${boards.map((board) => `"${board}"\t`).join('\n')}`,
  'csv with spaces as cells': (boards) => boards.map((board) => `a;${board.replaceAll('.', ' ')};b`).join('\n'),
  'json strings': (boards) => JSON.stringify(boards, null, 2),
  'json lines': (boards) => boards.map((board) => JSON.stringify(classic(board))).join('\n'),
  'json objects': (boards) => boards.map((board) => JSON.stringify({ level: 1, puzzle: board })).join('\n'),
  'json grids': (boards) => JSON.stringify(boards.map(numbers), null, 1),
  'json rows': (boards) => JSON.stringify(boards.map(rowStrings)),
  python: (boards) =>
    boards
      .map((board) => `board = ${JSON.stringify(classic(board)).replaceAll('"', "'").replaceAll("' '", 'None')}`)
      .join('\n'),
  opensudoku: (boards) =>
    `<?xml version="1.0"?>\n<opensudoku>\n${boards.map((board) => `<game data="${board.replaceAll('.', '0')}"/>`).join('\n')}\n</opensudoku>`,
};
