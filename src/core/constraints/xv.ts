import { valueOf, type Kind } from './kind.js';
import { twoCells } from './mechanisms/pairs.js';

export const xv: Kind = {
  shape: { cells: () => [2, 2], value: () => ({ lowest: 5, highest: 10 }) },
  check: ({ value }) => (value === 5 || value === 10 ? undefined : 'needs the value 5 or 10'),
  sentence: (constraint) =>
    `Digits joined by ${constraint.value === 5 ? 'a V' : 'an X'} add up to ${valueOf(constraint)}.`,
  ...twoCells(
    'XV pair',
    (constraint) => `needs digits that add up to ${valueOf(constraint)}`,
    (constraint) => (first, second) => first + second === constraint.value,
  ),
};
