// A chain whose ends cannot both be true closes into a loop. Then one node of each weak link is true, and each almost
// locked set on the way holds all of the digits that the loop does not use.

import { only } from '../../digit-set.js';
import type { Candidate, Grid } from '../grid.js';
import type { Step } from '../step.js';
import { ruledOutBy } from './almost-locked-sets.js';
import { excludedByBoth, type Chain } from './alternating-chains.js';
import { explainChain } from './chain-words.js';

const ENDING =
  'That rules out the first digit again, and closes a loop. Wherever the loop has one digit rule out the next, one of those two is true.';
const SETS_ENDING = "Each set of cells lacks one of the loop's digits, and holds all of its others.";

export function loopStep(grid: Grid, { edges }: Chain, named: Pick<Step, 'technique' | 'score'>): Step | undefined {
  const found: Candidate[] = [];
  for (const [at, { from, to, set }] of edges.entries()) {
    found.push(...excludedByBoth(to, edges[(at + 1) % edges.length].from));
    if (set) found.push(...ruledOutBy(grid, ~(only(from.digit) | only(to.digit)), set));
  }
  if (found.length === 0) return undefined;
  const eliminations = [...new Set(found)].sort((a, b) => a - b);
  const ending = edges.some(({ set }) => set) ? `${ENDING} ${SETS_ENDING}` : ENDING;
  return { ...named, eliminations, explain: () => explainChain(grid, edges, ending, eliminations) };
}
