import type { DigitSet } from './digit-set.js';

/** Whether the lists of combinations stay within some hundreds. */
export const hasFewCombinations = (size: number, count: number): boolean => size <= 16 || count <= 4;

const NONE: readonly DigitSet[] = [];
/** By size, count and total. */
const KNOWN: (readonly DigitSet[] | undefined)[][][] = Array.from({ length: 26 }, (_, size) =>
  Array.from({ length: size + 1 }, () => []),
);

/** The sets of `count` digits up to `size` that add up to `total`. */
export function combinationsOf(size: number, count: number, total: number): readonly DigitSet[] {
  if (count > size || total < 0 || total > count * size) return NONE;
  if (count === 0) return [0];
  const byTotal = KNOWN[size][count];
  while (byTotal.length <= total) byTotal.push(undefined);
  return (byTotal[total] ??= [
    ...combinationsOf(size - 1, count, total),
    ...combinationsOf(size - 1, count - 1, total - size).map((rest) => rest | (1 << (size - 1))),
  ]);
}
