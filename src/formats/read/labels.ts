// Row and column labels around a grid. Only a whole run of labels is taken for one.

type Rows = readonly (readonly string[])[];

const RUNS = new Set(['123456789', '012345678', 'abcdefghi', 'abcdefghj', 'abcdefghk', '987654321']);

export function areLabels(cells: readonly string[]): boolean {
  const marks = cells.map((cell) => cell.toLowerCase().replace(/^(?:row|col|[rc])\W?(?=\d)|[.:)]$/g, ''));
  return cells.length === 9 && RUNS.has(marks.join(''));
}

/** A row of column labels, perhaps with an empty corner at either end. */
export const isLabelRow = (cells: readonly string[]): boolean =>
  areLabels(cells.filter((cell, at) => !(cells.length > 9 && (at === 0 || at === 10)) || /^[\da-z]$/i.test(cell)));

/** Drops a column of labels at the left, at the right or both, where nine cells remain. */
export function withoutRowLabels(rows: Rows): Rows {
  const width = rows[0].length;
  if (width < 10 || width > 11 || rows.some((cells) => cells.length !== width)) return rows;
  const hasLeft = areLabels(rows.map((cells) => cells[0]));
  const hasRight = width - Number(hasLeft) > 9 && areLabels(rows.map((cells) => cells[width - 1]));
  return rows.map((cells) => cells.slice(Number(hasLeft), width - Number(hasRight)));
}
