// BUG (bivalue universal grave): with two candidates in every cell and two places for every digit in every
// unit, a grid has no solution or several. If removing one candidate would leave such a grid, that candidate is true.

import { only } from '../../digit-set.js';
import { digitOf, sizeOf } from '../grid.js';
import { onlyOf, type Technique } from '../step.js';
import { conclude } from '../words.js';

export const bug: Technique = (grid) => {
  if (!grid.layout.isPlain) return undefined;
  const empty = grid.layout.cells.filter((cell) => grid.isEmpty(cell));
  const odd = empty.filter((cell) => sizeOf(grid.candidates(cell)) !== 2);
  if (odd.length !== 1 || sizeOf(grid.candidates(odd[0])) !== 3) return undefined;

  const trueCandidate = grid.find(odd, -1).find((candidate) => {
    const without = grid.copy();
    without.remove(candidate);
    return grid.layout.units.every((unit) =>
      grid.layout.digits.every((digit) => [0, 2].includes(sizeOf(without.places(unit, digit)))),
    );
  });
  if (trueCandidate === undefined) return undefined;

  const digit = digitOf(trueCandidate);
  const eliminations = grid.find(odd, ~only(digit));
  const explain = () => ({
    explanation:
      `Every empty cell but ${grid.cellName(odd[0])} has two candidates. Without its ${digit}, every digit would also have two ` +
      `places in each unit, and such a grid never has just one solution. ${conclude(grid, eliminations)}`,
    cells: odd,
    digits: only(digit),
    units: [],
    premises: empty.flatMap((cell) => onlyOf(grid, [cell], grid.candidates(cell))),
  });
  return { technique: 'BUG', score: 5.6, eliminations, explain };
};
