// A turbot fish with three or four strong links. Each link's last end sees the next one's first, so the digit is at the
// very first end or the very last. If those see each other too, the links form a ring, and every joint holds the digit.

import type { Cell, Digit } from '../../board.js';
import { only } from '../../digit-set.js';
import { toCandidate, type Candidate, type Grid } from '../grid.js';
import { addTenths, linksThrough, onlyIn, type Reasons, type Step, type Technique } from '../step.js';
import { strongLinksOf, type StrongLink } from '../strong-link.js';
import { conclude, listCells } from '../words.js';

const SIZES = { 3: { name: 'Three strong links', lowest: 5.4 }, 4: { name: 'Four strong links', lowest: 5.8 } };

/** Each link is entered at its near end, and left at its far end. */
type Path = readonly StrongLink[];

const isGrouped = (path: Path): boolean => path.some(({ near, far }) => near.length + far.length > 2);

/** Parallel lines are easiest, then links with a box, then rows with columns, and then groups. */
function tenthsFor(path: Path): number {
  if (isGrouped(path)) return 3;
  if (path.some(({ unit }) => unit.kind !== 'ROW' && unit.kind !== 'COLUMN')) return 1;
  return path.every(({ unit }) => unit.kind === path[0].unit.kind) ? 0 : 2;
}

const leadsTo = ({ layout }: Grid, from: StrongLink, to: StrongLink): boolean =>
  from.far.every((cell) => to.near.every((other) => layout.arePeers(cell, other)));

const overlap = (one: StrongLink, other: StrongLink): boolean =>
  one.unit === other.unit || one.cells.some((cell) => other.cells.includes(cell));

/** Sets of cells of which one must hold the digit. */
function holdersOf(grid: Grid, path: Path): Cell[][] {
  const joints = path.map((link, at) => [...(path.at(at - 1) ?? link).far, ...link.near]);
  return leadsTo(grid, path[path.length - 1], path[0]) ? joints : [joints[0]];
}

function eliminationsOf(grid: Grid, digit: Digit, path: Path): Candidate[] {
  const { peers, arePeers } = grid.layout;
  const targets = holdersOf(grid, path).flatMap((holders) =>
    peers[holders[0]].filter(
      (peer) =>
        grid.has(peer, digit) &&
        holders.every((holder) => arePeers(peer, holder)) &&
        !path.some(({ cells }) => cells.includes(peer)),
    ),
  );
  return [...new Set(targets)].map((cell) => toCandidate(cell, digit));
}

function explain(grid: Grid, digit: Digit, path: Path, eliminations: readonly Candidate[]): Reasons {
  const either = (some: readonly Cell[]): string => listCells(grid, some, 'or');
  const places = path.map(
    ({ unit, near, far }, at) => `${unit.name}, ${at === 0 ? `${digit} is ` : ''}in ${either([...near, ...far])}`,
  );
  const forced = path.map(({ far }) => `in ${either(far)}`).join(', then ');
  const cells = path.flatMap(({ near, far }) => [...near, ...far]);
  const holders = holdersOf(grid, path);
  const result =
    holders.length === 1
      ? `Either way, ${either(holders[0])} must be ${digit}.`
      : `That leads back to the start, so the links form a ring, with one ${digit} ${holders.map((joint) => `in ${either(joint)}`).join(', and one ')}.`;
  return {
    explanation: `In ${places.join('; in ')}. If ${digit} is not in ${either(path[0].near)}, it is ${forced}. ${result} ${conclude(grid, eliminations)}`,
    cells,
    digits: only(digit),
    units: path.map(({ unit }) => unit),
    // A link cannot start or end at a group of cells.
    links: isGrouped(path)
      ? []
      : linksThrough(
          cells.map((cell) => toCandidate(cell, digit)),
          false,
        ),
    premises: path.flatMap((link) => onlyIn(link.unit, digit, link.cells)),
  };
}

/** Calls `visit` with each path of `length` links, in one of its two directions. The array is reused. */
function forEachPath(grid: Grid, links: Path, length: number, visit: (path: Path) => void): void {
  const followers = links.map((from) =>
    [...links.keys()].filter((at) => leadsTo(grid, from, links[at]) && !overlap(from, links[at])),
  );
  const path: StrongLink[] = [];
  const extend = (at: number): void => {
    const link = links[at];
    if (path.length === length - 1 && link.unit.id < path[0].unit.id) return;
    if (path.some((earlier) => overlap(earlier, link))) return;
    path.push(link);
    if (path.length === length) visit(path);
    else followers[at].forEach(extend);
    path.pop();
  };
  for (const at of links.keys()) {
    grid.checkTime();
    extend(at);
  }
}

/** Of the paths with the lowest score, the one that rules out most. */
export const strongLinks =
  (length: keyof typeof SIZES): Technique =>
  (grid) => {
    const { name, lowest } = SIZES[length];
    let best: Step | undefined;
    for (const digit of grid.layout.digits) {
      forEachPath(grid, strongLinksOf(grid, digit), length, (found) => {
        const score = addTenths(lowest, tenthsFor(found));
        if (best && score > best.score) return;
        const eliminations = eliminationsOf(grid, digit, found);
        if (eliminations.length <= (best?.score === score ? best.eliminations.length : 0)) return;
        const path = [...found];
        const technique = isGrouped(path) ? `Grouped ${name.toLowerCase()}` : name;
        best = { technique, score, eliminations, explain: () => explain(grid, digit, path, eliminations) };
      });
    }
    return best;
  };
