import type { Cell } from '../core/board.js';
import { findTechnique, TECHNIQUES } from '../core/reasoning/catalog.js';
import { HINT_TECHNIQUES } from '../core/reasoning/teaching/hint-catalog.js';
import type { Square } from '../core/rules/geometry.js';
import { hasUnprintable, isTooLong, MAX_NAME_LENGTH } from '../formats/names.js';
import { show } from '../formats/reading.js';
import { limitExceeded, Refusal } from '../refusal.js';

/** Null and undefined both mean "not passed". */
export type Optional<T> = T | null | undefined;

export interface Place {
  readonly row: number;
  readonly column: number;
}

export function checkRange(argument: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new Refusal('BAD_USER_INPUT', `${argument} is ${value}, but must be from ${least} to ${most}.`);
}

export function checkCell(square: Square, { row, column }: Place, prefix = ''): Cell {
  const last = square.size - 1;
  return square.cellAt(checkRange(`${prefix}row`, row, 0, last), checkRange(`${prefix}column`, column, 0, last));
}

export function checkPageSize(first: number, limit: number): number {
  if (first > limit) throw limitExceeded(`first is ${first}, which is more`, limit, 'ask for several pages');
  return checkRange('first', first, 0, limit);
}

/** For names, collections, keys and other short text. */
export function checkName(argument: string, text: Optional<string>): string | undefined {
  if (text === null || text === undefined) return undefined;
  if (isTooLong(text)) throw limitExceeded(`${argument} has more characters`, MAX_NAME_LENGTH, 'shorten it');
  if (hasUnprintable(text)) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `${argument} is ${show(text)}, but must be one line of text with no control characters.`,
    );
  }
  return text;
}

/** Gives the name as ratings spell it. */
export function checkTechnique(argument: string, name: Optional<string>): string | undefined {
  if (name === null || name === undefined) return undefined;
  const technique = findTechnique(name);
  if (technique) return technique.name;
  const hintOnly = findTechnique(name, HINT_TECHNIQUES);
  if (hintOnly) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `${argument} is ${show(name)}, but only hints use ${hintOnly.name}, so no rating names it; choose a technique that ratings use.`,
    );
  }
  const names = TECHNIQUES.map((each) => each.name).join(', ');
  throw new Refusal('BAD_USER_INPUT', `${argument} is ${show(name)}, but must be one of: ${names}.`);
}
