import type { Board } from '../core/board.js';
import { readOnePuzzle } from './board-reader.js';
import { isList, isObject, isWholeBoard, readList, readValue } from './read/list.js';
import { describeProblem, isProblem, plural, type Problem, type Result } from './reading.js';
import { findPieces } from './unwrap/structure.js';

type CellInput = string | number | null;

/** Text in any supported form, nine lists of nine cells, nine row strings, or 81 cells. */
export type BoardInput = string | readonly CellInput[] | readonly (readonly CellInput[])[];

/** The input is not a 9×9 board. */
export class MalformedBoardError extends Error {
  override readonly name = 'MalformedBoardError';
  /** Where the input is text, its line, from 1. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export type BoardResult = Board | (Problem & { line?: number });

/** Like `parseBoard`, but returns the problem, for callers that go on to the next board. */
export function readBoardInput(input: unknown): BoardResult {
  if (typeof input === 'string') {
    const result = readOnePuzzle(input);
    return isProblem(result) ? { problem: result.problem, line: result.line ?? 1 } : result.board;
  }
  const value = isList(input) && input.length === 1 && isWholeBoard(input[0]) ? input[0] : input;
  const plain = isList(value) ? readList(value) : undefined;
  if (plain !== undefined && !isProblem(plain)) return plain;
  const result = holdsObjects(value) ? readNested(value) : readValue(value, readOnePuzzle);
  return isProblem(result) ? { problem: result.problem } : result.board;
}

const holdsObjects = (value: unknown): boolean => [value].flat(2).some(isObject);

function readNested(value: unknown): Result {
  const pieces = findPieces(value, { line: 1, isExpected: true, depth: 0, readOne: readOnePuzzle });
  if (pieces.length === 1) return pieces[0];
  return { problem: `This holds ${plural(pieces.length, 'board')}, where one board is expected.` };
}

export function parseBoard(input: unknown): Board {
  return boardOrThrow(readBoardInput(input));
}

export function boardOrThrow(result: BoardResult): Board {
  if (isProblem(result)) throw new MalformedBoardError(describeProblem(result), result.line);
  return result;
}
