import type { Board } from '../core/board.js';
import { readOneBoard } from './board-reader.js';
import { describeProblem, isProblem, type Problem } from './reading.js';
import { isWholeBoard, readValue } from './value.js';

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
  if (typeof input === 'string') return readOneBoard(input);
  const isListOfOne = Array.isArray(input) && input.length === 1 && isWholeBoard(input[0]);
  const result = readValue(isListOfOne ? input[0] : input, readOneBoard);
  return isProblem(result) ? { problem: result.problem } : result.board;
}

export function parseBoard(input: unknown): Board {
  return boardOrThrow(readBoardInput(input));
}

export function boardOrThrow(result: BoardResult): Board {
  if (isProblem(result)) throw new MalformedBoardError(describeProblem(result), result.line);
  return result;
}
