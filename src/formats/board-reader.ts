import { CELL_COUNT, EMPTY_BOARD, isBoard, type Board } from '../core/board.js';
import { findBoardOnLine } from './board-line.js';
import { boardFromCharacters } from './cells.js';
import { LineReader } from './line-reader.js';
import { findListStart, ListScanner } from './list-scanner.js';
import { OpenSudokuReader, startsXml } from './open-sudoku.js';
import { isProblem, plural, type Problem, type Reading } from './reading.js';

/** Only JSON and XML have longer lines, and those are read piece by piece. */
const LONGEST_LINE = 10_000;
/** One board is read in one go, so its text must be too short to hold anything up. */
export const ONE_BOARD = { characters: 20_000, lines: 300 };
const LINE_END = /\r\n|\r|\n/;

/**
 * Reads boards from text in any supported form, as the text arrives. It goes by content alone, holds
 * a bounded amount of it, and gives every board in order: read, or with the reason why not.
 */
export class BoardReader {
  #readings: Reading[] = [];
  #count = 0;
  #line = 1;
  #partial = '';
  #afterReturn = false;
  /** Part of the current line has been dealt with already. */
  #midLine = false;
  #isBinary = false;
  #list: ListScanner | undefined;
  #xml: OpenSudokuReader | undefined;
  readonly #lines = new LineReader((reading) => {
    this.#emit(reading);
  }, readOneBoard);

  /** Takes the next piece of text, cut anywhere, and returns the boards that are now certain. */
  push(text: string): Reading[] {
    if (text === '') return [];
    const pieces = (this.#afterReturn && text.startsWith('\n') ? text.slice(1) : text).split(LINE_END);
    this.#afterReturn = text.endsWith('\r');
    for (let at = 0; at < pieces.length; at++) {
      this.#partial += pieces[at];
      if (at < pieces.length - 1) this.#endLine();
    }
    if (this.#partial.length > LONGEST_LINE) this.#takePartial();
    return this.#take();
  }

  /** `cutShort` says why the text broke off, where it did. */
  end(cutShort?: string): Reading[] {
    if (cutShort !== undefined) this.#lines.add({ problem: cutShort, line: this.#line });
    else if (this.#partial !== '') this.#endLine();
    this.#abandonList();
    this.#xml?.end();
    this.#lines.end();
    if (this.#count === 0) {
      this.#emit({
        problem: 'There is no board here; one is 81 cells on a line, nine rows of nine, or a JSON list.',
        line: 1,
      });
    }
    return this.#take();
  }

  #emit(reading: Reading): void {
    this.#readings.push(reading);
    this.#count++;
  }

  #take(): Reading[] {
    const readings = this.#readings;
    this.#readings = [];
    return readings;
  }

  #endLine(): void {
    this.#takePartial();
    this.#list?.endLine();
    this.#xml?.push('\n', this.#line);
    this.#midLine = false;
    this.#line++;
  }

  #takePartial(): void {
    // Files that were joined end to end have a byte-order mark in the middle.
    const text = this.#partial.startsWith('\ufeff') ? this.#partial.slice(1) : this.#partial;
    this.#partial = '';
    if (!this.#isBinary) this.#read(text);
    this.#midLine = true;
  }

  #read(text: string): void {
    const line = this.#line;
    // The usual line of a large file, which none of the tests below would stop.
    if (!this.#xml && !this.#list && !this.#midLine && isBoard(text)) {
      this.#lines.push(text, line);
      return;
    }
    if (looksBinary(text)) {
      this.#isBinary = true;
      this.#list = this.#xml = undefined;
      this.#lines.add({
        problem: 'This is a binary file, or UTF-16 with no byte-order mark; save it as text or CSV.',
        line,
      });
      return;
    }
    if (!this.#xml && !this.#list && !this.#midLine && startsXml(text)) {
      this.#lines.end();
      this.#xml = new OpenSudokuReader((reading) => {
        this.#emit(reading);
      });
    }
    if (!this.#midLine && this.#list?.isFollowedBy(text)) this.#abandonList();

    if (this.#xml) this.#xml.push(text, line);
    else if (this.#list || (!this.#lines.inRecord && findListStart(text) !== undefined)) this.#readLists(text);
    else if (this.#midLine) return;
    else if (text.length <= LONGEST_LINE) this.#lines.push(text, line);
    else
      this.#lines.add({
        problem: `The line has over ${plural(LONGEST_LINE, 'character')}; put each board on its own line.`,
        line,
      });
  }

  #readLists(text: string): void {
    for (let rest: string | undefined = text; rest !== undefined;) {
      if (!this.#list) {
        const start = /^[\s,;]*(?=[[{])/.exec(rest)?.[0].length ?? findListStart(rest);
        if (start === undefined) {
          if (rest.length > LONGEST_LINE || findBoardOnLine(rest) !== undefined) {
            this.#lines.add({
              problem: 'More follows the list on this line; put each board on its own line.',
              line: this.#line,
            });
          }
          return;
        }
        rest = rest.slice(start);
        this.#list = new ListScanner(rest, this.#line, this.#lines.add.bind(this.#lines), readOneBoard);
      }
      rest = this.#list.push(rest, this.#line);
      if (rest !== undefined) this.#list = undefined;
    }
  }

  #abandonList(): void {
    this.#list?.abandon();
    this.#list = undefined;
  }
}

function looksBinary(text: string): boolean {
  const controls = text.match(/[^\P{Cc}\t\f\x7f-\x9f]/gu);
  return controls !== null && (controls.length > 8 || controls.includes('\0'));
}

/** Text is read in pieces of this size, so that no caller holds every reading of a large one. */
const PIECE_LENGTH = 8192;

/** The readings of a whole text, a batch at a time. */
export function* readBoards(text: string): Generator<Reading[]> {
  const reader = new BoardReader();
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield reader.push(text.slice(at, at + PIECE_LENGTH));
  yield reader.end();
}

/** Reads text that must hold exactly one board. */
export function readOneBoard(text: string): Board | (Problem & { line: number }) {
  if (isBoard(text)) return text;
  if (text.length === CELL_COUNT && /^(?:[\d._*xX-]+|[1-9 ]+)$/.test(text)) {
    return boardFromCharacters(text.replaceAll(' ', '.')) as Board;
  }
  // Alone, nine rows of dashes, spaces or commas can only be the empty board.
  if (/^( {9}|[-_*]{9}|[-_*](?: [-_*]){8}|[,;\t]{8})(?:(?:\r\n?|\n)\1){8}\s{0,2}$/.test(text)) return EMPTY_BOARD;
  if (text.length > ONE_BOARD.characters || text.split(LINE_END, ONE_BOARD.lines + 1).length > ONE_BOARD.lines) {
    const size = `${plural(ONE_BOARD.characters, 'character')} or ${plural(ONE_BOARD.lines, 'line')}`;
    return { problem: `The text has over ${size}, which is too much for one board; import it as a file.`, line: 1 };
  }

  let board: Board | undefined;
  for (const readings of readBoards(text)) {
    for (const reading of readings) {
      if (isProblem(reading)) return reading;
      if (board) return { problem: 'A second board starts here, but only one is expected.', line: reading.line };
      board = reading.board;
    }
  }
  if (!board) throw new Error('The reader gave neither a board nor a problem.');
  return board;
}
