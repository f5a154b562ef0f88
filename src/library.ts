import { isFull } from './core/board.js';
import { findConflicts, isValid, type Conflict } from './core/validator.js';
import { parseBoard, type BoardInput } from './formats/parse-board.js';

export { MalformedBoardError } from './formats/parse-board.js';
export type { BoardInput, Conflict };

export interface Validation {
  readonly valid: boolean;
  /** Valid and full. */
  readonly solved: boolean;
  readonly conflicts: readonly Conflict[];
}

/**
 * Whether no filled cell repeats a digit in its row, column or box.
 * @throws MalformedBoardError where the input is not a 9×9 board.
 */
export function isValidSudoku(board: BoardInput): boolean {
  return isValid(parseBoard(board));
}

/**
 * The verdict with its evidence.
 * @throws MalformedBoardError where the input is not a 9×9 board.
 */
export function validate(board: BoardInput): Validation {
  const parsed = parseBoard(board);
  const conflicts = findConflicts(parsed);
  const valid = conflicts.length === 0;
  return { valid, solved: valid && isFull(parsed), conflicts };
}
