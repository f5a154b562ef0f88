import { digitAt, type Cell } from '../board.js';
import { highestIn, lowestIn, only } from '../digit-set.js';
import { valueOf, type Kind } from './kind.js';
import { explainSum, isWithin, reachOf } from './mechanisms/sums.js';
import { filledOf, subjectOf } from './words.js';

/** Keeps the digits of each placing of the 1 and the highest digit whose filling can reach the total. */
function prune(line: readonly Cell[], total: number, candidates: Int32Array): boolean {
  const ends = only(1) | only(line.length);
  const kept = line.map(() => 0);
  for (let start = 0; start < line.length; start++) {
    let [lowest, highest] = [0, 0];
    for (let end = start + 1; end < line.length && lowest <= total; end++) {
      for (const first of highest >= total ? [only(1), only(line.length)] : []) {
        if (!(candidates[line[start]] & first) || !(candidates[line[end]] & (ends ^ first))) continue;
        for (let at = 0; at < line.length; at++) kept[at] |= at === start ? first : at === end ? ends ^ first : ~ends;
      }
      const filling = candidates[line[end]] & ~ends;
      if (filling === 0) break;
      lowest += lowestIn(filling);
      highest += highestIn(filling);
    }
  }
  return line.every((cell, at) => (candidates[cell] &= kept[at]) !== 0);
}

export const sandwich: Kind = {
  noun: 'sandwich',
  shape: {
    cells: (size) => [size, size],
    value: (size) => ({ lowest: 0, highest: (size * (size - 1)) / 2 - 1 }),
  },
  check({ cells, value }, { rows, columns }) {
    const texts = [cells.join(), cells.toReversed().join()];
    if (![...rows, ...columns].some((unit) => texts.includes(unit.cells.join())))
      return 'needs a whole row or column, in order';
    return value === 1 ? 'has the value 1, which no digits between the 1 and the highest digit can make' : undefined;
  },
  sentence: (_, { size }) => `A number beside a row or column is the sum of the digits between its 1 and its ${size}.`,
  faults(constraint, board, setting) {
    const { cells: line } = constraint;
    const [ones, highests] = [1, setting.size].map((digit) => line.filter((cell) => digitAt(board, cell) === digit));
    if (ones.length !== 1 || highests.length !== 1) return [];
    const [start, end] = [line.indexOf(ones[0]), line.indexOf(highests[0])].sort((one, other) => one - other);
    const filling = line.slice(start + 1, end);
    const total = valueOf(constraint);
    if (isWithin(total, reachOf(filling, board, { lowest: 2, highest: setting.size - 1 }))) return [];
    const why = filling.length > 0 ? explainSum(filling, total, board, setting) : 'they are next to each other';
    const needs = `needs ${total} between its 1 and its ${setting.size}`;
    const message = `${subjectOf('sandwich', constraint, setting)} ${needs}, but ${why}.`;
    return [{ cells: filledOf(line.slice(start, end + 1), board), message }];
  },
  conditions: (constraint) => [
    {
      type: 'custom',
      cells: constraint.cells,
      prune: (candidates) => prune(constraint.cells, valueOf(constraint), candidates),
    },
  ],
};
