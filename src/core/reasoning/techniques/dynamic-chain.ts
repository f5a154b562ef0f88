// A dynamic forcing chain: assuming a candidate forces singles, each of which may depend on several before
// it and on clues, until a cell has no digit left, a digit has no place, or a clue cannot hold.

import { areClassic } from '../../rules/rules.js';
import {
  allCandidates,
  describeForced,
  premisesOf,
  premisesOfClue,
  scoreByLength,
  type Forced,
} from '../chain-links.js';
import { cellOf, digitOf, type Candidate, type Grid } from '../grid.js';
import { oncePer } from '../layout.js';
import type { Reasons, Technique } from '../step.js';
import { refuterOf, type Consequence, type Refutation } from '../trial.js';
import { conclude, list, nameCell } from '../words.js';

const scoreOf = ({ nodes }: Refutation): number => scoreByLength(8.5, nodes);

/** What the last full search of a grid refuted, shortest first, and the highest score that a step has had. */
const memoryOf = oncePer<Grid, { refuted: Candidate[]; highestScore: number }>(() => ({
  refuted: [],
  highestScore: 0,
}));

/**
 * A variant may need hundreds of these steps, and a full search for each would take minutes. So it first tries again
 * what the last search found, and takes a chain that scores no higher than an earlier one, which leaves the rating as it is.
 */
function findRefutation(grid: Grid): Refutation | undefined {
  const refute = refuterOf(grid);
  const memory = memoryOf(grid);
  for (const candidate of memory.refuted) {
    const again = grid.has(cellOf(candidate), digitOf(candidate)) && refute(candidate);
    if (again && scoreOf(again) <= memory.highestScore) return again;
  }
  const found = allCandidates(grid)
    .flatMap((candidate) => refute(candidate) ?? [])
    .sort((one, other) => one.nodes - other.nodes);
  if (found.length > 0 && !areClassic(grid.layout.rules)) {
    memory.refuted = found.map(({ assumed }) => assumed);
    memory.highestScore = Math.max(memory.highestScore, scoreOf(found[0]));
  }
  return found.at(0);
}

function describe(grid: Grid, consequence: Consequence): string {
  if (!('clue' in consequence)) return describeForced(grid, consequence);
  const { clue, removed } = consequence;
  const inCells = [...new Set(removed.map(cellOf))].map(
    (cell) => `${list(removed.filter((each) => cellOf(each) === cell).map(digitOf))} in ${grid.cellName(cell)}`,
  );
  return `${clue.name} would rule out ${inCells.join(' and ')}`;
}

function describeDeadEnd(grid: Grid, deadEnd: Consequence): string {
  if ('clue' in deadEnd) return `${deadEnd.clue.name} would be broken`;
  return deadEnd.unit
    ? `there would be no place for ${digitOf(deadEnd.candidate)} in ${deadEnd.unit.name}`
    : `there would be no digit for ${nameCell(grid, deadEnd.candidate)}`;
}

function explain(grid: Grid, { assumed, consequences, deadEnd }: Refutation): Reasons {
  const all = [...consequences, deadEnd];
  const words = [...consequences.map((each) => describe(grid, each)), describeDeadEnd(grid, deadEnd)];
  const shown = 'clue' in deadEnd || !deadEnd.unit ? all : consequences;
  return {
    explanation: `If ${nameCell(grid, assumed)} were ${digitOf(assumed)}, then ${list(words)}. ${conclude(grid, [assumed])}`,
    cells: [cellOf(assumed), ...shown.flatMap((each) => ('clue' in each ? each.clue.cells : cellOf(each.candidate)))],
    premises: [
      ...premisesOf(
        grid,
        assumed,
        all.filter((each): each is Forced => !('clue' in each)),
      ),
      ...all.flatMap((each) => ('clue' in each ? premisesOfClue(grid, each.clue) : [])),
    ],
  };
}

export const dynamicChain: Technique = (grid) => {
  const best = findRefutation(grid);
  if (!best) return undefined;
  return {
    technique: 'Dynamic forcing chain',
    score: scoreOf(best),
    eliminations: [best.assumed],
    explain: () => explain(grid, best),
  };
};
