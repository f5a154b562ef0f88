// Grids that are printed beside each other, such as a puzzle and its solution.

type Rows = readonly (readonly string[])[];

const MOST_GRIDS = 4;

/** The rows of each grid, from the left. Undefined unless all rows divide alike into two grids or more. */
export function splitSideBySide(rows: Rows): Rows[] | undefined {
  const width = rows[0].length;
  if (rows.length !== 9 || rows.some((cells) => cells.length !== width)) return undefined;
  // A spreadsheet has empty columns between its grids.
  for (let gap = 0; gap <= 2; gap++) {
    const count = (width + gap) / (9 + gap);
    if (!Number.isInteger(count) || count < 2 || count > MOST_GRIDS) continue;
    const isGap = (column: number): boolean => column % (9 + gap) >= 9;
    if (rows.some((cells) => cells.some((cell, column) => isGap(column) && cell !== ''))) continue;
    return Array.from({ length: count }, (_, at) => rows.map((cells) => cells.slice(at * (9 + gap)).slice(0, 9)));
  }
  return undefined;
}
