// Skyscraper, two-string kite and turbot fish: two units that each hold a digit at one of two ends. One
// end of each sees the other, so at least one of the far ends holds it. An end may be a group of cells.

import type { Cell, Digit } from '../../board.js';
import { only } from '../../digit-set.js';
import { oncePer, type Layout, type Unit } from '../layout.js';
import { cellsAt, toCandidate, type Grid, type Places } from '../grid.js';
import { linksThrough, onlyIn, type Step, type Technique } from '../step.js';
import { conclude, listCells } from '../words.js';

interface StrongLink {
  readonly unit: Unit;
  readonly near: readonly Cell[];
  readonly far: readonly Cell[];
  /** The cells that see the far end from outside the unit, and so from outside the link. */
  readonly targets: readonly Cell[];
}

const cellsOf = (one: StrongLink, other: StrongLink): Cell[] => [...one.far, ...one.near, ...other.near, ...other.far];

/** Each way to split a digit's places into two ends, each within a unit that crosses this one. */
function findLinks(grid: Grid, unit: Unit, places: Places): StrongLink[] {
  const { unitsOf } = grid.layout;
  const cells = cellsAt(unit, places);
  const crossing = new Set(
    cells.flatMap((cell) => unitsOf[cell]).filter((other) => (other.kind === 'BOX') !== (unit.kind === 'BOX')),
  );
  const link = (near: Cell[], far: Cell[]): StrongLink => ({
    unit,
    near,
    far,
    targets: grid.seeingAll(far).filter((cell) => !unitsOf[cell].includes(unit)),
  });
  return [...crossing].flatMap((other) => {
    const inside = cells.filter((cell) => unitsOf[cell].includes(other));
    const rest = cells.filter((cell) => !inside.includes(cell));
    const holdsRest = (each: Unit): boolean => each !== unit && rest.every((cell) => unitsOf[cell].includes(each));
    return rest.length > 0 && unitsOf[rest[0]].some(holdsRest) ? [link(inside, rest), link(rest, inside)] : [];
  });
}

/** By unit and places, which are all that links depend on. Filled as they are needed. */
const knownLinksOf = oncePer(({ units }: Layout) => units.map(() => new Map<Places, StrongLink[]>()));
const MOST_KNOWN = 512;

/** The links that have a target with the digit. */
function linksOf(grid: Grid, digit: Digit): StrongLink[] {
  const knownLinks = knownLinksOf(grid.layout);
  const hasDigit = (cell: Cell): boolean => grid.has(cell, digit);
  const links: StrongLink[] = [];
  for (const unit of grid.layout.units) {
    const places = grid.places(unit, digit);
    if (places === 0) continue;
    const known = knownLinks[unit.id];
    const found = known.get(places) ?? findLinks(grid, unit, places);
    if (known.size < MOST_KNOWN) known.set(places, found);
    for (const link of found) if (link.targets.some(hasDigit)) links.push(link);
  }
  return links;
}

const isLine = ({ kind }: Unit): boolean => kind === 'ROW' || kind === 'COLUMN';

function nameOf(one: StrongLink, other: StrongLink): Pick<Step, 'technique' | 'score'> {
  let shape = { technique: 'Two-string kite', score: 4.1 };
  if (!isLine(one.unit) || !isLine(other.unit)) shape = { technique: 'Turbot fish', score: 4.2 };
  else if (one.unit.kind === other.unit.kind) shape = { technique: 'Skyscraper', score: 4 };
  const grouped = [one.near, one.far, other.near, other.far].some((end) => end.length > 1);
  return grouped ? { technique: `Grouped ${shape.technique.toLowerCase()}`, score: 4.3 } : shape;
}

function toStep(grid: Grid, digit: Digit, one: StrongLink, other: StrongLink): Step {
  const targets = one.targets.filter((cell) => other.targets.includes(cell));
  const eliminations = grid.find(targets, only(digit));
  const cells = cellsOf(one, other);
  const describe = ({ unit, near, far }: StrongLink): string =>
    `${unit.name}, ${digit} is in ${listCells(grid, [...near, ...far], 'or')}`;
  const explain = () => ({
    explanation:
      `In ${describe(one)}; in ${describe(other)}. ${listCells(grid, [...one.near, ...other.near])} see each other, ` +
      `and only one can be ${digit}, so ${listCells(grid, [...one.far, ...other.far], 'or')} must be ${digit}. ${conclude(grid, eliminations)}`,
    cells,
    digits: only(digit),
    units: [one.unit, other.unit],
    // A link cannot start or end at a group of cells.
    links:
      cells.length === 4
        ? linksThrough(
            cells.map((cell) => toCandidate(cell, digit)),
            false,
          )
        : [],
    premises: [one, other].flatMap(({ unit }) => onlyIn(unit, digit, cells)),
  });
  return { ...nameOf(one, other), eliminations, explain };
}

export const turbotFish: Technique = (grid, skips) => {
  const { digits, arePeers } = grid.layout;
  let best: Step | undefined;
  for (const digit of digits) {
    const links = linksOf(grid, digit);
    for (let at = 0; at < links.length; at++) {
      const one = links[at];
      for (let later = at + 1; later < links.length; later++) {
        const other = links[later];
        if (one.unit === other.unit || !arePeers(one.near[0], other.near[0])) continue;
        if (!one.targets.some((cell) => grid.has(cell, digit) && other.targets.includes(cell))) continue;
        if (!one.near.every((cell) => other.near.every((each) => arePeers(cell, each)))) continue;
        if (best && nameOf(one, other).score >= best.score) continue;
        const cells = cellsOf(one, other);
        const step = new Set(cells).size === cells.length && toStep(grid, digit, one, other);
        if (step && !skips?.(step)) best = step;
      }
    }
    grid.checkTime();
  }
  return best;
};
