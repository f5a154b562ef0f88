// Skyscraper, two-string kite and turbot fish: two units that each hold a digit at one of two ends. One
// end of each sees the other, so at least one of the far ends holds it. An end may be a group of cells.

import { CELLS, type Cell, type Digit } from '../../board.js';
import { DIGITS, only } from '../../digit-set.js';
import { UNIT_BITS, unitName, UNITS, type Unit } from '../../units.js';
import { unitsOf, type Candidate, type Grid } from '../grid.js';
import { easiest, onlyIn, type Step, type Technique } from '../step.js';
import { conclude, listCells } from '../words.js';

interface End {
  readonly cells: readonly Cell[];
  /** The bits of the units that hold all of its cells. */
  readonly within: number;
}

interface StrongLink {
  readonly unit: Unit;
  readonly near: End;
  readonly far: End;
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

/** Each way to split the digit's places into two ends, each within a unit that crosses this one. */
function linksIn(grid: Grid, unit: Unit, digit: Digit): StrongLink[] {
  const cells = grid.cellsFor(unit, digit);
  const crossing = new Set(cells.flatMap(unitsOf).filter((other) => (other.kind === 'BOX') !== (unit.kind === 'BOX')));
  return [...crossing].flatMap((other) => {
    const near = toEnd(cells.filter((cell) => other.cells.includes(cell)));
    const far = toEnd(cells.filter((cell) => !other.cells.includes(cell)));
    if (far.cells.length === 0 || far.within === 1 << unit.id) return [];
    return [
      { unit, near, far },
      { unit, near: far, far: near },
    ];
  });
}

function nameOf(one: StrongLink, other: StrongLink): Pick<Step, 'technique' | 'score'> {
  let shape = { technique: 'Two-string kite', score: 4.1 };
  if (one.unit.kind === 'BOX' || other.unit.kind === 'BOX') shape = { technique: 'Turbot fish', score: 4.2 };
  else if (one.unit.kind === other.unit.kind) shape = { technique: 'Skyscraper', score: 4 };
  const grouped = [one.near, one.far, other.near, other.far].some(({ cells }) => cells.length > 1);
  return grouped ? { technique: `Grouped ${shape.technique.toLowerCase()}`, score: 4.3 } : shape;
}

function toStep(digit: Digit, one: StrongLink, other: StrongLink, eliminations: Candidate[]): Step {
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

function* turbots(grid: Grid, digit: Digit): Generator<Step> {
  const links = UNITS.flatMap((unit) => linksIn(grid, unit, digit));
  const open = CELLS.filter((cell) => grid.has(cell, digit));
  for (const one of links) {
    // A link holds all of the digit's places in its unit, so a cell outside the unit is outside the link.
    const seeingOne = open.filter((cell) => sees(cell, one.far) && !isIn(cell, one.unit));
    const joined = links.filter(({ unit, near }) => one.unit.id < unit.id && (one.near.within & near.within) !== 0);
    for (const other of joined) {
      const targets = seeingOne.filter((cell) => sees(cell, other.far) && !isIn(cell, other.unit));
      if (targets.length === 0) continue;
      const cells = cellsOf(one, other);
      if (new Set(cells).size === cells.length) yield toStep(digit, one, other, grid.find(targets, only(digit)));
    }
  }
}

export const turbotFish: Technique = (grid) => easiest(DIGITS.flatMap((digit) => [...turbots(grid, digit)]));
