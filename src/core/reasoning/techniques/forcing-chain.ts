// A forcing chain: each candidate of a cell, or each place for a digit in a unit, starts a chain, and all
// the chains rule out the same candidate.

import { CELLS } from '../../board.js';
import { ALL_DIGITS, DIGITS, only } from '../../digit-set.js';
import { cellName, unitName, UNITS } from '../../units.js';
import {
  allCandidates,
  chainsIn,
  describeForced,
  forcedBy,
  premisesOf,
  scoreByLength,
  type Link,
} from '../chain-links.js';
import { cellOf, digitOf, type Candidate, type Grid } from '../grid.js';
import { onlyIn, onlyOf, type Technique } from '../step.js';
import { conclude, list, listCells, listDigits, nameCell } from '../words.js';

/** Candidates of which one must be true. */
interface Choice {
  readonly technique: string;
  readonly options: readonly Candidate[];
  opening(): { words: string; premises: Candidate[] };
}

function choicesIn(grid: Grid): Choice[] {
  const cells = CELLS.map((cell) => ({
    technique: 'Cell forcing chain',
    options: grid.find([cell], ALL_DIGITS),
    opening: () => ({
      words: `${cellName(cell)} is ${listDigits(grid.candidates(cell), 'or')}.`,
      premises: onlyOf([cell], grid.candidates(cell)),
    }),
  }));
  const units = UNITS.flatMap((unit) =>
    DIGITS.map((digit) => ({
      technique: 'Unit forcing chain',
      options: grid.find(unit.cells, only(digit)),
      opening() {
        const places = grid.cellsFor(unit, digit);
        return {
          words: `In ${unitName(unit)}, ${digit} is in ${listCells(places, 'or')}.`,
          premises: onlyIn(unit, digit, places),
        };
      },
    })),
  );
  // With two options it is a plain chain.
  return [...cells, ...units].filter(({ options }) => options.length > 2);
}

export const forcingChain: Technique = (grid) => {
  const follow = chainsIn(grid, false);
  const outcomes = new Map(allCandidates(grid).map((candidate) => [candidate, follow(candidate)]));
  let best: { choice: Choice; target: Candidate; ends: Link[]; nodes: number } | undefined;
  for (const choice of choicesIn(grid)) {
    const branches = choice.options.flatMap((option) => outcomes.get(option) ?? []);
    for (const target of branches[0].keys()) {
      if (!branches.every((branch) => branch.has(target))) continue;
      const ends = branches.flatMap((branch) => branch.get(target) ?? []);
      const nodes = ends.reduce((sum, end) => sum + 2 * end.length, 0);
      if (!best || nodes < best.nodes) best = { choice, target, ends, nodes };
    }
  }
  if (!best) return undefined;

  const { choice, target, ends, nodes } = best;
  const explain = () => {
    const { words, premises } = choice.opening();
    const chains = ends.map(forcedBy);
    const cases = choice.options.map((option, at) => {
      const forced = chains[at].length > 0 ? `${list(chains[at].map(describeForced))}, which` : 'that';
      return `If ${nameCell(option)} were ${digitOf(option)}, ${forced} rules out ${digitOf(target)} in ${nameCell(target)}.`;
    });
    return {
      explanation: [words, ...cases, conclude([target])].join(' '),
      cells: [...choice.options, ...chains.flat().map(({ candidate }) => candidate)].map(cellOf),
      premises: [...premises, ...choice.options.flatMap((option, at) => premisesOf(option, chains[at]))],
    };
  };
  return { technique: choice.technique, score: scoreByLength(8, nodes), eliminations: [target], explain };
};
