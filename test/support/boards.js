// Example boards, and simple versions of the rules to check the fast ones against.

import fc from 'fast-check';

export const EMPTY = '.'.repeat(81);
/** Has one solution. */
export const PUZZLE = '..6.4..9.3..9.....9.8..3..5.4.3..9.1...7.4...1.3....2.5..1..2.8.....8..6.8..2.1..';
export const SOLUTION = '756841392324956817918273465845362971692714583173589624569137248231498756487625139';
/** Its hint is an XY-Wing of four links that rules out 3 in r1c1, then a hidden single. */
export const CHAINED = '.2689.4..9.8......1.7....98..295478...9.38.248.4..2539783415962495....17261..9.45';
/** The sixth step of its hint is three strong links, with a group in r2c5 and r2c6. */
export const GROUPED = '...4.93.55.71...8...3.8...1..6.482191.4.9.8568.96.17..9...1..6..628..197...9....8';
export const CONFLICTING = `4${PUZZLE.slice(1)}`;

export const put = (board, cell, digit) => board.slice(0, cell) + (digit || '.') + board.slice(cell + 1);
export const rowStrings = (board) => board.match(/.{9}/g);
/** Nine lists of nine strings, with a space for an empty cell. */
export const classic = (board) => rowStrings(board.replaceAll('.', ' ')).map((row) => [...row]);

/** Different valid boards, as many as needed. */
export function numberedBoard(number) {
  return [...SOLUTION]
    .map((digit, cell) => ((cell < 30 ? (number >> cell) & 1 : cell % 7 === 0) ? '.' : digit))
    .join('');
}

export function isValidPlainly(board) {
  const seen = new Set();
  return [...board].every((digit, cell) => {
    if (digit === '.') return true;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const keys = [`row ${row}`, `column ${column}`, `box ${Math.floor(row / 3)},${Math.floor(column / 3)}`];
    return keys.every((key) => !seen.has(`${digit} ${key}`) && seen.add(`${digit} ${key}`));
  });
}

export const transpose = (board) =>
  Array.from(board, (_, cell) => board[(cell % 9) * 9 + Math.floor(cell / 9)]).join('');
export const relabel = (board, digits) => board.replace(/\d/g, (digit) => digits[digit - 1]);

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
export const anyLabels = shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]);
const anyLines = fc
  .tuple(...Array(4).fill(shuffled([0, 1, 2])))
  .map(([bands, ...within]) => bands.flatMap((band, at) => within[at].map((line) => band * 3 + line)));

/** The board relabelled, with its rows and columns permuted, and perhaps transposed. */
export const anyCopyOf = (board) =>
  fc.tuple(anyLabels, anyLines, anyLines, fc.boolean()).map(([labels, rows, columns, flip]) => {
    const moved = rows.flatMap((row) => columns.map((column) => board[row * 9 + column])).join('');
    return relabel(flip ? transpose(moved) : moved, labels);
  });

const anyCell = fc.integer({ min: 0, max: 80 });

const anyValidBoard = fc
  .tuple(anyCopyOf(SOLUTION), fc.uniqueArray(anyCell, { maxLength: 70, size: 'max' }))
  .map(([board, cleared]) => cleared.reduce((each, cell) => put(each, cell, 0), board));

/** About half are invalid. */
export const anyBoard = fc
  .tuple(anyValidBoard, fc.array(fc.tuple(anyCell, fc.integer({ min: 1, max: 9 })), { maxLength: 2 }))
  .map(([board, writes]) => writes.reduce((each, [cell, digit]) => put(each, cell, digit), board));

/** Valid, with no solution: the first cell must be 7. */
export const UNSOLVABLE = put(PUZZLE, 0, 2);
/** Has three solutions. */
export const AMBIGUOUS = put(PUZZLE, 30, 0);
/** Sparse and unsolvable: three digits need the same two cells of the middle box, which no single cell shows. */
export const SPARSE_UNSOLVABLE = [
  '...1.....',
  '...2.....',
  '...3.....',
  '123......',
  '.........',
  '.........',
  '.....1...',
  '.....2...',
  '.....3...',
].join('');
