import { isBoard } from '../core/board.js';
import { isValid } from '../core/validator.js';
import { readBasicInput } from '../formats/basic/input.js';
import { boardOrThrow, toBoardResult, type BoardInput } from '../formats/parse-board.js';
import { refuseRulesArgument } from './options.js';

/**
 * Whether no filled cell repeats a digit in its row, column or box, or breaks a constraint. To bundle small, it reads
 * the common forms and the library's own boards, but no links or source code: `validate` reads those.
 * @throws MalformedBoardError where the input is not a board in such a form.
 */
export function isValidSudoku(board: BoardInput): boolean;
export function isValidSudoku(board: BoardInput, second?: unknown): boolean {
  refuseRulesArgument('isValidSudoku', second);
  return isValid(isBoard(board) ? board : boardOrThrow(toBoardResult(board, readBasicInput(board))));
}
