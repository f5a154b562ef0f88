// A chain whose ends cannot both be true closes into a loop. Then one node of each weak link is true, and each almost
// locked set on the way holds all of the digits that the loop does not use.

import { setOf } from '../../digit-set.js';
import type { Grid } from '../grid.js';
import type { Step } from '../step.js';
import { ruledOutBy } from './almost-locked-sets.js';
import type { Chain } from './alternating-chains.js';
import { explainChain } from './chain-words.js';

const ENDING =
  'That rules out the first digit again, and closes a loop. Wherever the loop has one digit rule out the next, one of those two is true.';
const SETS_ENDING = "Each set of cells lacks one of the loop's digits, and holds all of its others.";

export function loopStep(grid: Grid, { edges }: Chain, named: Pick<Step, 'technique' | 'score'>): Step {
  const found = edges.flatMap(({ from, to, set }, at) => {
    const next = edges[(at + 1) % edges.length].from;
    const locked = set ? ruledOutBy(grid, [set], set.digits & ~setOf([from.digit, to.digit])) : [];
    return [...to.excludes.filter((candidate) => next.excludes.includes(candidate)), ...locked];
  });
  const eliminations = [...new Set(found)].sort((a, b) => a - b);
  const ending = edges.some(({ set }) => set) ? `${ENDING} ${SETS_ENDING}` : ENDING;
  return { ...named, eliminations, explain: () => explainChain(grid, edges, ending, eliminations) };
}
