// Text that must hold exactly one board: its limits, its shortest forms, and what is said of none or several.

import { CELL_COUNT, EMPTY_BOARD, isBoard } from '../core/board.js';
import { boardFromCharacters } from './read/cells.js';
import { startsWithLink } from './read/fpuzzles-link.js';
import { describeShape, type ExpectedSize } from './read/size.js';
import { found, isProblem, plural, type Found, type Problem, type Reading } from './reading.js';
import { LINE_END } from './unwrap/line-starts.js';

export type OnePuzzle = Found | (Problem & { line?: number });

/** One board is read in one go, so its text must be too short to delay anything. */
const ONE_BOARD = { characters: 20_000, lines: 300 };
/** With its rules, a board is far longer: as indented JSON, or as a link. */
const ONE_RULED_BOARD = { characters: 200_000, lines: 12_000 };

export const limitsOf = (text: string): typeof ONE_BOARD =>
  /^\ufeff?\s{0,20}\{/.test(text) || startsWithLink(text) ? ONE_RULED_BOARD : ONE_BOARD;

const NO_BOARD = 'There is no board here';

export function noBoard(size: ExpectedSize): Reading {
  const { cells, rows, width } = describeShape(size);
  return {
    problem: `${NO_BOARD}; one is ${cells} cells on a line, ${rows} rows of ${width}, or a JSON list.`,
    line: 1,
  };
}

export const isNoBoard = (reading: Reading): boolean => isProblem(reading) && reading.problem.startsWith(NO_BOARD);

const PLAIN_BOARD = /^(?:[\d._*xX?-]+|[1-9 ]+)$/;
/** Alone, nine rows of dashes, spaces or commas can only be the empty board. */
const NINE_EMPTY_ROWS = /^( {9}|[-_*]{9}|[-_*](?: [-_*]){8}|[,;\t]{8})(?:(?:\r\n?|\n)\1){8}\s{0,2}$/;

/** Undefined unless the text is a classic board's cells and nothing else. */
export function readBareText(text: string): OnePuzzle | undefined {
  if (isBoard(text)) return { board: text };
  if (text.length === CELL_COUNT && PLAIN_BOARD.test(text))
    return found(boardFromCharacters(text.replaceAll(' ', '.')));
  return NINE_EMPTY_ROWS.test(text) ? { board: EMPTY_BOARD } : undefined;
}

export function refuseLongText(text: string): OnePuzzle | undefined {
  const { characters, lines } = limitsOf(text);
  if (text.length <= characters && text.split(LINE_END, lines + 1).length <= lines) return undefined;
  const size = `${plural(characters, 'character')} or ${plural(lines, 'line')}`;
  return { problem: `The text has over ${size}, which is too much for one board; import it as a file.`, line: 1 };
}

/** There is at least one reading. */
export function onlyPuzzle(readings: readonly Reading[]): OnePuzzle {
  if (readings.length === 1 || isProblem(readings[0])) return readings[0];
  const second = readings[1];
  return isProblem(second)
    ? second
    : { problem: 'A second board starts here, but only one is expected.', line: second.line };
}
