import { cellsOf, isClassic, rulesOf, type Board as Parsed } from '../core/board.js';
import { RulesError, toRulesInput, type RulesInput } from '../core/rules/rules.js';
import { show } from '../core/words.js';
import { parseBoard, type BoardInput } from '../formats/parse-board.js';
import { isObject } from '../formats/read/list.js';

/** Plain data, so it can be stored as JSON, posted to a worker, or sent to the API as a `BoardInput`. */
export interface BoardWithRules {
  /** One line, with `.` for an empty cell, and `A` for 10. */
  readonly board: string;
  readonly rules: RulesInput;
}

/** A board as the library gives it: one line of text if it is classic. */
export type Board = string | BoardWithRules;

const toBoardWithRules = (board: Parsed): BoardWithRules => ({
  board: cellsOf(board),
  rules: toRulesInput(rulesOf(board)),
});

export const toPublicBoard = (board: Parsed): Board => (isClassic(board) ? board : toBoardWithRules(board));

/**
 * A board under rules, which every other function takes. `{}` takes the board's own size.
 * @throws MalformedBoardError where the input is not a board of that size, or brings other rules.
 * @throws RulesError where the rules make no sense.
 */
export function withRules(board: BoardInput, rules: RulesInput): BoardWithRules {
  if (!isObject(rules))
    throw new RulesError(`The rules are ${show(rules)}, but must be an object such as { size: 6 }.`);
  // The reader remembers a rules object, which the caller may change later, so it gets a copy.
  return toBoardWithRules(parseBoard(board, { ...rules }));
}
