// The reader's entry points. README.md in this folder has an overview of its stages.

import { CELL_COUNT, EMPTY_BOARD, isBoard } from '../core/board.js';
import type { RulesInput } from '../core/rules/rules.js';
import { Pairing } from './pair/pairing.js';
import { PassedRules } from './passed-rules.js';
import { boardFromCharacters } from './read/cells.js';
import { startsWithLink } from './read/fpuzzles-link.js';
import { CLASSIC_SIZE, describeShape, type ExpectedSize } from './read/size.js';
import { found, isProblem, plural, toPiece, type Found, type Problem, type Reading } from './reading.js';
import { Containers, LINE_END } from './unwrap/containers.js';

/** One board is read in one go, so its text must be too short to delay anything. */
const ONE_BOARD = { characters: 20_000, lines: 300 };
/** With its rules, a board is far longer: as indented JSON, or as a link. */
const ONE_RULED_BOARD = { characters: 200_000, lines: 12_000 };

export const limitsOf = (text: string): typeof ONE_BOARD =>
  /^\ufeff?\s{0,20}\{/.test(text) || startsWithLink(text) ? ONE_RULED_BOARD : ONE_BOARD;

const NO_BOARD = 'There is no board here';

function noBoard(size: ExpectedSize): Reading {
  const { cells, rows, width } = describeShape(size);
  return {
    problem: `${NO_BOARD}; one is ${cells} cells on a line, ${rows} rows of ${width}, or a JSON list.`,
    line: 1,
  };
}

export const isNoBoard = (reading: Reading): boolean => isProblem(reading) && reading.problem.startsWith(NO_BOARD);

export interface ReaderOptions {
  /** For the boards that bring no rules of their own. */
  readonly rules?: RulesInput | null;
}

/** For text inside of other text. `depth` counts the strings or fields around it. */
interface Inside {
  readonly size: ExpectedSize;
  readonly depth: number;
}

/**
 * Reads puzzles from text in any supported form, as the text arrives. It goes by content alone, and gives every puzzle
 * in order: read, or with the reason why not.
 */
export class BoardReader {
  readonly #pairing = new Pairing();
  readonly #containers: Containers;
  readonly #size: ExpectedSize;

  /** @throws RulesError where the rules fit no board. */
  constructor({ rules }: ReaderOptions = {}, inside?: Inside) {
    const passed = rules ? PassedRules.parse(rules) : undefined;
    const { size, depth } = inside ?? { size: passed?.size ?? CLASSIC_SIZE, depth: 0 };
    this.#size = size;
    this.#containers = new Containers(
      (piece) => this.#pairing.add(passed ? toPiece(passed.applyTo(piece), piece.line, piece.role) : piece),
      (text, sizeOfText) => readInside(text, { size: sizeOfText, depth: depth + 1 }),
      size,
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
    return this.#pairing.isEmpty ? [noBoard(this.#size)] : this.#pairing.takeAll();
  }
}

/** Text is read in pieces of this size, so that no caller holds every reading of a large one. */
const PIECE_LENGTH = 8192;

/** The readings of a whole text, a batch at a time. */
export function* readBoards(text: string, rules?: RulesInput | null): Generator<Reading[]> {
  const reader = new BoardReader({ rules });
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield reader.push(text.slice(at, at + PIECE_LENGTH));
  yield reader.end();
}

/** Each level of text inside text is read once more, so without a limit time would grow faster than the text. */
const DEEPEST_TEXT = 2;

const PLAIN_BOARD = /^(?:[\d._*xX?-]+|[1-9 ]+)$/;
/** Alone, nine rows of dashes, spaces or commas can only be the empty board. */
const NINE_EMPTY_ROWS = /^( {9}|[-_*]{9}|[-_*](?: [-_*]){8}|[,;\t]{8})(?:(?:\r\n?|\n)\1){8}\s{0,2}$/;

type OnePuzzle = Found | (Problem & { line?: number });

/**
 * Reads text that must hold exactly one puzzle. Rules of its own must not differ from `rules`.
 * @throws RulesError where the rules fit no board.
 */
export function readOnePuzzle(text: string, rules?: RulesInput | null): OnePuzzle {
  const passed = rules ? PassedRules.parse(rules) : undefined;
  const puzzle = readPuzzleText(text, passed?.size ?? CLASSIC_SIZE);
  return passed ? passed.requireOf(puzzle) : puzzle;
}

/** Plain cells get default boxes and no constraint. */
export const readPuzzleText = (text: string, size: ExpectedSize): OnePuzzle => readInside(text, { size, depth: 0 });

function readInside(text: string, inside: Inside): OnePuzzle {
  if (isBoard(text)) return { board: text };
  if (text.length === CELL_COUNT && PLAIN_BOARD.test(text)) {
    return found(boardFromCharacters(text.replaceAll(' ', '.')));
  }
  if (NINE_EMPTY_ROWS.test(text)) return { board: EMPTY_BOARD };
  if (inside.depth > DEEPEST_TEXT)
    return { problem: 'The board is quoted too many times over; take it out of its strings.' };
  const { characters, lines } = limitsOf(text);
  if (text.length > characters || text.split(LINE_END, lines + 1).length > lines) {
    const size = `${plural(characters, 'character')} or ${plural(lines, 'line')}`;
    return { problem: `The text has over ${size}, which is too much for one board; import it as a file.`, line: 1 };
  }

  const reader = new BoardReader({}, inside);
  const readings = [...reader.push(text), ...reader.end()];
  if (readings.length === 1 || isProblem(readings[0])) return readings[0];
  const second = readings[1];
  return isProblem(second)
    ? second
    : { problem: 'A second board starts here, but only one is expected.', line: second.line };
}
