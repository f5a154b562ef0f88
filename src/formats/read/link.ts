// A link that holds its board. It is only read, and never fetched.

import { CELL_COUNT, EMPTY } from '../../core/board.js';
import { ALL_DIGITS } from '../../core/digit-set.js';
import { found, type Result } from '../reading.js';
import { boardFromCharacters } from './cells.js';
import { gameFromCells } from './game.js';

export const LINKS = /\b(?:https?:\/\/|www\.|[a-z\d-]{1,40}\.(?:com|org|app|net|coach)\/)[^\s"'<>()|;\t]+/gi;

const VARIANT_PAGE = /f-?puzzles|sudokupad|crackingthecryptic|killer|jigsaw|windoku|sudokux|colou?r|kenken|str8ts/i;
const BASE_62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Sudoku Exchange: each character is a digit, plus ten for each empty cell that follows it. */
function expand(packed: string): string {
  const values = Array.from(packed, (character) => BASE_62.indexOf(character));
  return values.map((value) => String(value % 10).padEnd(1 + Math.floor(value / 10), '0')).join('');
}

/** SudokuWiki: two base-36 characters a cell. 1 to 9 is a given, 10 to 18 an entry, and above that are notes. */
function unpack(packed: string): Result {
  if (packed.length !== 2 * CELL_COUNT) return { problem: 'The board in the link is cut short or too long.' };
  const values = (packed.match(/../g) ?? []).map((pair) => parseInt(pair, 36) % 1024);
  return gameFromCells(
    values.map((value) => {
      if (value > 18) return { value: EMPTY, isGiven: false, notes: (value - 18) & ALL_DIGITS };
      return { value: value > 9 ? value - 9 : value, isGiven: value <= 9 };
    }),
  );
}

/** Undefined for a link that holds nothing like a board. */
export function readLink(written: string): Result | undefined {
  const link = written.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const cells = link.split(/[/?&=#,:]/).filter((part) => /^[\d._*x-]{45,}$/.test(part) && /\d/.test(part));
  const page = link.replace(/[\w+/=.-]{60,}/g, (long) => long.slice(0, long.startsWith('www') ? 60 : 40));
  if (VARIANT_PAGE.test(page) && (cells.length > 0 || /[\w+/=]{60}/.test(link)))
    return { problem: 'The link is to a puzzle with rules beyond classic Sudoku, which are not read.' };

  const packed = /[?&]bd=S9B(\w+)/.exec(link)?.[1];
  if (packed !== undefined) return unpack(packed);
  if (cells.length > 0) {
    // A full stop after the link may end a sentence.
    const [board, solution] = cells.map((part) => (/^\d{81}\.$/.test(part) ? part.slice(0, -1) : part));
    const result = found(boardFromCharacters(board));
    return cells.length > 1 && /^[1-9]+$/.test(solution) ? { ...result, statedSolution: solution } : result;
  }
  const compact = /sudokuexchange.*[?&]s=([\dA-Za-x]+)/.exec(link.slice(0, 400))?.[1];
  if (compact !== undefined) return found(boardFromCharacters(expand(compact)));
  return /[?&]bd=\w{45}/.test(link)
    ? { problem: 'The board in the link is packed in a form that is not read.' }
    : undefined;
}

export const holdsLink = (text: string): boolean =>
  (text.match(LINKS) ?? []).some((link) => readLink(link) !== undefined);
