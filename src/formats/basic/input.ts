// The basic reader: one board in a common form, in little code. It shares the `read/` stage with the whole reader, and
// replaces only the containers. It refuses the forms that it does not know, so the two never give different boards.

import { areCellsOf, boardOf, isClassic, isFull } from '../../core/board.js';
import type { OnePuzzle } from '../one-board.js';
import { continues } from '../pair/join.js';
import { mayNameGivens, rankOfPuzzleKey, roleOfKey } from '../pair/roles.js';
import { isList, isObject, isWholeBoard, readList, refuseValue } from '../read/list.js';
import { CLASSIC_SIZE, sizeOfCount } from '../read/size.js';
import { readRulesInput, under } from '../read/with-rules.js';
import { found, isProblem, type Result } from '../reading.js';
import { isRulesInput } from '../unwrap/stated-rules.js';
import { findRuleBeside } from '../unwrap/unread-rules.js';
import { readBasicText } from './text.js';

type Fields = Readonly<Record<string, unknown>>;

/** Lists, objects and strings inside each other. */
const DEEPEST = 8;

const OTHER_FORMS = 'For other forms, such as links and source code, use validate.';

export function readBasicInput(input: unknown): OnePuzzle {
  const result = readValue(input, 0);
  if (!isProblem(result)) return result;
  const mayBeOtherForm = typeof input === 'string' ? /[a-z[\n]/i.test(input) : [input].flat(2).some(isObject);
  return mayBeOtherForm ? { ...result, problem: `${result.problem} ${OTHER_FORMS}` } : result;
}

function readValue(value: unknown, depth: number): OnePuzzle {
  if (depth > DEEPEST) return { problem: 'The board is nested too deep.' };
  const readInner = (inner: unknown): Result => readValue(inner, depth + 1);
  if (typeof value === 'string') return readBasicText(value, readInner);
  if (isObject(value)) return readRecord(value, readInner);
  if (!isList(value)) return refuseValue(value);
  return value.length === 1 && isWholeBoard(value[0]) ? readInner(value[0]) : found(readList(value));
}

function readRecord(record: Fields, readInner: (value: unknown) => Result): Result {
  const keys = Object.keys(record);
  const key = keys
    .filter((each) => roleOfKey(each) === 'puzzle')
    .sort((one, other) => rankOfPuzzleKey(one) - rankOfPuzzleKey(other))
    .at(0);
  if (key === undefined) return { problem: 'The object needs a "puzzle" or "board" key that holds a board.' };
  const { rules } = record;
  const hasRules = isRulesInput(rules);
  const unread = findRuleBeside(hasRules ? { ...record, rules: null } : record, [{ key }]);
  if (unread) return unread;
  if (hasRules) return readUnder(rules, record[key], readInner);
  if (typeof rules === 'string' && /^\s*\{/.test(rules)) return { problem: 'The rules are text, and not an object.' };

  // Beside a board in play, the puzzle is its givens.
  const puzzle = readInner(record[key]);
  const givens = keys.filter(mayNameGivens).map((each) => readInner(record[each]));
  const isStart = (start: Result): boolean =>
    !isProblem(start) && !isProblem(puzzle) && continues(puzzle.board, start.board) && !isFull(puzzle.board);
  return givens.find(isStart) ?? puzzle;
}

/** A board of another size than 9×9 must be one line, as the library writes it. */
function readUnder(input: unknown, cells: unknown, readInner: (value: unknown) => Result): Result {
  const rules = readRulesInput(input, typeof cells === 'string' ? sizeOfCount(cells.length) : undefined);
  if ('problem' in rules) return { problem: rules.problem };
  if (areCellsOf(cells, rules)) return { board: boardOf(cells, rules) };
  const plain = rules.size === CLASSIC_SIZE ? readInner(cells) : undefined;
  return plain && !isProblem(plain) && isClassic(plain.board)
    ? { board: under(plain.board, rules) }
    : { problem: 'The board cannot be read under its rules; pass withRules(board, rules).' };
}
