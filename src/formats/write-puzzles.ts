import { csvFormatRow } from 'd3-dsv';
import { escapeFormula } from './names.js';
import { writeSavedPuzzle, type SavedPuzzle } from './saved-puzzle.js';
import { TITLE_MARK } from './titles.js';
import { writeBoard } from './write-board.js';

export interface FileFormat {
  readonly header?: string;
  /** With its line end. */
  write(puzzle: SavedPuzzle): string;
}

/** A CSV record in which no field can run as a formula. */
export function csvLine(fields: readonly (string | number | null | undefined)[]): string {
  return `${csvFormatRow(fields.map((field) => escapeFormula(String(field ?? ''))))}\n`;
}

/** Tells a spreadsheet that the file is UTF-8. */
export const csvHeader = (names: readonly string[]): string => `\ufeff${csvLine(names)}`;

/** The reader takes each of these back. */
export const FILE_FORMATS = {
  line: { write: ({ givens }) => `${givens}\n` },
  grid: {
    write: ({ givens, name }) => `${name === null ? '' : `${TITLE_MARK}${name}\n`}${writeBoard(givens, 'GRID')}\n\n`,
  },
  csv: {
    header: csvHeader(['id', 'name', 'collection', 'puzzle', 'played']),
    write: ({ id, name, collection, givens, board }) =>
      csvLine([id, name, collection, boardField(givens), boardField(board)]),
  },
  jsonl: { write: (puzzle) => `${writeSavedPuzzle(puzzle)}\n` },
} satisfies Record<string, FileFormat>;

/** A spreadsheet would round a board of digits, with one dot at most, to a number. A space between its rows prevents that. */
export function boardField(board: string): string {
  return /^\d*\.?\d*$/.test(board) ? board.replace(/.{9}(?!$)/g, '$& ') : board;
}
