// The sure search: Sudoku as an exact cover. Each of 729 options puts a digit in a cell, and meets four
// of 324 needs: the cell needs a digit, and each of its three units needs that digit.
//
// It is many times slower per step than the band search, but it branches on a digit's places in a unit
// as well as on a cell's digits, and it restarts towards the needs that failed. So it finds the small
// knot in a sparse board that the band search walks around.

import { boardFromDigits, CELL_COUNT, digitAt, filledCells, type Board } from '../board.js';
import { boxOf, columnOf, rowOf } from '../units.js';
import { checkTime, type IsOver } from './time-limit.js';

const OPTION_COUNT = 729;
const NEED_COUNT = 324;
const FIRST_RUN_FAILURES = 30;
const RUN_GROWTH = 1.3;
const FAILURES_PER_TIME_CHECK = 0xff;
/** Added to the count of a need once it is met, so that it is never chosen. */
const MET = 64;

const NEEDS_OF = Array.from({ length: OPTION_COUNT }, (_, option) => {
  const cell = Math.floor(option / 9);
  const units = [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)];
  return [cell, ...units.map((unit) => CELL_COUNT + 9 * unit + (option % 9))];
});
const OPTIONS_OF = Array.from({ length: NEED_COUNT }, (): number[] => []);
for (const [option, needs] of NEEDS_OF.entries()) for (const need of needs) OPTIONS_OF[need].push(option);

class Cover {
  readonly solutions = new Set<Board>();
  readonly #struck = new Uint8Array(OPTION_COUNT);
  /** By need: how many options could still meet it. */
  readonly #counts = new Uint8Array(NEED_COUNT).fill(9);
  /** By need: how often it has been left with no option. Kept across restarts. */
  readonly #weights = new Float64Array(NEED_COUNT).fill(1);
  readonly #digits = new Uint8Array(CELL_COUNT);
  readonly #trail: number[] = [];
  #failures = 0;
  #restartAt = 0;

  constructor(
    private readonly limit: number,
    private readonly isOver: IsOver,
  ) {}

  /** False where an earlier choice has ruled the option out. */
  take(option: number): boolean {
    if (this.#struck[option]) return false;
    this.#digits[Math.floor(option / 9)] = (option % 9) + 1;
    for (const need of NEEDS_OF[option]) {
      this.#counts[need] += MET;
      for (const rival of OPTIONS_OF[need]) {
        if (this.#struck[rival]) continue;
        this.#struck[rival] = 1;
        this.#trail.push(rival);
        for (const other of NEEDS_OF[rival]) this.#counts[other]--;
      }
    }
    return true;
  }

  /** Searches again and again, with more patience each time, until one run is complete. */
  run(): void {
    for (let allowed = FIRST_RUN_FAILURES; this.solutions.size < this.limit; allowed *= RUN_GROWTH) {
      this.#restartAt = this.#failures + allowed;
      if (this.#explore()) return;
    }
  }

  #takeBack(option: number, trailLength: number): void {
    for (const need of NEEDS_OF[option]) this.#counts[need] -= MET;
    for (const rival of this.#trail.splice(trailLength)) {
      this.#struck[rival] = 0;
      for (const other of NEEDS_OF[rival]) this.#counts[other]++;
    }
  }

  /** A need with no option or one if there is any, else the one with the fewest options for its weight. */
  #chooseNeed(): number | undefined {
    const counts = this.#counts;
    let best: number | undefined;
    let bestScore = Infinity;
    for (let need = 0; need < NEED_COUNT; need++) {
      const count = counts[need];
      if (count === 0) return need;
      if (count >= MET) continue;
      const score = count === 1 ? -this.#weights[need] : count / this.#weights[need];
      if (score < bestScore) {
        best = need;
        bestScore = score;
      }
    }
    return best;
  }

  /** True if it saw the whole branch. */
  #explore(): boolean {
    const need = this.#chooseNeed();
    if (need === undefined) return this.solutions.add(boardFromDigits(this.#digits)).size < this.limit;
    if (this.#counts[need] === 0) {
      this.#weights[need]++;
      if ((++this.#failures & FAILURES_PER_TIME_CHECK) === 0) checkTime(this.isOver);
      return this.#failures < this.#restartAt;
    }
    for (const option of OPTIONS_OF[need]) {
      const trailLength = this.#trail.length;
      if (!this.take(option)) continue;
      const complete = this.#explore();
      this.#takeBack(option, trailLength);
      if (!complete) return false;
    }
    return true;
  }
}

/** Up to `limit` different solutions; fewer only if there are no more. It keeps them all, so the limit should be small. */
export function searchCover(board: Board, limit: number, isOver: IsOver): Board[] {
  const cover = new Cover(limit, isOver);
  if (filledCells(board).every((cell) => cover.take(9 * cell + digitAt(board, cell) - 1))) cover.run();
  return [...cover.solutions];
}
