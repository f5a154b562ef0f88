// The sizes that a board in plain text or a list may have.

import { toRules } from '../../core/rules/check-rules.js';
import { LARGEST_SIZE, SMALLEST_SIZE, type Rules } from '../../core/rules/rules.js';

export const CLASSIC_SIZE = 9;
export const SIZES: readonly number[] = Array.from(
  { length: LARGEST_SIZE - SMALLEST_SIZE + 1 },
  (_, at) => SMALLEST_SIZE + at,
);

/** Each board has the size that its cells make. */
export const ANY_SIZE = 'any';
export type ExpectedSize = number | typeof ANY_SIZE;

export const isSize = (size: number): boolean =>
  Number.isInteger(size) && size >= SMALLEST_SIZE && size <= LARGEST_SIZE;

/** The size of a board with this many cells. */
export function sizeOfCount(count: number): number | undefined {
  const size = Math.sqrt(count);
  return isSize(size) ? size : undefined;
}

export const describeSize = (size: number): string => `${size}×${size}`;

/** What a board of this size has, for messages. */
export function describeShape(size: ExpectedSize): { cells: string; rows: string; width: string } {
  if (size === ANY_SIZE) {
    const cells = `${SMALLEST_SIZE ** 2} to ${LARGEST_SIZE ** 2}`;
    return { cells, rows: `${SMALLEST_SIZE} to ${LARGEST_SIZE}`, width: 'as many cells' };
  }
  const side = size === CLASSIC_SIZE ? 'nine' : String(size);
  return { cells: String(size * size), rows: side, width: side };
}

const plain: Partial<Record<number, Rules>> = {};

/** Default boxes, and no constraint. */
export const plainRules = (size: number): Rules => (plain[size] ??= toRules({ size }));
