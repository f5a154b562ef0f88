import type { Cell } from '../core/board.js';
import { cellAt } from '../core/units.js';
import type { Status } from '../core/validator.js';
import { hasUnprintable, isTooLong, MAX_NAME_LENGTH } from '../formats/names.js';
import { show } from '../formats/reading.js';
import { LIMITS } from '../limits.js';
import { limitExceeded, Refusal } from '../refusal.js';
import type { Filter } from '../store/filter.js';
import { listedOwner, type Caller } from './access.js';

/** Null and undefined both mean "not passed". */
export type Optional<T> = T | null | undefined;

export interface FilterInput {
  readonly ids?: Optional<readonly string[]>;
  readonly collection?: Optional<string>;
  readonly status?: Optional<Status>;
  readonly nameContains?: Optional<string>;
  readonly changedSince?: Optional<Date>;
}

export function checkRange(argument: string, value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new Refusal('BAD_USER_INPUT', `${argument} is ${value}, but must be from ${least} to ${most}.`);
}

export function checkCell(row: number, column: number, prefix = ''): Cell {
  return cellAt(checkRange(`${prefix}row`, row, 0, 8), checkRange(`${prefix}column`, column, 0, 8));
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

export function checkFilter(caller: Caller, filter: Optional<FilterInput>): Filter {
  const owner = listedOwner(caller);
  const ids = filter?.ids ?? undefined;
  if (ids && ids.length > LIMITS.filterIds) {
    throw limitExceeded(
      `filter.ids has ${ids.length} ids, which is more`,
      LIMITS.filterIds,
      'send them in several requests',
    );
  }
  return {
    owner,
    ids,
    collection: checkName('filter.collection', filter?.collection),
    status: filter?.status ?? undefined,
    nameContains: checkName('filter.nameContains', filter?.nameContains),
    changedSince: filter?.changedSince ?? undefined,
  };
}
