import type { Board } from '../core/board.js';
import { boardFromCells, boardFromRows, isEmptySpelling, TRIMMED_ROWS } from './cells.js';
import { SPACE_FOR_EMPTY, type EmptyRow, type Row } from './grid-line.js';
import { found, isProblem, plural, type Problem, type Reading } from './reading.js';

export type PlacedRow = (Row | EmptyRow) & {
  readonly line: number;
  /** A rule follows this first row, so it may be a Markdown table's header. */
  aboveRule?: boolean;
};

export const isSure = (row: PlacedRow): boolean => row.kind === 'row';

/** Gives a test for whether `rows` write their empty cells as a doubtful row would. */
export function spellingsOf(rows: readonly PlacedRow[]): (row: PlacedRow) => boolean {
  const spellings = new Set<string>();
  if (!rows.every(isSure)) {
    for (const { cells, layout } of rows.filter(isSure)) {
      for (const cell of new Set(cells.filter(isEmptySpelling))) spellings.add(`${layout}/${cell}`);
    }
  }
  return (row) => isSure(row) || spellings.has(`${row.layout}/${row.cells[0]}`);
}

/** Reads the rows of one grid, at least one of them sure. */
export function readGrid(lines: readonly PlacedRow[]): Reading {
  const rows = chooseRows(lines.filter(spellingsOf(lines)));
  if ('problem' in rows) return rows;
  const result = checkSpaces(rows) ?? readRows(rows);
  return { ...found(result), line: rows[isProblem(result) ? (result.row ?? 0) : 0].line };
}

/** A row of 1 to 9 could be a real one, so it is a header only where a rule marks it so. */
function isColumnLabels({ cells, aboveRule }: PlacedRow): boolean {
  return cells.join() === '0,1,2,3,4,5,6,7,8' || (aboveRule === true && cells.join() === '1,2,3,4,5,6,7,8,9');
}

/** Keeps the doubtful rows that are needed to make nine. */
function chooseRows(lines: readonly PlacedRow[]): readonly PlacedRow[] | (Problem & { line: number }) {
  const sure = lines.filter(isSure);
  const doubtful = lines.filter((row) => !isSure(row));
  const needed = 9 - sure.length;
  if (needed === -1 && isColumnLabels(sure[0])) return sure.slice(1);
  if (needed <= 0) return sure;
  if (doubtful.length <= needed) return lines;
  if (lines.length === 10 && lines[0] === doubtful[0] && lines[0].aboveRule) return lines.slice(1);

  const first = lines.indexOf(doubtful[0]);
  const adjacent = lines[first + doubtful.length - 1] === doubtful.at(-1);
  if (adjacent) return [...lines.slice(0, first + needed), ...lines.slice(first + doubtful.length)];
  return {
    line: doubtful[0].line,
    problem:
      `The grid needs ${plural(needed, 'more row')}, and ${doubtful.length} lines from here on could each be an ` +
      'empty row or a gap; write the empty cells as "." or 0.',
  };
}

/** Spaces count as cells only where every row is exactly nine digits and spaces. */
function checkSpaces(rows: readonly PlacedRow[]): Problem | undefined {
  const usesSpaces =
    rows.some((row) => row.layout === SPACE_FOR_EMPTY) ||
    (rows.every(({ text }) => /^[1-9 ]{1,9}$/.test(text)) && rows.some(({ text }) => / {2}|\d\d | \d\d/.test(text)));
  if (!usesSpaces) return undefined;
  const row = rows.findIndex(({ text }) => !/^[1-9 ]{9}$/.test(text));
  if (row === -1) {
    return rows.length < 9 ? { problem: `The board has ${plural(rows.length, 'row')}. ${TRIMMED_ROWS}` } : undefined;
  }
  if (/[^1-9 ]/.test(rows[row].text)) {
    const spaced = rows.findIndex(({ layout }) => layout === SPACE_FOR_EMPTY);
    return { problem: `Row ${spaced + 1} has spaces where the other rows have cells; it needs 9 cells.`, row: spaced };
  }
  return { problem: `This row has ${plural(rows[row].text.length, 'character')}. ${TRIMMED_ROWS}`, row };
}

function readRows(rows: readonly PlacedRow[]): Board | Problem {
  if (rows.length === 1 && rows[0].cells.length > 13) return boardFromCells(rows[0].cells);
  const result = boardFromRows(withoutMargins(rows.map((row) => row.cells)));
  if (!isProblem(result) || result.row !== undefined || rows.length < 17) return result;
  return { problem: `${result.problem} Between two grids, put an empty line or a title.` };
}

/** A spreadsheet saves empty columns beside a grid. They go only where one choice of nine is possible. */
function withoutMargins(rows: readonly (readonly string[])[]): readonly (readonly string[])[] {
  const width = rows[0].length;
  if (width <= 9 || rows.length !== 9 || rows.some((cells) => cells.length !== width)) return rows;
  const used = rows[0].map((_, column) => rows.some((cells) => cells[column] !== ''));
  const earliest = Math.max(0, used.lastIndexOf(true) - 8);
  const latest = Math.min(used.indexOf(true), width - 9);
  return earliest === latest ? rows.map((cells) => cells.slice(earliest, earliest + 9)) : rows;
}
