// Skyscraper, two-string kite and turbot fish: two units that each hold a digit at one of two ends. One
// end of each sees the other, so at least one of the far ends holds it. An end may be a group of cells.

import { CELLS, type Cell, type Digit } from '../../board.js';
import { DIGITS, only } from '../../digit-set.js';
import { UNIT_BITS, unitName, UNITS, type Unit } from '../../units.js';
import { cellsAt, unitsOf, type Grid, type Places } from '../grid.js';
import { onlyIn, type Step, type Technique } from '../step.js';
import { conclude, listCells } from '../words.js';

interface End {
  readonly cells: readonly Cell[];
  /** The bits of the units that hold all of its cells. */
  readonly within: number;
}

/** A set of cells, as 27 bits for each band of three rows. */
type Bands = readonly [number, number, number];

interface StrongLink {
  readonly unit: Unit;
  readonly near: End;
  readonly far: End;
  /** The cells that see the far end from outside the unit, and so from outside the link. */
  readonly seeingFar: Bands;
}

const toEnd = (cells: readonly Cell[]): End => ({
  cells,
  within: cells.reduce((bits, cell) => bits & UNIT_BITS[cell], -1),
});

const sees = (cell: Cell, end: End): boolean => (UNIT_BITS[cell] & end.within) !== 0;
const isIn = (cell: Cell, unit: Unit): boolean => (UNIT_BITS[cell] & (1 << unit.id)) !== 0;
const cellsOf = (one: StrongLink, other: StrongLink): Cell[] => [
  ...one.far.cells,
  ...one.near.cells,
  ...other.near.cells,
  ...other.far.cells,
];

const isTarget = (cell: Cell, { unit, far }: Omit<StrongLink, 'seeingFar'>): boolean =>
  sees(cell, far) && !isIn(cell, unit);

function bandsOf(includes: (cell: Cell) => boolean): Bands {
  const bands: [number, number, number] = [0, 0, 0];
  for (const cell of CELLS) if (includes(cell)) bands[Math.floor(cell / 27)] |= 1 << (cell % 27);
  return bands;
}

const shareCell = (a: Bands, b: Bands, c: Bands): boolean =>
  ((a[0] & b[0] & c[0]) | (a[1] & b[1] & c[1]) | (a[2] & b[2] & c[2])) !== 0;

/** Each way to split a digit's places into two ends, each within a unit that crosses this one. */
function findLinks(unit: Unit, places: Places): StrongLink[] {
  const cells = cellsAt(unit, places);
  const crossing = new Set(cells.flatMap(unitsOf).filter((other) => (other.kind === 'BOX') !== (unit.kind === 'BOX')));
  return [...crossing].flatMap((other) => {
    const near = toEnd(cells.filter((cell) => isIn(cell, other)));
    const far = toEnd(cells.filter((cell) => !isIn(cell, other)));
    if (far.cells.length === 0 || far.within === 1 << unit.id) return [];
    return [
      { unit, near, far },
      { unit, near: far, far: near },
    ].map((link) => ({ ...link, seeingFar: bandsOf((cell) => isTarget(cell, link)) }));
  });
}

/** By unit and places, which are all that links depend on. Filled as they are needed. */
const KNOWN_LINKS = UNITS.map(() => new Array<readonly StrongLink[] | undefined>(2 ** 9));

function linksOf(grid: Grid, digit: Digit): StrongLink[] {
  const links: StrongLink[] = [];
  for (const unit of UNITS) {
    const places = grid.places(unit, digit);
    for (const link of (KNOWN_LINKS[unit.id][places] ??= findLinks(unit, places))) links.push(link);
  }
  return links;
}

function nameOf(one: StrongLink, other: StrongLink): Pick<Step, 'technique' | 'score'> {
  let shape = { technique: 'Two-string kite', score: 4.1 };
  if (one.unit.kind === 'BOX' || other.unit.kind === 'BOX') shape = { technique: 'Turbot fish', score: 4.2 };
  else if (one.unit.kind === other.unit.kind) shape = { technique: 'Skyscraper', score: 4 };
  const grouped = [one.near, one.far, other.near, other.far].some(({ cells }) => cells.length > 1);
  return grouped ? { technique: `Grouped ${shape.technique.toLowerCase()}`, score: 4.3 } : shape;
}

function toStep(grid: Grid, digit: Digit, one: StrongLink, other: StrongLink): Step {
  const targets = CELLS.filter((cell) => isTarget(cell, one) && isTarget(cell, other));
  const eliminations = grid.find(targets, only(digit));
  const cells = cellsOf(one, other);
  const describe = ({ unit, near, far }: StrongLink): string =>
    `${unitName(unit)}, ${digit} is in ${listCells([...near.cells, ...far.cells], 'or')}`;
  const explain = () => ({
    explanation:
      `In ${describe(one)}; in ${describe(other)}. ${listCells([...one.near.cells, ...other.near.cells])} see each other, ` +
      `and only one can be ${digit}, so ${listCells([...one.far.cells, ...other.far.cells], 'or')} must be ${digit}. ${conclude(eliminations)}`,
    cells,
    premises: [one, other].flatMap(({ unit }) => onlyIn(unit, digit, cells)),
  });
  return { ...nameOf(one, other), eliminations, explain };
}

export const turbotFish: Technique = (grid) => {
  let best: Step | undefined;
  for (const digit of DIGITS) {
    const links = linksOf(grid, digit);
    const open = bandsOf((cell) => grid.has(cell, digit));
    for (let at = 0; at < links.length; at++) {
      const one = links[at];
      for (let later = at + 1; later < links.length; later++) {
        const other = links[later];
        if ((one.near.within & other.near.within) === 0 || one.unit === other.unit) continue;
        if (!shareCell(open, one.seeingFar, other.seeingFar)) continue;
        if (best && nameOf(one, other).score >= best.score) continue;
        const cells = cellsOf(one, other);
        if (new Set(cells).size === cells.length) best = toStep(grid, digit, one, other);
      }
    }
  }
  return best;
};
