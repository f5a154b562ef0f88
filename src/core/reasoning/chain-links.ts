// What chains and forcing chains share: following "if this is true, that is false" from one candidate.

import type { Cell } from '../board.js';
import { digitsIn, only } from '../digit-set.js';
import type { Clue } from './clues/clue.js';
import { cluesOf } from './clues/clues.js';
import { effortFor, spend } from './effort.js';
import type { Unit } from './layout.js';
import { cellOf, digitOf, toCandidate, type Candidate, type Grid } from './grid.js';
import { addTenths, linksThrough, onlyIn, onlyOf, type Reasons } from './step.js';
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

export const allCandidates = (grid: Grid): Candidate[] => grid.find(grid.layout.cells, grid.layout.allDigits);

const cluesAt = (grid: Grid, candidate: Candidate): readonly Clue[] =>
  grid.layout.isPlain ? [] : cluesOf(grid).statedAt[cellOf(candidate)];

/** The clue by which one candidate rules out another, unless they are exclusive without any. */
function clueBetween(grid: Grid, cause: Candidate, target: Candidate): Clue | undefined {
  if (grid.areExclusive(cause, target)) return undefined;
  return cluesAt(grid, cause).find((clue) => cluesOf(grid).ruledOutIf(clue, cause).includes(target));
}

/** Gives a function that finds, by the shortest chain, each candidate that an assumption makes false. */
export function chainsIn(
  grid: Grid,
  oneDigit: boolean,
): (assumed: Candidate, longest?: number) => Map<Candidate, Link> {
  const count = toCandidate(grid.layout.cells.length, 1);
  const exclusions = new Array<Candidate[]>(count);
  const strongLinks = new Array<Forced[]>(count);
  for (const candidate of allCandidates(grid)) {
    const sameDigit = (other: Candidate): boolean => !oneDigit || digitOf(other) === digitOf(candidate);
    const clues = oneDigit ? [] : cluesAt(grid, candidate);
    spend(
      grid,
      clues.reduce((units, clue) => units + effortFor(clue) / 2, 2),
    );
    const byClues = clues.flatMap((clue) => cluesOf(grid).ruledOutIf(clue, candidate));
    exclusions[candidate] = [...grid.excludedBy(candidate).filter(sameDigit), ...byClues];
    strongLinks[candidate] = strongLinksOf(grid, candidate).filter((linked) => sameDigit(linked.candidate));
  }

  // For each candidate, the last search that made it true.
  const trueIn = new Int32Array(count);
  let search = 0;
  return (assumed, longest = Infinity) => {
    const falseBy = new Map<Candidate, Link>();
    const links: Link[] = [{ candidate: assumed, length: 1 }];
    trueIn[assumed] = ++search;
    for (const link of links) {
      if (link.length > longest) break;
      for (const excluded of exclusions[link.candidate]) {
        if (falseBy.has(excluded)) continue;
        falseBy.set(excluded, link);
        for (const { candidate, unit } of strongLinks[excluded]) {
          if (trueIn[candidate] === search) continue;
          trueIn[candidate] = search;
          links.push({ candidate, unit, before: link, length: link.length + 1 });
        }
      }
    }
    spend(grid, 1 + falseBy.size / 6);
    return falseBy;
  };
}

/** The candidates that are true if this one is false. */
function strongLinksOf(grid: Grid, candidate: Candidate): Forced[] {
  const cell = cellOf(candidate);
  const digit = digitOf(candidate);
  const others = digitsIn(grid.candidates(cell) & ~only(digit));
  const strongLinks: Forced[] = others.length === 1 ? [{ candidate: toCandidate(cell, others[0]) }] : [];
  for (const unit of grid.layout.unitsOf[cell]) {
    const cells = grid.cellsFor(unit, digit);
    if (cells.length === 2) strongLinks.push({ candidate: toCandidate(cells[0] + cells[1] - cell, digit), unit });
  }
  return strongLinks;
}

const linksTo = (link: Link): Link[] => (link.before ? [...linksTo(link.before), link] : [link]);

/** A chain from its assumption to the `target` that its last link rules out, as an explanation needs it. */
export interface ToldChain extends Required<Pick<Reasons, 'cells' | 'units' | 'links' | 'premises'>> {
  /** One for each forced candidate. */
  readonly phrases: readonly string[];
  /** ", because of the cage at r1c1", if a clue rules out the target. */
  readonly ending: string;
}

export function tellChain(grid: Grid, end: Link, target: Candidate): ToldChain {
  const links = linksTo(end);
  const [assumed, ...forced] = links;
  const isLeft = (candidate: Candidate): boolean => grid.has(cellOf(candidate), digitOf(candidate));
  const ruledOut = [...forced.flatMap((link) => alternativesTo(grid, link).filter(isLeft)), target];
  const clues = links.map(({ candidate }, at) => clueBetween(grid, candidate, ruledOut[at]));
  return {
    phrases: forced.map((link, at) => describeForced(grid, link, clues[at])),
    ending: becauseOf(clues.at(-1)),
    cells: forced.map(({ candidate }) => cellOf(candidate)),
    units: forced.flatMap(({ unit }) => unit ?? []),
    links: linksThrough(
      links.flatMap(({ candidate }, at) => [candidate, ruledOut[at]]),
      true,
    ),
    premises: [
      ...premisesOf(grid, assumed.candidate, forced),
      ...clues.flatMap((clue) => (clue ? premisesOfClue(grid, clue) : [])),
    ],
  };
}

const becauseOf = (clue?: Clue): string => (clue ? `, because of ${clue.name}` : '');

export const premisesOfClue = (grid: Grid, { cells }: Clue): Candidate[] =>
  cells.flatMap((cell) => (grid.isEmpty(cell) ? onlyOf(grid, [cell], grid.candidates(cell)) : []));

export function describeForced(grid: Grid, { candidate, unit }: Forced, clue?: Clue): string {
  return `${nameCell(grid, candidate)} would be ${digitOf(candidate)} (${unit ? `the last place in ${unit.name}` : 'its last candidate'}${becauseOf(clue)})`;
}

/** Every alternative to a forced candidate must be eliminated. */
export function alternativesTo(grid: Grid, { candidate, unit }: Forced): Candidate[] {
  const cells: Cell[] = [cellOf(candidate)];
  return unit ? onlyIn(unit, digitOf(candidate), cells) : onlyOf(grid, cells, only(digitOf(candidate)));
}

/** The alternatives that must already be eliminated, because the chain has not ruled them out by the time it needs to. */
export function premisesOf(grid: Grid, assumed: Candidate, forced: readonly Forced[]): Candidate[] {
  const placed = [assumed, ...forced.map(({ candidate }) => candidate)];
  return forced.flatMap((link, at) =>
    alternativesTo(grid, link).filter(
      (other) => !placed.slice(0, at + 1).some((earlier) => grid.areExclusive(earlier, other)),
    ),
  );
}

/** The score rises by 0.1 for each of these lengths that a chain exceeds. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];

export function scoreByLength(base: number, nodes: number): number {
  return addTenths(base, LENGTH_STEPS.filter((step) => nodes - 2 > step).length);
}
