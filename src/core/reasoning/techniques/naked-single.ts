import { CELLS } from '../../board.js';
import { digitsIn, only } from '../../digit-set.js';
import { cellName } from '../../units.js';
import { sizeOf, toCandidate } from '../grid.js';
import { onlyOf, type Technique } from '../step.js';

export const nakedSingle: Technique = (grid) => {
  const cell = CELLS.find((each) => sizeOf(grid.candidates(each)) === 1);
  if (cell === undefined) return undefined;
  const [digit] = digitsIn(grid.candidates(cell));
  return {
    technique: 'Naked single',
    score: 2.3,
    eliminations: [],
    placement: toCandidate(cell, digit),
    explain: () => ({
      explanation: `Every digit but ${digit} is ruled out in ${cellName(cell)}, so it is ${digit}.`,
      cells: [cell],
      premises: onlyOf([cell], only(digit)),
    }),
  };
};
