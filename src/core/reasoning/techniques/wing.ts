// XY-Wing and XYZ-Wing: whichever digit a pivot takes, one of three cells ends up with the same digit.

import { sizeOf } from '../grid.js';
import { onlyOf, type Technique } from '../step.js';
import { conclude, listCells, listDigits } from '../words.js';

const WINGS = { 2: { technique: 'XY-Wing', score: 4.2 }, 3: { technique: 'XYZ-Wing', score: 4.4 } };

export const wing =
  (pivotSize: 2 | 3): Technique =>
  (grid) => {
    for (const pivot of grid.layout.cells.filter((cell) => sizeOf(grid.candidates(cell)) === pivotSize)) {
      const pivotDigits = grid.candidates(pivot);
      const pincers = grid.layout.peers[pivot].filter((cell) => sizeOf(grid.candidates(cell)) === 2);
      for (const left of pincers) {
        for (const right of pincers.filter((cell) => cell > left)) {
          const shared = grid.candidates(left) & grid.candidates(right);
          const both = grid.candidates(left) | grid.candidates(right);
          if (sizeOf(shared) !== 1 || pivotDigits !== (pivotSize === 2 ? both ^ shared : both)) continue;

          const holders = pivotSize === 2 ? [left, right] : [pivot, left, right];
          const eliminations = grid.find(grid.seeingAll(holders), shared);
          if (eliminations.length === 0) continue;
          const digit = listDigits(shared);
          const forces = (pincer: number): string =>
            `If it is ${listDigits(grid.candidates(pincer) ^ shared)}, ${grid.cellName(pincer)} is ${digit}.`;
          const explain = () => ({
            explanation:
              `${grid.cellName(pivot)} is ${listDigits(pivotDigits, 'or')}. ${forces(left)} ${forces(right)} ` +
              `In any case, ${listCells(grid, holders, 'or')} is ${digit}. ${conclude(grid, eliminations)}`,
            cells: [pivot, left, right],
            premises: [pivot, left, right].flatMap((cell) => onlyOf(grid, [cell], grid.candidates(cell))),
          });
          return { ...WINGS[pivotSize], eliminations, explain };
        }
      }
    }
    return undefined;
  };
