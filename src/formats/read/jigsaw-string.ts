// A jigsaw as 81 cells, and then 81 region labels.

import { CELL_COUNT } from '../../core/board.js';
import type { Result } from '../reading.js';
import { groupByLabel } from './regions.js';
import { puzzleWithOwnRules } from './with-rules.js';

const CELLS_AND_LABELS = /(?<![\w.])([\d._]{81})["']?[\s,;:|]{0,3}["']?([\da-zA-Z]{81})(?![\w.])/;
/** Nine connected regions have at least 72 pairs of equal neighbours, and a solution has none. */
const FEWEST_EQUAL_NEIGHBOURS = 45;

function countEqualNeighbours(labels: string): number {
  let count = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const label = labels.charCodeAt(cell);
    if (cell % 9 > 0 && label === labels.charCodeAt(cell - 1)) count++;
    if (cell >= 9 && label === labels.charCodeAt(cell - 9)) count++;
  }
  return count;
}

export function readJigsaw(line: string): Result | undefined {
  const match = line.length >= 2 * CELL_COUNT ? CELLS_AND_LABELS.exec(line) : null;
  if (!match || countEqualNeighbours(match[2]) < FEWEST_EQUAL_NEIGHBOURS) return undefined;
  const labels = Array.from(match[2]);
  const groups = groupByLabel(labels);
  // A second puzzle has equal neighbours too, but those are all its zeros.
  if ([...groups.values()].some(({ length }) => length > 18)) return undefined;
  const order = [...groups.keys()].sort();
  const digits = Array.from(match[1], (cell) => Number(cell) || 0);
  const solution = /^\W{1,4}([1-9]{81})(?!\w)/.exec(line.slice(match.index + match[0].length))?.[1];
  const puzzle = puzzleWithOwnRules(digits, { regions: labels.map((label) => order.indexOf(label)) });
  return { ...puzzle, statedSolution: solution };
}
