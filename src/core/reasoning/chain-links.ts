// What chains and forcing chains share: following "if this is true, that is false" from one candidate.

import { CELLS, type Cell } from '../board.js';
import { ALL_DIGITS, digitsIn, only } from '../digit-set.js';
import { unitName, type Unit } from '../units.js';
import {
  areExclusive,
  CANDIDATE_COUNT,
  cellOf,
  digitOf,
  toCandidate,
  unitsOf,
  type Candidate,
  type Grid,
} from './grid.js';
import { addTenths, onlyIn, onlyOf } from './step.js';
import { nameCell } from './words.js';

/** A candidate that becomes true as the last one of its cell, or as its digit's last place in `unit`. */
export interface Forced {
  readonly candidate: Candidate;
  readonly unit?: Unit;
}

/** A forced candidate, and the one before it in its chain. The chain's assumption has none. */
export interface Link extends Forced {
  readonly before?: Link;
  /** How many candidates the chain has made true, the assumption included. */
  readonly length: number;
}

export const allCandidates = (grid: Grid): Candidate[] => grid.find(CELLS, ALL_DIGITS);

/** Gives a function that finds, by the shortest chain, each candidate that an assumption makes false. */
export function chainsIn(
  grid: Grid,
  oneDigit: boolean,
): (assumed: Candidate, longest?: number) => Map<Candidate, Link> {
  const exclusions = new Array<Candidate[]>(CANDIDATE_COUNT);
  const strongLinks = new Array<Forced[]>(CANDIDATE_COUNT);
  for (const candidate of allCandidates(grid)) {
    const sameDigit = (other: Candidate): boolean => !oneDigit || digitOf(other) === digitOf(candidate);
    exclusions[candidate] = grid.excludedBy(candidate).filter(sameDigit);
    strongLinks[candidate] = strongLinksOf(grid, candidate).filter((linked) => sameDigit(linked.candidate));
  }

  return (assumed, longest = Infinity) => {
    const falseBy = new Map<Candidate, Link>();
    const links: Link[] = [{ candidate: assumed, length: 1 }];
    const isTrue = new Uint8Array(CANDIDATE_COUNT);
    isTrue[assumed] = 1;
    for (const link of links) {
      if (link.length > longest) break;
      for (const excluded of exclusions[link.candidate]) {
        if (falseBy.has(excluded)) continue;
        falseBy.set(excluded, link);
        for (const { candidate, unit } of strongLinks[excluded]) {
          if (isTrue[candidate]++ === 0) links.push({ candidate, unit, before: link, length: link.length + 1 });
        }
      }
    }
    return falseBy;
  };
}

/** The candidates that are true if this one is false. */
function strongLinksOf(grid: Grid, candidate: Candidate): Forced[] {
  const cell = cellOf(candidate);
  const digit = digitOf(candidate);
  const others = digitsIn(grid.candidates(cell) & ~only(digit));
  const strongLinks: Forced[] = others.length === 1 ? [{ candidate: toCandidate(cell, others[0]) }] : [];
  for (const unit of unitsOf(cell)) {
    const cells = grid.cellsFor(unit, digit);
    if (cells.length === 2) strongLinks.push({ candidate: toCandidate(cells[0] + cells[1] - cell, digit), unit });
  }
  return strongLinks;
}

/** The forced candidates of a chain, in order, without its assumption. */
export function forcedBy(link: Link): Forced[] {
  return link.before ? [...forcedBy(link.before), link] : [];
}

export function describeForced({ candidate, unit }: Forced): string {
  return `${nameCell(candidate)} would be ${digitOf(candidate)} (${unit ? `the last place in ${unitName(unit)}` : 'its last candidate'})`;
}

/** Every alternative to a forced candidate must be eliminated. */
export function alternativesTo({ candidate, unit }: Forced): Candidate[] {
  const cells: Cell[] = [cellOf(candidate)];
  return unit ? onlyIn(unit, digitOf(candidate), cells) : onlyOf(cells, only(digitOf(candidate)));
}

/** The alternatives that must already be eliminated, because the chain has not ruled them out by the time it needs to. */
export function premisesOf(assumed: Candidate, forced: readonly Forced[]): Candidate[] {
  const placed = [assumed, ...forced.map(({ candidate }) => candidate)];
  return forced.flatMap((link, at) =>
    alternativesTo(link).filter((other) => !placed.slice(0, at + 1).some((earlier) => areExclusive(earlier, other))),
  );
}

/** The score rises by 0.1 for each of these lengths that a chain exceeds. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

export function scoreByLength(base: number, nodes: number): number {
  return addTenths(base, LENGTH_STEPS.filter((step) => nodes - 2 > step).length);
}
