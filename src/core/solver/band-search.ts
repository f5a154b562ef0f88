// The main solver: backtracking over bit masks. Its state is a frame of 30 masks, laid out as in band-tables.ts:
//
//   frame + 9 * band + digit - 1    where the digit can still go in the band
//   frame + OPEN + band             the cells of the band that are not solved yet
//
// A guess copies the frame to the next one. `dirty` has a bit for each of the first 27 masks that has
// lost a cell since it was last propagated.

import { boardFromDigits, CELL_COUNT, digitAt, type Board, type Cell } from '../board.js';
import * as tables from './band-tables.js';
import { checkTime, type IsOver } from './time-limit.js';

export interface Solutions {
  readonly count: number;
  readonly boards: readonly Board[];
}

/** The search gives up after this many guesses without a solution: it is probably in a large branch that has none. */
const MAX_GUESSES_PER_SOLUTION = 4000;
const GUESSES_PER_TIME_CHECK = 0x3fff;

const FRAME = 32;
const OPEN = 27;
const ALL_DIRTY = 2 ** 27 - 1;
const { WHOLE_BAND, TRIADS_OF_ROW, USABLE_CELLS, CERTAIN_TRIADS, CERTAIN_COLUMNS, PEERS_IN_BAND } = tables;

const STATE = new Int32Array(FRAME * (CELL_COUNT + 1));
/** By band: the open cells with two candidates, as the last propagation left them. */
const PAIRS = new Int32Array(3);

const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

