const SOLUTION = '756841392324956817918273465845362971692714583173589624569137248231498756487625139';

/** Different valid boards with about 30 digits each, the same in every run. */
export function* validBoards(count) {
  let state = 81;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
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

/** The textbook validator: a set for each row, column and box. */
export function isValidByHashSet(rows) {
  const sets = () => Array.from({ length: 9 }, () => new Set());
  const [inRow, inColumn, inBox] = [sets(), sets(), sets()];
  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const digit = rows[row][column];
      if (digit === ' ') continue;
      const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
      if (inRow[row].has(digit) || inColumn[column].has(digit) || inBox[box].has(digit)) return false;
      inRow[row].add(digit);
      inColumn[column].add(digit);
      inBox[box].add(digit);
    }
  }
  return true;
}
