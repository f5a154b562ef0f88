// XY-Wing and XYZ-Wing: whichever digit a pivot takes, one of three cells ends up with the same digit.

import { CELLS } from '../../board.js';
import { arePeers, cellName, PEERS } from '../../units.js';
import { sizeOf } from '../grid.js';
import { onlyOf, type Technique } from '../step.js';
import { conclude, listCells, listDigits } from '../words.js';

const WINGS = { 2: { technique: 'XY-Wing', score: 4.2 }, 3: { technique: 'XYZ-Wing', score: 4.4 } };

export const wing =
  (pivotSize: 2 | 3): Technique =>
  (grid) => {
    for (const pivot of CELLS.filter((cell) => sizeOf(grid.candidates(cell)) === pivotSize)) {
      const pivotDigits = grid.candidates(pivot);
      const pincers = PEERS[pivot].filter((cell) => sizeOf(grid.candidates(cell)) === 2);
      for (const left of pincers) {
        for (const right of pincers.filter((cell) => cell > left)) {
          const shared = grid.candidates(left) & grid.candidates(right);
          const both = grid.candidates(left) | grid.candidates(right);
          if (sizeOf(shared) !== 1 || pivotDigits !== (pivotSize === 2 ? both ^ shared : both)) continue;

          const holders = pivotSize === 2 ? [left, right] : [pivot, left, right];
          const eliminations = grid.find(
            PEERS[left].filter((cell) => holders.every((holder) => arePeers(cell, holder))),
            shared,
          );
          if (eliminations.length === 0) continue;
          const digit = listDigits(shared);
          const forces = (pincer: number): string =>
            `If it is ${listDigits(grid.candidates(pincer) ^ shared)}, ${cellName(pincer)} is ${digit}.`;
          const explain = () => ({
            explanation:
              `${cellName(pivot)} is ${listDigits(pivotDigits, 'or')}. ${forces(left)} ${forces(right)} ` +
              `In any case, ${listCells(holders, 'or')} is ${digit}. ${conclude(eliminations)}`,
            cells: [pivot, left, right],
            premises: [pivot, left, right].flatMap((cell) => onlyOf([cell], grid.candidates(cell))),
          });
          return { ...WINGS[pivotSize], eliminations, explain };
        }
      }
    }
    return undefined;
  };
