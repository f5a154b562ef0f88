import { DIGITS, digitsIn } from '../../digit-set.js';
import { unitName, UNITS, type Unit } from '../../units.js';
import { cellsAt, sizeOf, type Grid, type Places } from '../grid.js';
import { first, onlyIn, type Step, type Technique } from '../step.js';
import { lockedSubsets, SUBSET_NAMES, type SubsetSize } from '../subsets.js';
import { conclude, listCells, listDigits } from '../words.js';
import { hiddenSingleAt } from './hidden-single.js';

const SCORES = { 2: 3.4, 3: 4, 4: 5.4 };
const DIRECT_SCORES = { 2: 2, 3: 2.5 };

function* hiddenSets(grid: Grid, size: SubsetSize): Generator<Step & { unit: Unit; places: Places }> {
  for (const unit of UNITS) {
    for (const { chosen: digits, union: places } of lockedSubsets(
      DIGITS.map((digit) => grid.places(unit, digit)),
      size,
    )) {
      const cells = cellsAt(unit, places);
      const eliminations = grid.find(cells, ~digits);
      if (eliminations.length === 0) continue;
      const explain = () => ({
        explanation: `In ${unitName(unit)}, ${listDigits(digits)} fit only in ${listCells(cells)}, which leaves no room there for another digit. ${conclude(eliminations)}`,
        cells,
        premises: digitsIn(digits).flatMap((digit) => onlyIn(unit, digit, cells)),
      });
      yield { technique: `Hidden ${SUBSET_NAMES[size]}`, score: SCORES[size], eliminations, explain, unit, places };
    }
  }
}

export const hiddenSet =
  (size: SubsetSize): Technique =>
  (grid) =>
    first(hiddenSets(grid, size));

/** A hidden set that leaves a hidden single in its own unit. */
export const directHiddenSet =
  (size: 2 | 3): Technique =>
  (grid) => {
    for (const { unit, places, ...step } of hiddenSets(grid, size)) {
      for (const digit of DIGITS) {
        const left = grid.places(unit, digit) & ~places;
        if (sizeOf(left) !== 1) continue;
        const uncovers = hiddenSingleAt(grid, unit, cellsAt(unit, left)[0], digit);
        return { ...step, technique: `Direct hidden ${SUBSET_NAMES[size]}`, score: DIRECT_SCORES[size], uncovers };
      }
    }
    return undefined;
  };
