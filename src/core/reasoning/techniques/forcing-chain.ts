// A forcing chain: each candidate of a cell, or each place for a digit in a unit, starts a chain, and all
// the chains rule out the same candidate.

import { only } from '../../digit-set.js';
import { allCandidates, chainsIn, scoreByLength, tellChain, type Link } from '../chain-links.js';
import { isSpent, spend } from '../effort.js';
import { cellOf, digitOf, type Candidate, type Grid } from '../grid.js';
import type { Unit } from '../layout.js';
import { digitsOf, onlyIn, onlyOf, type Technique } from '../step.js';
import { conclude, list, listCells, listDigits, nameCell } from '../words.js';

/** Candidates of which one must be true. */
interface Choice {
  readonly technique: string;
  readonly options: readonly Candidate[];
  opening(): { words: string; units: Unit[]; premises: Candidate[] };
}

function choicesIn(grid: Grid): Choice[] {
  const cells = grid.layout.cells.map((cell) => ({
    technique: 'Cell forcing chain',
    options: grid.find([cell], grid.layout.allDigits),
    opening: () => ({
      words: `${grid.cellName(cell)} is ${listDigits(grid.candidates(cell), 'or')}.`,
      units: [],
      premises: onlyOf(grid, [cell], grid.candidates(cell)),
    }),
  }));
  const units = grid.layout.units.flatMap((unit) =>
    grid.layout.digits.map((digit) => ({
      technique: 'Unit forcing chain',
      options: grid.find(unit.cells, only(digit)),
      opening() {
        const places = grid.cellsFor(unit, digit);
        return {
          words: `In ${unit.name}, ${digit} is in ${listCells(grid, places, 'or')}.`,
          units: [unit],
          premises: onlyIn(unit, digit, places),
        };
      },
    })),
  );
  // With two options it is a plain chain.
  return [...cells, ...units].filter(({ options }) => options.length > 2);
}

export const forcingChain: Technique = (grid) => {
  if (isSpent(grid, 'forcing')) return undefined;
  const follow = chainsIn(grid, false);
  const outcomes = new Map(allCandidates(grid).map((candidate) => [candidate, follow(candidate)]));
  let best: { choice: Choice; target: Candidate; ends: Link[]; nodes: number } | undefined;
  for (const choice of choicesIn(grid)) {
    const branches = choice.options.flatMap((option) => outcomes.get(option) ?? []);
    spend(grid, 2 + branches[0].size / 16);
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
    const { words, units, premises } = choice.opening();
    const chains = ends.map((end) => tellChain(grid, end, target));
    const links = chains.flatMap((each) => each.links);
    const cases = choice.options.map((option, at) => {
      const { phrases, ending } = chains[at];
      const forced = phrases.length > 0 ? `${list(phrases)}, which` : 'that';
      return `If ${nameCell(grid, option)} were ${digitOf(option)}, ${forced} rules out ${digitOf(target)} in ${nameCell(grid, target)}${ending}.`;
    });
    return {
      explanation: [words, ...cases, conclude(grid, [target])].join(' '),
      cells: [...choice.options.map(cellOf), ...chains.flatMap(({ cells }) => cells)],
      digits: digitsOf(links.flatMap(({ from, to }) => [from, to])),
      units: [...units, ...chains.flatMap((each) => each.units)],
      links,
      premises: [...premises, ...chains.flatMap((each) => each.premises)],
    };
  };
  return { technique: choice.technique, score: scoreByLength(8, nodes), eliminations: [target], explain };
};
