import type { Rules } from '../rules/rules.js';
import { valueOf, type Kind } from './kind.js';
import { unmarkedNeighbours } from './mechanisms/pairs.js';
import { areInRatio, USUAL_RATIO } from './ratio.js';
import { list } from './words.js';

function ratiosOf({ constraints }: Rules): number[] {
  const used = new Set(constraints.filter(({ kind }) => kind === 'RATIO').map(valueOf));
  return used.size > 0 ? [...used].sort((one, other) => one - other) : [USUAL_RATIO];
}

export const noOtherRatios: Kind = {
  noun: 'rule against unmarked ratios',
  sentence: (_, { rules }) =>
    `Of two neighbours with no dot between them, neither is ${list(ratiosOf(rules), 'or')} times the other.`,
  ...unmarkedNeighbours(
    ['DIFFERENCE', 'RATIO'],
    ({ rules }) => {
      const ratios = ratiosOf(rules);
      return (first, second) => !ratios.some((ratio) => areInRatio(first, second, ratio));
    },
    (first, second) => `have no dot, so one may not be ${Math.max(first / second, second / first)} times the other`,
  ),
};
