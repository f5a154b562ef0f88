import { valueOf, type Kind } from './kind.js';
import { twoCells } from './mechanisms/pairs.js';

export const difference: Kind = {
  shape: { cells: () => [2, 2], value: (size) => ({ lowest: 1, highest: size - 1, omitted: 1 }) },
  sentence: ({ value }) =>
    value === 1
      ? 'Digits joined by a white dot differ by 1.'
      : 'Digits joined by a white dot with a number differ by that number.',
  ...twoCells(
    'white dot',
    (constraint) => `needs digits that differ by ${valueOf(constraint)}`,
    (constraint) => (first, second) => Math.abs(first - second) === constraint.value,
  ),
};