function countBits(mask: number): number {
  const twos = mask - ((mask >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Applies hidden singles, pointing and claiming to each dirty mask. False on a contradiction. */
function narrowDigits(frame: number, dirty: number): boolean {
  // V8 reloads a module's constants on every iteration of a loop.
  const state = STATE,
    triadsOfRow = TRIADS_OF_ROW,
    usable = USABLE_CELLS,
    certainTriads = CERTAIN_TRIADS,
    certainColumns = CERTAIN_COLUMNS;
  let at = 0;
  while (dirty !== 0) {
    // Round-robin order, rather than lowest first, handles several changes to a mask in one visit.
    const ahead = dirty & (-1 << at);
    at = lowestBit(ahead === 0 ? dirty : ahead);

    let cells = state[frame + at];
    const triads = triadsOfRow[cells & 511] | (triadsOfRow[(cells >> 9) & 511] << 3) | (triadsOfRow[cells >> 18] << 6);
    cells &= usable[triads];
    if (cells === 0) return false;

    const taken = certainColumns[(cells | (cells >> 9) | (cells >> 18)) & 511];
    const band = (at / 9) | 0;
    const below = at + 9 - (27 & ((17 - at) >> 31));
    const above = at - 9 + (27 & ((at - 9) >> 31));
    const lostBelow = state[frame + below] & taken;
    const lostAbove = state[frame + above] & taken;
    state[frame + below] ^= lostBelow;
    state[frame + above] ^= lostAbove;
    // The sign of the negated mask says whether it is empty, without a branch.
    dirty |= ((-lostBelow >>> 31) << below) | ((-lostAbove >>> 31) << above);

    const solved = cells & taken & certainTriads[triads] & state[frame + OPEN + band];
    if (solved !== 0) {
      state[frame + OPEN + band] ^= solved;
      for (let other = 9 * band, end = other + 9; other < end; other++) {
        const lost = state[frame + other] & solved;
        state[frame + other] ^= lost;
        dirty |= (-lost >>> 31) << other;
      }
    }
    state[frame + at] = cells;
    dirty &= ~(1 << at);
  }
  return true;
}

/** Places each open cell that has one candidate. Returns the masks made dirty, or -1 on a contradiction. */
function placeNakedSingles(frame: number): number {
  const state = STATE,
    peers = PEERS_IN_BAND;
  let dirty = 0;
  for (let band = 0; band < 3; band++) {
    const first = frame + 9 * band;
    let once = 0,
      twice = 0,
      thrice = 0;
    for (let at = first; at < first + 9; at++) {
      const cells = state[at];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== WHOLE_BAND) return -1;
    PAIRS[band] = twice & ~thrice;

    let singles = state[frame + OPEN + band] & ~twice;
    for (let at = first; singles !== 0; at++) {
      const own = state[at] & singles;
      if (own === 0) continue;
      singles ^= own;
      dirty |= 1 << (at - frame);
      for (let left = own; left !== 0; left &= left - 1) state[at] &= ~peers[3 * lowestBit(left)];
    }
  }
  return dirty;
}

function propagate(frame: number, dirty: number): boolean {
  while (dirty > 0) dirty = narrowDigits(frame, dirty) ? placeNakedSingles(frame) : -1;
  return dirty === 0;
}

/** The cell to guess at: of those with two candidates, the one that has the most open peers. */
function chooseCell(frame: number): Cell {
  const state = STATE,
    peers = PEERS_IN_BAND;
  const top = state[frame + OPEN],
    middle = state[frame + OPEN + 1],
    bottom = state[frame + OPEN + 2];
  const hasPairs = (PAIRS[0] | PAIRS[1] | PAIRS[2]) !== 0;
  let best = 0,
    bestScore = -Infinity;
  for (let band = 0; band < 3; band++) {
    for (let left = hasPairs ? PAIRS[band] : state[frame + OPEN + band]; left !== 0; left &= left - 1) {
      const cell = 27 * band + lowestBit(left);
      let score =
        countBits(peers[3 * cell] & top) +
        countBits(peers[3 * cell + 1] & middle) +
        countBits(peers[3 * cell + 2] & bottom);
      if (!hasPairs)
        for (let digit = 0; digit < 9; digit++) if (state[frame + 9 * band + digit] & left & -left) score -= 32;
      if (score > bestScore) {
        best = cell;
        bestScore = score;
      }
    }
  }
  return best;
}

function readSolution(frame: number): Board {
  const digits = new Array<number>(CELL_COUNT);
  for (let at = 0; at < 27; at++) {
    const firstCell = 27 * Math.floor(at / 9);
    for (let left = STATE[frame + at]; left !== 0; left &= left - 1) digits[firstCell + lowestBit(left)] = (at % 9) + 1;
  }
  return boardFromDigits(digits);
}

class Search {
  count = 0;
  readonly boards: Board[] = [];
  guesses = 0;
  #giveUpAt = MAX_GUESSES_PER_SOLUTION;

  constructor(
    private readonly limit: number,
    private readonly keep: number,
    private readonly isOver: IsOver,
  ) {}

  get gaveUp(): boolean {
    return this.guesses >= this.#giveUpAt;
  }

  /** Visits each solution of a frame. False once the search is to stop. */
  explore(frame: number, dirty: number): boolean {
    if (!propagate(frame, dirty)) return true;
    const state = STATE;
    if ((state[frame + OPEN] | state[frame + OPEN + 1] | state[frame + OPEN + 2]) === 0) {
      if (this.count < this.keep) this.boards.push(readSolution(frame));
      this.#giveUpAt = this.guesses + MAX_GUESSES_PER_SOLUTION;
      return ++this.count < this.limit;
    }
    if ((++this.guesses & GUESSES_PER_TIME_CHECK) === 0) checkTime(this.isOver);
    if (this.gaveUp) return false;

    const cell = chooseCell(frame);
    const band = Math.floor(cell / 27);
    const place = cell - 27 * band;
    let at = 9 * band;
    while (((state[frame + at] >> place) & 1) === 0) at++;

    // Either the cell holds its lowest candidate, or it does not.
    for (let from = frame; from < frame + OPEN + 3; from++) state[from + FRAME] = state[from];
    state[frame + FRAME + at] &= ~PEERS_IN_BAND[3 * place];
    if (!this.explore(frame + FRAME, 1 << at)) return false;
    state[frame + at] ^= 1 << place;
    return this.explore(frame, 1 << at);
  }
}

/** Fills the first frame. False where the board has a conflict. */
function load(board: Board): boolean {
  const state = STATE,
    peers = PEERS_IN_BAND;
  // The second frame is free until the first guess, and collects the cells that hold each digit.
  for (let at = 0; at < OPEN + 3; at++) {
    state[at] = WHOLE_BAND;
    state[FRAME + at] = 0;
  }
  for (let cell = 0; cell < 81; cell++) {
    const digit = digitAt(board, cell);
    if (digit === 0) continue;
    const band = (cell / 27) | 0;
    const bit = 1 << (cell - 27 * band);
    if ((state[9 * band + digit - 1] & bit) === 0) return false;
    state[FRAME + 9 * band + digit - 1] |= bit;
    state[OPEN + band] ^= bit;
    state[digit - 1] &= ~peers[3 * cell];
    state[digit + 8] &= ~peers[3 * cell + 1];
    state[digit + 17] &= ~peers[3 * cell + 2];
  }
  for (let at = 0; at < OPEN; at++) state[at] &= state[OPEN + ((at / 9) | 0)] | state[FRAME + at];
  return true;
}

/**
 * Counts solutions up to `limit`, and keeps the first `keep`. Undefined if the search gave up, in which
 * case the caller falls back on the exact-cover search.
 */
export function searchBands(board: Board, limit: number, keep: number, isOver: IsOver): Solutions | undefined {
  const search = new Search(limit, keep, isOver);
  if (load(board)) search.explore(0, ALL_DIRTY);
  return search.gaveUp ? undefined : search;
}
