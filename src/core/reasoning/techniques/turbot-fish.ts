// Skyscraper, two-string kite and turbot fish: two units that each hold a digit at one of two ends. One
// end of each sees the other, so at least one of the far ends holds it. An end may be a group of cells.

import { CELLS, type Cell, type Digit } from '../../board.js';
import { DIGITS, only } from '../../digit-set.js';
import { UNIT_BITS, unitName, UNITS, type Unit } from '../../units.js';
import { unitsOf, type Grid } from '../grid.js';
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

function* turbots(grid: Grid, digit: Digit): Generator<Step> {
  const links = UNITS.flatMap((unit) => linksIn(grid, unit, digit));
  const open = CELLS.filter((cell) => grid.has(cell, digit));
  for (const one of links) {
    for (const other of links) {
      if (one.unit.id >= other.unit.id || (one.near.within & other.near.within) === 0) continue;
      const cells = [one.far, one.near, other.near, other.far].flatMap((end) => end.cells);
      const seesBoth = (cell: Cell): boolean =>
        (UNIT_BITS[cell] & one.far.within) !== 0 && (UNIT_BITS[cell] & other.far.within) !== 0;
      const eliminations = grid.find(
        open.filter((cell) => seesBoth(cell) && !cells.includes(cell)),
        only(digit),
      );
      if (eliminations.length === 0 || new Set(cells).size < cells.length) continue;

      const describe = ({ unit, near, far }: StrongLink): string =>
        `${unitName(unit)}, ${digit} is in ${listCells([...near.cells, ...far.cells], 'or')}`;
      const explain = () => ({
        explanation:
          `In ${describe(one)}; in ${describe(other)}. ${listCells([...one.near.cells, ...other.near.cells])} see each other, ` +
          `and only one can be ${digit}, so ${listCells([...one.far.cells, ...other.far.cells], 'or')} must be ${digit}. ${conclude(eliminations)}`,
        cells,
        premises: [one, other].flatMap(({ unit }) => onlyIn(unit, digit, cells)),
      });
      yield { ...nameOf(one, other), eliminations, explain };
    }
  }
}

export const turbotFish: Technique = (grid) => easiest(DIGITS.flatMap((digit) => [...turbots(grid, digit)]));
