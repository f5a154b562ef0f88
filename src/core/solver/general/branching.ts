import type { Cell } from '../../board.js';
import { countBits, highestBit, lowestBit } from './bits.js';
import { stepOf } from './explored.js';
import type { Grid } from './grid.js';

/** Each failure counts this much more than the one before, so that old ones fade. */
const GROWTH = 1.002;
const GUESS_WEIGHT = 1;
const EMPTIED_WEIGHT = 1;
const PROPAGATOR_WEIGHT = 1;
const TWO_PLACES_WEIGHT = 1;
const DIGIT_WEIGHT = 1;
const FIRST_WEIGHT = 1;
const RESCALE_AT = 1e100;

/** Chooses guesses: at the cells that took part in the most failures, for their number of candidates. */
export class Branching {
  readonly #cellScores: number[];
  /** At size * cell + index: the failures of that guess. */
  readonly #guessScores: Float64Array;
  #increment = 1;

  constructor(private readonly grid: Grid) {
    const { links, size } = grid.model;
    this.#cellScores = links.map(({ memberships, arcs, watchers }, cell) => {
      let score = memberships.length / 2 + arcs.length + grid.model.peers.count(cell) / 8;
      for (const id of watchers) score += 4 / grid.model.propagators[id].cells.length;
      return FIRST_WEIGHT * score;
    });
    this.#guessScores = new Float64Array(size * links.length);
  }

  /** Call it after a contradiction, with the step that led to it. */
  noteFailure(step: number): void {
    const { emptiedCell, failed, model } = this.grid;
    const scores = this.#cellScores;
    const increment = (this.#increment *= GROWTH);
    scores[step >> 6] += GUESS_WEIGHT * increment;
    this.#guessScores[model.size * (step >> 6) + ((step >> 1) & 31)] += increment;
    if (failed) for (const cell of failed.cells) scores[cell] += (PROPAGATOR_WEIGHT * increment) / failed.cells.length;
    else if (emptiedCell >= 0) scores[emptiedCell] += EMPTIED_WEIGHT * increment;
    if (increment < RESCALE_AT) return;
    this.#increment /= RESCALE_AT;
    for (const each of [scores, this.#guessScores])
      for (let at = 0; at < each.length; at++) each[at] = each[at] / RESCALE_AT + Number.MIN_VALUE;
  }

  /** The cell to guess at, or -1 if all are solved. */
  chooseCell(): Cell {
    const { state } = this.grid;
    const scores = this.#cellScores;
    let best = -1,
      bestScore = -1;
    for (let cell = 0; cell < scores.length; cell++) {
      const digits = state[cell];
      if ((digits & (digits - 1)) === 0 || scores[cell] <= 2 * bestScore) continue;
      const score = scores[cell] / countBits(digits);
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
    return best;
  }

  /** The guess at that cell, or at a digit with two places in a unit where that promises more. */
  chooseStep(cell: Cell): number {
    const { grid } = this;
    const { size, units } = grid.model;
    const scores = this.#cellScores;
    const digits = grid.state[cell];
    let step = -1;
    const count = countBits(digits);
    if (count > 2) {
      let bestScore = scores[cell] / count;
      for (let unit = 0; unit < units.length; unit++)
        for (let index = 0; index < size; index++) {
          const places = grid.placesOf(unit, index);
          const others = places & (places - 1);
          if (others === 0 || (others & (others - 1)) !== 0) continue;
          const one = units[unit][lowestBit(places)],
            other = units[unit][highestBit(places)];
          const score = (TWO_PLACES_WEIGHT * (scores[one] + scores[other])) / 4;
          if (score <= bestScore) continue;
          bestScore = score;
          step = stepOf(scores[one] >= scores[other] ? one : other, index);
        }
      if (step >= 0) return step;
    }
    let bestScore = -Infinity;
    for (let left = digits; left !== 0; left &= left - 1) {
      const score = DIGIT_WEIGHT * this.#guessScores[size * cell + lowestBit(left)];
      if (score <= bestScore) continue;
      bestScore = score;
      step = stepOf(cell, lowestBit(left));
    }
    return step;
  }
}
