import { rulesOf } from '../core/board.js';
import { grade as judge } from '../core/grade.js';
import { findMistakes } from '../core/play.js';
import { positionsOn } from '../core/positions.js';
import type { Position } from '../core/rules/geometry.js';
import { findSolutions } from '../core/solver/solve.js';
import { isValid } from '../core/validator.js';
import { boardOrThrow, parseBoard, readAnswer, type BoardInput } from '../formats/parse-board.js';
import { isProblem } from '../formats/reading.js';
import { findWithin, readTimeLimit, type TimeLimit } from './time-limit.js';
import { toPublicBoard, type Board } from './with-rules.js';

export interface Grade {
  /** The answer keeps every filled cell of the puzzle, and is full and valid. */
  readonly correct: boolean;
  /** As it was read. Pass it to `validate` for its conflicts. */
  readonly answer: Board;
  /** The puzzle's filled cells that the answer changed or emptied. */
  readonly changedCells: readonly Position[];
  /** The answer's filled cells that the solution does not have. Null if the puzzle lacks a unique solution. */
  readonly wrongCells: readonly Position[] | null;
  readonly message: string;
}

/**
 * Judges an answer, read under the puzzle's rules. Any solution is correct, also where there are several.
 * @throws TimeLimitError
 */
export function grade(puzzle: BoardInput, answer: BoardInput, options?: TimeLimit): Grade {
  const milliseconds = readTimeLimit('grade', options);
  const givens = parseBoard(puzzle);
  const read = readAnswer(answer, rulesOf(givens));
  const board = boardOrThrow(
    isProblem(read) ? { ...read, problem: `The answer cannot be read. ${read.problem}` } : read,
  );
  const { correct, changedCells, message } = judge(givens, board);
  const solutions = isValid(givens)
    ? findWithin(milliseconds, 'the solution', (isOver) => findSolutions(givens, 2, isOver))
    : [];
  return {
    correct,
    answer: toPublicBoard(board),
    changedCells: positionsOn(board, changedCells),
    wrongCells: solutions.length === 1 ? positionsOn(board, findMistakes(board, solutions[0])) : null,
    message,
  };
}
