// Unique rectangles of types 1 to 6. Unlike the scale's, these include type 6, and corners that lack one of the pair.

import { countBits } from '../../bits.js';
import type { Cell } from '../../board.js';
import { digitsIn, only } from '../../digit-set.js';
import { cellsAt, type Grid } from '../grid.js';
import type { Unit } from '../layout.js';
import { onlyIn } from '../step.js';
import { lockedSubsets } from '../subsets.js';
import { list, listCells, listDigits } from '../words.js';
import { asMarked, digitsOfCells, type Finder } from './finder.js';
import { explainRectangle, isWithin, rectanglesIn, type Consequence, type Rectangle } from './rectangles.js';

/** The top of the scale's range, so that a hint prefers the scale's own rectangles. */
export const UNIQUE_RECTANGLE = { technique: 'Unique rectangle', score: 4.8 };
const LARGEST_SET = 5;

/** Each premise is in addition to the corners' candidates. The guardians are the corners with other candidates. */
function* consequences(grid: Grid, rectangle: Rectangle): Generator<Consequence> {
  const { corners, pair, lines } = rectangle;
  const guardians = corners.filter((cell) => (grid.candidates(cell) & ~pair) !== 0);
  const extras = digitsOfCells(grid, guardians) & ~pair;
  if (guardians.length === 1) {
    const reason = `Only ${listCells(grid, guardians)} can hold something else, so it must.`;
    yield { eliminations: grid.find(guardians, pair), reason, units: [], premises: [] };
  } else if (countBits(extras) === 1) {
    const reason = `To prevent that, ${listCells(grid, guardians, 'or')} must be ${listDigits(extras)}.`;
    yield { eliminations: grid.find(grid.seeingAll(guardians), extras), reason, units: [], premises: [] };
  }
  if (guardians.length !== 2) return;
  const shared = grid.layout.unitsOf[guardians[0]].filter(({ cells }) => cells.includes(guardians[1]));
  for (const unit of shared) yield* inSharedUnit(grid, rectangle, guardians, unit);
  for (const digit of shared.length === 0 ? digitsIn(pair) : []) {
    if (!lines.every((line) => isWithin(grid, line, digit, corners))) continue;
    yield {
      eliminations: grid.find(guardians, only(digit)),
      reason: `In their rows and columns, ${digit} fits only in these cells. If one of ${listCells(grid, guardians)} were ${digit}, both would be, and nothing would prevent that.`,
      units: lines,
      premises: lines.flatMap((line) => onlyIn(line, digit, corners)),
    };
  }
}

function* inSharedUnit(grid: Grid, { pair }: Rectangle, guardians: Cell[], unit: Unit): Generator<Consequence> {
  for (const digit of digitsIn(pair).filter((each) => isWithin(grid, unit, each, guardians))) {
    yield {
      eliminations: grid.find(guardians, pair & ~only(digit)),
      reason: `One of ${listCells(grid, guardians)} is the ${digit} of ${unit.name}, so the other must hold something else.`,
      units: [unit],
      premises: onlyIn(unit, digit, guardians),
    };
  }
  const extras = digitsOfCells(grid, guardians) & ~pair;
  const others = unit.cells.filter((cell) => grid.isEmpty(cell) && !guardians.includes(cell));
  const sets = unit.cells.map((cell) => (others.includes(cell) ? grid.candidates(cell) : 0));
  for (let size = countBits(extras); size <= Math.min(others.length, LARGEST_SET); size++) {
    for (const { chosen, union } of size > 1 ? lockedSubsets(sets, size - 1, { chosen: 0, union: extras }, 1) : []) {
      const partners = cellsAt(unit, chosen);
      const units = grid.layout.unitsOf[guardians[0]].filter(({ cells }) =>
        [...guardians, ...partners].every((cell) => cells.includes(cell)),
      );
      yield {
        eliminations: grid.find(grid.seeingAll([...guardians, ...partners]), union),
        reason: `One of ${listCells(grid, guardians)} must be ${listDigits(extras, 'or')}. Together with ${listCells(grid, partners)}, it takes the ${listDigits(union)} of ${list(units.map(({ name }) => name))}.`,
        units,
        premises: asMarked(grid, partners),
      };
    }
  }
}

export const uniqueRectangle: Finder = function* (grid) {
  for (const rectangle of rectanglesIn(grid)) {
    for (const found of consequences(grid, rectangle)) {
      const explain = () =>
        explainRectangle(grid, rectangle, {
          ...found,
          premises: [...asMarked(grid, rectangle.corners), ...found.premises],
        });
      yield { ...UNIQUE_RECTANGLE, eliminations: found.eliminations, explain };
    }
  }
};
