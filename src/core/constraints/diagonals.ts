import type { Kind } from './kind.js';
import { distinctGroups } from './mechanisms/groups.js';

function diagonal(corner: 'top left' | 'bottom left'): Kind {
  const noun = `diagonal from the ${corner}`;
  return {
    noun,
    shape: {},
    sentence: () => 'No digit repeats on a marked diagonal.',
    ...distinctGroups(
      (_, { size, rows }) => [rows.map(({ index, cells }) => cells[corner === 'top left' ? index : size - 1 - index])],
      () => `on the ${noun}`,
    ),
  };
}

export const diagonalDown = diagonal('top left');
export const diagonalUp = diagonal('bottom left');
