import type { Kind } from './kind.js';
import { twoCells } from './mechanisms/pairs.js';

export const greaterThan: Kind = {
  shape: { cells: () => [2, 2] },
  sentence: () => 'A greater-than sign points to the smaller digit.',
  ...twoCells(
    'greater-than sign',
    () => 'needs that cell to be the greater',
    () => (first, second) => first > second,
  ),
};
