import { cellsOf } from '../core/board.js';
import { csvFormatRow } from 'd3-dsv';
import type { Rating } from '../core/reasoning/rate.js';
import { escapeFormula } from './names.js';
import { EXPORT_FORMAT, EXPORT_VERSION, type SavedPuzzle } from './saved-puzzle.js';
import { TITLE_MARK } from './unwrap/titles.js';
import { writeBoard } from './write-board.js';

export interface FileFormat {
  header?(rated: boolean): string;
  /** With its line end. The rating is null for a puzzle that has none, and undefined where none is wanted. */
  write(puzzle: SavedPuzzle, rating?: Rating | null): string;
}

export const RATING_COLUMNS = ['difficulty', 'score', 'technique'];

export const ratingFields = (rating: Rating | null): string[] =>
  rating ? [rating.difficulty, rating.score.toFixed(1), rating.technique] : ['', '', ''];

export const describeRating = (rating: Rating): string => ratingFields(rating).join(' ');

/** A CSV record in which no field can run as a formula. */
export function csvLine(fields: readonly (string | number | null | undefined)[]): string {
  return `${csvFormatRow(fields.map((field) => escapeFormula(String(field ?? ''))))}\n`;
}

/** Tells a spreadsheet that the file is UTF-8. */
export const csvHeader = (names: readonly string[]): string => `\ufeff${csvLine(names)}`;

/** The reader takes each of these back. */
export const FILE_FORMATS = {
  line: { write: ({ givens }, rating) => `${givens}${rating ? ` # ${describeRating(rating)}` : ''}\n` },
  grid: {
    write({ givens, name }, rating) {
      const lines = [name && TITLE_MARK + name, rating && `# ${describeRating(rating)}`, writeBoard(givens, 'GRID')];
      return `${lines.filter(Boolean).join('\n')}\n\n`;
    },
  },
  csv: {
    header: (rated) => csvHeader(['id', 'name', 'collection', 'puzzle', 'played', ...(rated ? RATING_COLUMNS : [])]),
    write: ({ id, name, collection, givens, board }, rating) =>
      csvLine([
        id,
        name,
        collection,
        boardField(cellsOf(givens)),
        boardField(cellsOf(board)),
        ...(rating === undefined ? [] : ratingFields(rating)),
      ]),
  },
  jsonl: {
    write: (puzzle, rating) =>
      `${JSON.stringify({ format: EXPORT_FORMAT, formatVersion: EXPORT_VERSION, ...puzzle, rating })}\n`,
  },
} satisfies Record<string, FileFormat>;

/** A spreadsheet would round a board of digits, with one dot at most, to a number. A space between its rows prevents that. */
export function boardField(board: string): string {
  return /^\d*\.?\d*$/.test(board) ? board.replace(/.{9}(?!$)/g, '$& ') : board;
}
