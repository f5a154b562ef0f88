import type { Kind } from './kind.js';
import { distinctGroups } from './mechanisms/groups.js';

export const extraRegion: Kind = {
  noun: 'extra region',
  shape: { cells: (size) => [1, size] },
  sentence: () => 'No digit repeats in a shaded region.',
  ...distinctGroups(
    ({ cells }) => [cells],
    (cells, { cellName }) => `in the extra region at ${cellName(cells[0])}`,
  ),
};
