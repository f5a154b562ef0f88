// Unique rectangles and loops. Cells that held only the same two digits, two cells in each unit that they
// touch, could swap them and make a second solution. So one of them must hold something else.

import { countBits } from '../../bits.js';
import type { Cell } from '../../board.js';
import { digitsIn, only, type DigitSet } from '../../digit-set.js';
import type { Unit } from '../layout.js';
import { cellsAt, type Candidate, type Grid } from '../grid.js';
import { addTenths, easiest, onlyIn, onlyOf, type Step, type Technique } from '../step.js';
import { lockedSubsets } from '../subsets.js';
import { conclude, listCells, listDigits } from '../words.js';

const LONGEST = 14;
const LARGEST_SET = 7;

interface Loop {
  readonly cells: readonly Cell[];
  readonly pair: DigitSet;
  /** The guardians are the cells that have other candidates too, and the extras are those candidates. */
  readonly guardians: readonly Cell[];
  readonly extras: DigitSet;
}

/** What follows from "some guardian holds one of the extras". */
interface Consequence {
  readonly eliminations: readonly Candidate[];
  readonly reason: string;
  readonly units?: readonly Unit[];
  readonly premises?: readonly Candidate[];
  readonly tenths?: number;
}

/** The loops that start at a cell with two candidates, and have two guardians at most or one extra digit. */
function loopsFrom(grid: Grid, start: Cell): Loop[] {
  const { units, unitsOf, arePeers } = grid.layout;
  const pair = grid.candidates(start);
  const members = grid.layout.cells.filter(
    (cell) => (grid.candidates(cell) & pair) === pair && (cell >= start || grid.candidates(cell) !== pair),
  );
  const loops: Loop[] = [];
  // The two digits alternate along the loop, so a unit must hold one odd and one even cell of it, or none.
  // For each unit, bit 1 says that it has an odd cell, and bit 2 an even one.
  const held = new Array<number>(units.length).fill(0);
  const extend = (loop: Loop, halfFilledBefore: number): void => {
    const last = loop.cells[loop.cells.length - 1];
    const side = 2 - (loop.cells.length % 2);
    let halfFilled = halfFilledBefore;
    for (const { id } of unitsOf[last]) halfFilled += (held[id] ^= side) === 3 ? -1 : 1;
    if (halfFilled === 0) loops.push(loop);
    else if (loop.cells.length < LONGEST) {
      if (loop.cells.length % 4 === 0) grid.checkTime();
      for (const cell of members) {
        if (!arePeers(cell, last) || loop.cells.includes(cell) || unitsOf[cell].some(({ id }) => held[id] & ~side))
          continue;
        const extras = grid.candidates(cell) & ~pair;
        const next = {
          pair,
          cells: [...loop.cells, cell],
          guardians: extras ? [...loop.guardians, cell] : loop.guardians,
          extras: loop.extras | extras,
        };
        if (next.guardians.length <= 2 || countBits(next.extras) === 1) extend(next, halfFilled);
      }
    }
    for (const { id } of unitsOf[last]) held[id] ^= side;
  };
  extend({ pair, cells: [start], guardians: [], extras: 0 }, 0);
  return loops;
}

function* consequences(grid: Grid, loop: Loop): Generator<Consequence> {
  const { pair, guardians, extras } = loop;
  if (guardians.length === 1) {
    yield {
      eliminations: grid.find(guardians, pair),
      reason: `Only ${listCells(grid, guardians)} can hold something else, so it must.`,
    };
  } else if (countBits(extras) === 1) {
    yield {
      eliminations: grid.find(grid.seeingAll(guardians), extras),
      reason: `To prevent that, ${listCells(grid, guardians, 'or')} must be ${listDigits(extras)}.`,
    };
  }
  if (guardians.length !== 2) return;
  for (const unit of grid.layout.unitsOf[guardians[0]].filter(({ cells }) => cells.includes(guardians[1])))
    yield* inSharedUnit(grid, loop, unit);
}

function* inSharedUnit(grid: Grid, { pair, guardians, extras }: Loop, unit: Unit): Generator<Consequence> {
  for (const digit of digitsIn(pair).filter((each) => countBits(grid.places(unit, each)) === 2)) {
    yield {
      eliminations: grid.find(guardians, pair & ~only(digit)),
      reason: `In ${unit.name}, ${digit} must be in ${listCells(grid, guardians, 'or')}, and the other of them must prevent that.`,
      units: [unit],
      premises: onlyIn(unit, digit, guardians),
    };
  }

  // Between them, the guardians act as one cell that holds the extras, and it can be part of a naked set.
  const sets = unit.cells.map((cell) => (guardians.includes(cell) ? 0 : grid.candidates(cell)));
  const emptyCount = unit.cells.filter((cell) => grid.isEmpty(cell)).length;
  for (let size = Math.max(2, countBits(extras)); size <= Math.min(emptyCount - 2, LARGEST_SET); size++) {
    for (const { chosen, union } of lockedSubsets(sets, size, {
      chosen: 1 << unit.cells.indexOf(guardians[0]),
      union: extras,
    })) {
      const partners = cellsAt(unit, chosen).filter((cell) => cell !== guardians[0]);
      yield {
        eliminations: grid.find(
          unit.cells.filter((cell) => !partners.includes(cell) && !guardians.includes(cell)),
          union,
        ),
        reason: `To prevent that, ${listCells(grid, guardians, 'or')} must be ${listDigits(extras, 'or')}, and with ${listCells(grid, partners)} that uses up ${listDigits(union)} in ${unit.name}.`,
        units: [unit],
        premises: onlyOf(grid, partners, union),
        // A large naked set is a small hidden one, and is rated as that, where a hidden pair adds nothing.
        tenths: size * 2 <= emptyCount ? size - 1 : emptyCount - size - 2,
      };
    }
  }
}

function* steps(grid: Grid): Generator<Step> {
  for (const loop of grid.layout.cells
    .filter((cell) => countBits(grid.candidates(cell)) === 2)
    .flatMap((cell) => loopsFrom(grid, cell))) {
    grid.checkTime();
    const { cells, pair } = loop;
    const lengthTenths = cells.length >= 10 ? 5 : cells.length / 2 - 2;
    for (const { eliminations, reason, units = [], premises = [], tenths = 0 } of consequences(grid, loop)) {
      if (eliminations.length === 0) continue;
      const explain = () => ({
        explanation: `If ${listCells(grid, cells)} held only ${listDigits(pair)}, the two could be swapped, and the puzzle would have two solutions. ${reason} ${conclude(grid, eliminations)}`,
        cells,
        digits: pair,
        units,
        premises: [...cells.flatMap((cell) => onlyOf(grid, [cell], grid.candidates(cell))), ...premises],
      });
      const technique = cells.length === 4 ? 'Unique rectangle' : 'Unique loop';
      yield { technique, score: Math.min(5, addTenths(4.5, lengthTenths + tenths)), eliminations, explain };
    }
  }
}

export const uniqueLoop: Technique = (grid) => (grid.layout.isPlain ? easiest(steps(grid)) : undefined);
