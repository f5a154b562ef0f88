export const SOLUTION = '756841392324956817918273465845362971692714583173589624569137248231498756487625139';

/** Different valid boards with about 30 digits each, the same in every run. */
export function* validBoards(count) {
  const random = seededRandom();
  for (let made = 0; made < count; made++) {
    const shift = Math.floor(random() * 9);
    const codes = Array.from(SOLUTION, (digit) => (random() < 0.37 ? 49 + ((Number(digit) + shift) % 9) : 46));
    yield String.fromCharCode(...codes);
  }
}

/** Nine lists of nine strings, with a space for an empty cell. */
export const toRows = (board) =>
  board
    .replaceAll('.', ' ')
    .match(/.{9}/g)
    .map((row) => [...row]);

/** The textbook validator: a set for each row, column and box. It reads a line or nine lists as they are. */
export function isValidByHashSet(board) {
  const isLine = typeof board === 'string';
  const empty = isLine ? '.' : ' ';
  const sets = () => Array.from({ length: 9 }, () => new Set());
  const [inRow, inColumn, inBox] = [sets(), sets(), sets()];
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const digit = isLine ? board[9 * row + column] : board[row][column];
      if (digit === empty) continue;
      const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
      if (inRow[row].has(digit) || inColumn[column].has(digit) || inBox[box].has(digit)) return false;
      inRow[row].add(digit);
      inColumn[column].add(digit);
      inBox[box].add(digit);
    }
  }
  return true;
}

export const PUZZLE = '..6.4..9.3..9.....9.8..3..5.4.3..9.1...7.4...1.3....2.5..1..2.8.....8..6.8..2.1..';

/** The board relabelled, with its rows and columns permuted, and perhaps transposed. */
export function* copiesOf(board, count) {
  const random = seededRandom();
  const shuffle = (items) => shuffled(items, random);
  const lines = () => shuffle([0, 3, 6]).flatMap((band) => shuffle([band, band + 1, band + 2]));
  for (let made = 0; made < count; made++) {
    const [rows, columns, labels, flip] = [lines(), lines(), shuffle([...'123456789']), random() < 0.5];
    let copy = '';
    for (const row of rows)
      for (const column of columns) copy += labels[board[flip ? column * 9 + row : row * 9 + column] - 1] ?? '.';
    yield Buffer.from(copy).toString();
  }
}

/** Each has one solution. */
export const differentPuzzles = (count) => [...new Set(copiesOf(PUZZLE, count + 1000))].slice(0, count);

export function seededRandom(state = 81) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const shuffled = (items, random = seededRandom()) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);
