import { lowestIn } from '../../digit-set.js';
import { cluesOf, emptyCellsOf, optionsOf } from '../clues/clues.js';
import { toCandidate } from '../grid.js';
import type { Technique } from '../step.js';
import { list } from '../words.js';

export const lastCellOfSum: Technique = (grid) => {
  if (grid.layout.isPlain) return undefined;
  const clues = cluesOf(grid);
  for (const clue of [...clues.open('cage'), ...clues.open('sum')]) {
    const [cell, ...others] = emptyCellsOf(grid, clue);
    const kept = others.length === 0 && clues.narrow(clue, optionsOf(grid, clue));
    if (!kept) continue;
    const digit = lowestIn(kept[clue.cells.indexOf(cell)]);
    const explain = () => {
      const held = clue.cells
        .filter((each) => each !== cell)
        .map((each) => `${lowestIn(grid.possible(each))} in ${grid.cellName(each)}`);
      const explanation = `${clue.statement()}. ${held.length > 0 ? `With ${list(held)}, that` : 'That'} leaves ${digit} for ${grid.cellName(cell)}.`;
      return { explanation, cells: [cell, ...clue.cells], premises: [] };
    };
    return {
      technique: 'Last cell of a sum',
      score: 1.3,
      eliminations: [],
      placement: toCandidate(cell, digit),
      explain,
    };
  }
  return undefined;
};
