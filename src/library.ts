import { isClassic, isFull, type Board } from './core/board.js';
import type { ConstraintInput, ConstraintKind, RulesInput } from './core/rules/rules.js';
import { findConflicts, findViolations, isValid, type Conflict, type Violation } from './core/validator.js';
import { parseBoard, type BoardInput, type RulesArgument } from './formats/parse-board.js';
import { isObject } from './formats/read/list.js';

export { RulesError } from './core/rules/rules.js';
export { MalformedBoardError } from './formats/parse-board.js';
export type { BoardInput, Conflict, ConstraintInput, ConstraintKind, RulesInput, Violation };

export interface Validation {
  readonly valid: boolean;
  /** Valid and full. */
  readonly solved: boolean;
  readonly conflicts: readonly Conflict[];
  /** The broken constraints. Left out for a classic board. */
  readonly violations?: readonly Violation[];
}

/** The reader remembers a rules object, which the caller may change later, so it gets a copy. */
function parse(board: BoardInput, rules?: RulesArgument): Board {
  return parseBoard(board, isObject(rules) ? { ...rules } : rules);
}

/**
 * Whether no filled cell repeats a digit in its row, column or box, or breaks a constraint.
 * @throws MalformedBoardError where the input is not a board. Without rules, plain cells must be 9×9.
 * @throws RulesError where the rules make no sense.
 */
export function isValidSudoku(board: BoardInput, rules?: RulesArgument): boolean {
  return isValid(parse(board, rules));
}

/**
 * The verdict with its evidence.
 * @throws MalformedBoardError where the input is not a board. Without rules, plain cells must be 9×9.
 * @throws RulesError where the rules make no sense.
 */
export function validate(board: BoardInput, rules?: RulesArgument): Validation {
  const parsed = parse(board, rules);
  const conflicts = findConflicts(parsed);
  const violations = findViolations(parsed);
  const valid = conflicts.length === 0 && violations.length === 0;
  const verdict = { valid, solved: valid && isFull(parsed), conflicts };
  return isClassic(parsed) ? verdict : { ...verdict, violations };
}
