// Pointing and claiming: where a box and a line cross, a digit that one of them confines to the crossing
// cannot be elsewhere in the other.

import type { Digit } from '../../board.js';
import { DIGITS, only } from '../../digit-set.js';
import { BOXES, COLUMNS, ROWS, unitName, type Unit } from '../../units.js';
import { cellOf, unitsOf, type Grid, type Places } from '../grid.js';
import { first, onlyIn, type Step, type Technique } from '../step.js';
import { conclude, listCells } from '../words.js';
import { hiddenSingleAt } from './hidden-single.js';

interface Crossing {
  readonly source: Unit;
  readonly target: Unit;
  readonly sourceRest: Places;
  readonly targetRest: Places;
}

const outside = (unit: Unit, other: Unit): Places =>
  unit.cells.reduce((places, cell, at) => (other.cells.includes(cell) ? places : places | (1 << at)), 0);

function crossings(sources: readonly Unit[], targets: readonly Unit[]): Crossing[] {
  return sources.flatMap((source) =>
    targets
      .filter((target) => target.cells.some((cell) => source.cells.includes(cell)))
      .map((target) => ({ source, target, sourceRest: outside(source, target), targetRest: outside(target, source) })),
  );
}

const LINES = [...COLUMNS, ...ROWS];
const KINDS = {
  Pointing: { crossings: crossings(BOXES, LINES), score: 2.6, directScore: 1.7 },
  Claiming: { crossings: crossings(LINES, BOXES), score: 2.8, directScore: 1.9 },
};

type Kind = keyof typeof KINDS;

function* locks(grid: Grid, kind: Kind): Generator<Step & { source: Unit; digit: Digit }> {
  for (const { source, target, sourceRest, targetRest } of KINDS[kind].crossings) {
    for (const digit of DIGITS) {
      const places = grid.places(source, digit);
      if (places === 0 || places & sourceRest || !(grid.places(target, digit) & targetRest)) continue;
      const cells = grid.cellsFor(source, digit);
      const eliminations = grid.find(
        target.cells.filter((cell) => !cells.includes(cell)),
        only(digit),
      );
      const explain = () => ({
        explanation: `In ${unitName(source)}, ${digit} must be in ${listCells(cells, 'or')}, and so it takes the ${digit} of ${unitName(target)}. ${conclude(eliminations)}`,
        cells,
        premises: onlyIn(source, digit, target.cells),
      });
      yield { technique: kind, score: KINDS[kind].score, eliminations, explain, source, digit };
    }
  }
}

export const lockedCandidates =
  (kind: Kind): Technique =>
  (grid) =>
    first(locks(grid, kind));

/** Pointing or claiming that leaves a hidden single in a unit of the kind that it started from. */
export const directLock =
  (kind: Kind): Technique =>
  (grid) => {
    for (const step of locks(grid, kind)) {
      const cleared = step.eliminations.map(cellOf);
      for (const unit of cleared.flatMap(unitsOf).filter((each) => each.kind === step.source.kind)) {
        const left = grid.cellsFor(unit, step.digit).filter((cell) => !cleared.includes(cell));
        if (left.length !== 1) continue;
        const uncovers = hiddenSingleAt(grid, unit, left[0], step.digit);
        return { ...step, technique: `Direct ${kind.toLowerCase()}`, score: KINDS[kind].directScore, uncovers };
      }
    }
    return undefined;
  };
