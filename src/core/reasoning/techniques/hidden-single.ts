import type { Cell, Digit } from '../../board.js';
import { DIGITS } from '../../digit-set.js';
import { BOXES, cellName, COLUMNS, ROWS, unitName, type Unit } from '../../units.js';
import { sizeOf, toCandidate } from '../grid.js';
import { onlyIn, type Step, type Technique } from '../step.js';

const BOXES_FIRST = [...BOXES, ...COLUMNS, ...ROWS];

export function hiddenSingleAt(unit: Unit, cell: Cell, digit: Digit): Step {
  return {
    technique: 'Hidden single',
    score: unit.kind === 'BOX' ? 1.2 : 1.5,
    eliminations: [],
    placement: toCandidate(cell, digit),
    explain: () => ({
      explanation: `In ${unitName(unit)}, the only place left for ${digit} is ${cellName(cell)}.`,
      cells: [cell],
      premises: onlyIn(unit, digit, [cell]),
    }),
  };
}

export const hiddenSingle: Technique = (grid) => {
  for (const unit of BOXES_FIRST) {
    for (const digit of DIGITS) {
      if (sizeOf(grid.places(unit, digit)) === 1) return hiddenSingleAt(unit, grid.cellsFor(unit, digit)[0], digit);
    }
  }
  return undefined;
};
