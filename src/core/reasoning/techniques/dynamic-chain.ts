// A dynamic forcing chain: assuming a candidate forces singles, each of which may depend on several before
// it, until a cell has no digit left or a digit has no place.

import { CELLS } from '../../board.js';
import { DIGITS, digitsIn } from '../../digit-set.js';
import { unitName, UNITS } from '../../units.js';
import {
  allCandidates,
  alternativesTo,
  describeForced,
  premisesOf,
  scoreByLength,
  type Forced,
} from '../chain-links.js';
import { cellOf, digitOf, sizeOf, toCandidate, type Candidate, type Grid } from '../grid.js';
import type { Technique } from '../step.js';
import { conclude, list, nameCell } from '../words.js';

interface Refutation {
  readonly assumed: Candidate;
  /** Only those that the dead end depends on, in order. */
  readonly forced: readonly Forced[];
  /** The contradiction: a candidate that was forced after it had been ruled out. */
  readonly deadEnd: Forced;
  readonly nodes: number;
}

function singlesIn(grid: Grid): Forced[] {
  const singles: Forced[] = [];
  for (const cell of CELLS) {
    const digits = digitsIn(grid.candidates(cell));
    if (digits.length === 1) singles.push({ candidate: toCandidate(cell, digits[0]) });
  }
  for (const unit of UNITS) {
    for (const digit of DIGITS) {
      if (sizeOf(grid.places(unit, digit)) === 1)
        singles.push({ candidate: toCandidate(grid.cellsFor(unit, digit)[0], digit), unit });
    }
  }
  return singles;
}

/** Breadth first, which keeps the chain short. */
function refute(start: Grid, assumed: Candidate): Refutation | undefined {
  const grid = start.copy();
  const placed = new Map<Candidate, Forced>();
  const removedBy = new Map<Candidate, Candidate>();
  for (let level: Forced[] = [{ candidate: assumed }]; level.length > 0; level = singlesIn(grid)) {
    for (const single of level) {
      const { candidate } = single;
      if (placed.has(candidate)) continue;
      if (removedBy.has(candidate)) return trace(assumed, single, placed, removedBy);
      for (const excluded of grid.excludedBy(candidate)) removedBy.set(excluded, candidate);
      grid.place(candidate);
      placed.set(candidate, single);
    }
  }
  return undefined;
}

function trace(
  assumed: Candidate,
  deadEnd: Forced,
  placed: ReadonlyMap<Candidate, Forced>,
  removedBy: ReadonlyMap<Candidate, Candidate>,
): Refutation {
  const gone = new Set([deadEnd.candidate, ...alternativesTo(deadEnd)].filter((candidate) => removedBy.has(candidate)));
  const needed = new Set<Candidate>();
  for (const candidate of gone) {
    const cause = placed.get(removedBy.get(candidate) ?? assumed);
    if (!cause || cause.candidate === assumed) continue;
    needed.add(cause.candidate);
    for (const alternative of alternativesTo(cause)) if (removedBy.has(alternative)) gone.add(alternative);
  }
  const forced = [...placed.values()].filter(({ candidate }) => needed.has(candidate));
  return { assumed, forced, deadEnd, nodes: gone.size + needed.size + 2 };
}

export const dynamicChain: Technique = (grid) => {
  let best: Refutation | undefined;
  for (const candidate of allCandidates(grid)) {
    const refutation = refute(grid, candidate);
    if (refutation && (!best || refutation.nodes < best.nodes)) best = refutation;
  }
  if (!best) return undefined;

  const { assumed, forced, deadEnd, nodes } = best;
  const lack = deadEnd.unit
    ? `no place for ${digitOf(deadEnd.candidate)} in ${unitName(deadEnd.unit)}`
    : `no digit for ${nameCell(deadEnd.candidate)}`;
  const explain = () => ({
    explanation: `If ${nameCell(assumed)} were ${digitOf(assumed)}, then ${list([...forced.map(describeForced), `there would be ${lack}`])}. ${conclude([assumed])}`,
    cells: [assumed, ...(deadEnd.unit ? forced : [...forced, deadEnd]).map(({ candidate }) => candidate)].map(cellOf),
    premises: premisesOf(assumed, [...forced, deadEnd]),
  });
  return { technique: 'Dynamic forcing chain', score: scoreByLength(8.5, nodes), eliminations: [assumed], explain };
};
