// What a spreadsheet saves around a grid of any size: labels and empty columns.

import { widthOf } from './sized-grid.js';

type Rows = readonly (readonly string[])[];

function isRun(labels: readonly string[], first: number): boolean {
  return labels.every((label, at) => label === String(first + at));
}

const isLettered = (labels: readonly string[]): boolean =>
  labels.every((label, at) => label.toUpperCase() === String.fromCharCode(65 + at));

const areLabels = (labels: readonly string[]): boolean => isRun(labels, 0) || isRun(labels, 1) || isLettered(labels);

/** A spreadsheet or a data frame may number the columns, or the columns and the rows. */
function withoutLabels(rows: Rows): Rows {
  const [top, ...rest] = rows;
  if (rest.length < 4) return rows;
  const columns = top[0] === '' ? top.slice(1) : top;
  if (columns.length !== rest.length || !areLabels(columns)) return rows;
  if (widthOf(rest) === rest.length) return isRun(top, 0) || isLettered(top) ? rest : rows;
  return areLabels(rest.map((cells) => cells[0])) ? rest.map((cells) => cells.slice(1)) : rows;
}

/** Empty columns go only where one choice of those that stay is possible. */
export function withoutEmptyColumns(rows: Rows): Rows {
  const [size, width] = [rows.length, rows[0].length];
  if (size < 4 || width <= size || rows.some((cells) => cells.length !== width)) return rows;
  const used = rows[0].map((_, column) => rows.some((cells) => cells[column] !== ''));
  const earliest = Math.max(0, used.lastIndexOf(true) - size + 1);
  const latest = Math.min(used.indexOf(true), width - size);
  return earliest === latest ? rows.map((cells) => cells.slice(earliest, earliest + size)) : rows;
}

export const withoutMargins = (rows: Rows): Rows => withoutEmptyColumns(withoutLabels(rows));

/** An empty row and an empty column at its edges may belong to the grid, or lie around a smaller one. */
export function mayHaveMargins(rows: Rows): boolean {
  const hasEmptyRow = [0, -1].some((edge) => rows.at(edge)?.every((cell) => cell === ''));
  const hasEmptyColumn = [0, -1].some((edge) => rows.every((cells) => cells.at(edge) === ''));
  return hasEmptyRow && hasEmptyColumn && rows.some((cells) => cells.join('') !== '');
}
