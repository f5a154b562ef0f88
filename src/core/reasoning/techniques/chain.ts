// A chain: assuming a candidate forces one digit after another, until the last rules the assumption out.

import { allCandidates, chainsIn, scoreByLength, tellChain, type Link } from '../chain-links.js';
import { isSpent } from '../effort.js';
import { cellOf, digitOf, type Candidate } from '../grid.js';
import { digitsOf, type Technique } from '../step.js';
import { conclude, list, nameCell } from '../words.js';

const BASE_SCORES = { 'X-Chain': 6.6, Chain: 7 };

export const chain =
  (technique: keyof typeof BASE_SCORES): Technique =>
  (grid) => {
    if (isSpent(grid, 'plain')) return undefined;
    const follow = chainsIn(grid, technique === 'X-Chain');
    let best: { assumed: Candidate; end: Link } | undefined;
    for (const assumed of allCandidates(grid)) {
      const end = follow(assumed, best && best.end.length - 1).get(assumed);
      if (end) best = { assumed, end };
      if (isSpent(grid, 'plain')) break;
    }
    if (!best) return undefined;

    const { assumed, end } = best;
    const explain = () => {
      const { phrases, ending, cells, units, links, premises } = tellChain(grid, end, assumed);
      return {
        explanation:
          `If ${nameCell(grid, assumed)} were ${digitOf(assumed)}, then ${list(phrases)}, ` +
          `which clashes with the ${digitOf(assumed)} in ${nameCell(grid, assumed)}${ending}. ${conclude(grid, [assumed])}`,
        cells: [cellOf(assumed), ...cells],
        digits: digitsOf(links.flatMap(({ from, to }) => [from, to])),
        units,
        links,
        premises,
      };
    };
    return {
      technique,
      score: scoreByLength(BASE_SCORES[technique], 2 * end.length),
      eliminations: [assumed],
      explain,
    };
  };
