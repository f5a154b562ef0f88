import type { Cell, Digit } from '../../board.js';
import { BOXES, cellName, COLUMNS, ROWS, unitName, type Unit } from '../../units.js';
import { findBlockers } from '../blockers.js';
import { cellOf, sizeOf, toCandidate, type Grid } from '../grid.js';
import { onlyIn, type Step, type Technique } from '../step.js';
import { list, nameCell, ruledOutEarlier } from '../words.js';

const BOXES_FIRST = [...BOXES, ...COLUMNS, ...ROWS];

export function hiddenSingleAt(grid: Grid, unit: Unit, cell: Cell, digit: Digit): Step {
  return {
    technique: 'Hidden single',
    score: unit.kind === 'BOX' ? 1.2 : 1.5,
    eliminations: [],
    placement: toCandidate(cell, digit),
    explain() {
      const premises = onlyIn(unit, digit, [cell]).filter((other) => grid.isEmpty(cellOf(other)));
      const { blockers, rest } = findBlockers(grid, premises);
      return {
        explanation: [
          `In ${unitName(unit)}, the only place left for ${digit} is ${cellName(cell)}.`,
          ...blockers.map(
            ({ placed, blocked }) => `The ${digit} in ${nameCell(placed)} blocks ${list(blocked.map(nameCell))}.`,
          ),
          ...ruledOutEarlier(rest.map(nameCell)),
        ].join(' '),
        cells: [cell, ...blockers.map(({ placed }) => cellOf(placed))],
        premises,
      };
    },
  };
}

export const hiddenSingle: Technique = (grid) => {
  for (const unit of BOXES_FIRST) {
    if (grid.emptyPlaces(unit) === 0) continue;
    for (let digit = 1; digit <= 9; digit++) {
      if (sizeOf(grid.places(unit, digit)) === 1)
        return hiddenSingleAt(grid, unit, grid.cellsFor(unit, digit)[0], digit);
    }
  }
  return undefined;
};
