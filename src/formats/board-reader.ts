// The reader's entry points. README.md in this folder has an overview of its stages.

import { CELL_COUNT, EMPTY_BOARD, isBoard } from '../core/board.js';
import { Pairing } from './pair/pairing.js';
import { boardFromCharacters } from './read/cells.js';
import { found, isProblem, plural, type Found, type Problem, type Reading } from './reading.js';
import { Containers, LINE_END } from './unwrap/containers.js';

/** One board is read in one go, so its text must be too short to delay anything. */
export const ONE_BOARD = { characters: 20_000, lines: 300 };

export const NO_BOARD: Reading = {
  problem: 'There is no board here; one is 81 cells on a line, nine rows of nine, or a JSON list.',
  line: 1,
};

/**
 * Reads puzzles from text in any supported form, as the text arrives. It goes by content alone, and gives every puzzle
 * in order: read, or with the reason why not.
 */
export class BoardReader {
  readonly #pairing = new Pairing();
  readonly #containers: Containers;

  /** `depth` counts the strings or fields that this text is inside of. */
  constructor(depth = 0) {
    this.#containers = new Containers(
      (piece) => this.#pairing.add(piece),
      (text) => readInside(text, depth + 1),
    );
  }

  /** Takes the next piece of text, cut anywhere, and returns the puzzles that are now certain. */
  push(text: string): Reading[] {
    this.#containers.push(text);
    return this.#pairing.take();
  }

  /** `cutShort` says why the text broke off, where it did. */
  end(cutShort?: string): Reading[] {
    this.#containers.end(cutShort);
    return this.#pairing.isEmpty ? [NO_BOARD] : this.#pairing.takeAll();
  }
}

/** Text is read in pieces of this size, so that no caller holds every reading of a large one. */
const PIECE_LENGTH = 8192;

/** The readings of a whole text, a batch at a time. */
export function* readBoards(text: string): Generator<Reading[]> {
  const reader = new BoardReader();
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield reader.push(text.slice(at, at + PIECE_LENGTH));
  yield reader.end();
}

/** Each level of text inside text is read once more, so without a limit time would grow faster than the text. */
const DEEPEST_TEXT = 2;

const PLAIN_BOARD = /^(?:[\d._*xX?-]+|[1-9 ]+)$/;
/** Alone, nine rows of dashes, spaces or commas can only be the empty board. */
const NINE_EMPTY_ROWS = /^( {9}|[-_*]{9}|[-_*](?: [-_*]){8}|[,;\t]{8})(?:(?:\r\n?|\n)\1){8}\s{0,2}$/;

type OnePuzzle = Found | (Problem & { line?: number });

/** Reads text that must hold exactly one puzzle. */
export const readOnePuzzle = (text: string): OnePuzzle => readInside(text, 0);

function readInside(text: string, depth: number): OnePuzzle {
  if (isBoard(text)) return { board: text };
  if (text.length === CELL_COUNT && PLAIN_BOARD.test(text)) {
    return found(boardFromCharacters(text.replaceAll(' ', '.')));
  }
  if (NINE_EMPTY_ROWS.test(text)) return { board: EMPTY_BOARD };
  if (depth > DEEPEST_TEXT) return { problem: 'The board is quoted too many times over; take it out of its strings.' };
  if (text.length > ONE_BOARD.characters || text.split(LINE_END, ONE_BOARD.lines + 1).length > ONE_BOARD.lines) {
    const size = `${plural(ONE_BOARD.characters, 'character')} or ${plural(ONE_BOARD.lines, 'line')}`;
    return { problem: `The text has over ${size}, which is too much for one board; import it as a file.`, line: 1 };
  }

  const reader = new BoardReader(depth);
  const readings = [...reader.push(text), ...reader.end()];
  if (readings.length === 1 || isProblem(readings[0])) return readings[0];
  const second = readings[1];
  return isProblem(second)
    ? second
    : { problem: 'A second board starts here, but only one is expected.', line: second.line };
}
