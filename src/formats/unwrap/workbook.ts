// An Excel workbook. Each sheet becomes CSV text, with a line for each row.

import { csvFormatRow } from 'd3-dsv';
import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { plural, type Problem } from '../reading.js';

export const MOST_WORKBOOK_BYTES = 100 * 1024 * 1024;
/** Counted from A1 to the farthest cell, since the library fills in all between. */
const MOST_CELLS = 10_000_000;

export interface Sheet {
  readonly name: string;
  readonly text: string;
}

export const WORKBOOK_TOO_LARGE: Problem = {
  problem: `The workbook is over ${MOST_WORKBOOK_BYTES / 1024 / 1024} MB when unpacked; save its sheets as CSV.`,
};

/** No part grows past the size that it declares, so the sum of those is a true limit. */
function unpack(bytes: Uint8Array): Unzipped | undefined {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.(?:xml|rels)$/.test(name) && (total += Math.max(size, originalSize)) <= MOST_WORKBOOK_BYTES,
  });
  return total > MOST_WORKBOOK_BYTES ? undefined : parts;
}

function countCells(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, row] of xml.matchAll(/(?:\br\s*=\s*["']|\bref\s*=\s*["'](?:\w+:)?)([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** A sheet does not store empty cells, so a grid whose last rows or columns are empty gets them back. */
function toCsv(rows: readonly (readonly unknown[])[]): string {
  const toText = (cell: unknown): string =>
    typeof cell === 'string' || typeof cell === 'number' ? String(cell) : cell instanceof Date ? 'a date' : '';
  const width = rows.at(0)?.length ?? 0;
  const isGrid = width > 1 && rows.every((row) => row.every((cell) => toText(cell).length <= 1));
  const padded = (length: number): undefined[] => Array.from({ length: isGrid ? Math.max(9, length) : length });
  return padded(rows.length)
    .map((_, row) => csvFormatRow(padded(width).map((__, column) => toText(rows.at(row)?.at(column)))))
    .join('\n');
}

export async function unwrapWorkbook(bytes: Uint8Array): Promise<Sheet[] | Problem> {
  try {
    const parts = unpack(bytes);
    if (!parts) return WORKBOOK_TOO_LARGE;
    if (!('xl/workbook.xml' in parts))
      return { problem: 'This zip archive is not an .xlsx workbook; unpack it, or save the sheet as .xlsx or CSV.' };
    const cells = Object.values(parts).reduce((sum, part) => sum + countCells(strFromU8(part, true)), 0);
    if (cells > MOST_CELLS)
      return { problem: `The workbook's sheets span over ${plural(MOST_CELLS, 'cell')}; save them as CSV.` };
    // Packed again without compression, so that the library reads only what was measured.
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, text: toCsv(data) }));
  } catch (error) {
    const reason = error instanceof Error ? error.message.slice(0, 100) : 'it cannot be read';
    return { problem: `The workbook is damaged: ${reason.replace(/\.?$/, '.')}` };
  }
}
