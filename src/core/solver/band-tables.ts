// A band is three rows. A mask over one has a bit for each of its 27 cells:
//
//    0  1  2 |  3  4  5 |  6  7  8        0 | 1 | 2      The three cells that a row shares
//    9 10 11 | 12 13 14 | 15 16 17        3 | 4 | 5      with a box are a triad, and a mask
//   18 19 20 | 21 22 23 | 24 25 26        6 | 7 | 8      of triads has nine bits.
//
// A digit takes exactly three triads of a band: one in each row, and one in each box.

import { CELLS } from '../board.js';
import { arePeers } from '../units.js';

export const WHOLE_BAND = 2 ** 27 - 1;

const THREE = [0, 1, 2];
const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BAND_CELLS = CELLS.slice(0, 27);

const maskOf = (bits: readonly number[]): number => bits.reduce((mask, bit) => mask | (1 << bit), 0);
const table = (size: number, entry: (index: number) => number): Int32Array =>
  Int32Array.from({ length: size }, (_, at) => entry(at));
const cellsOfTriads = (triads: number): number =>
  maskOf(BAND_CELLS.filter((cell) => (triads >> Math.floor(cell / 3)) & 1));

/** The six permutations: ways to choose one place in each row and each column of a 3×3 mask. */
const PERMUTATIONS = THREE.flatMap((top) =>
  THREE.filter((middle) => middle !== top).map((middle) => maskOf([top, 3 + middle, 6 + 3 - top - middle])),
);
const permutationsWithin = (places: number): number[] =>
  PERMUTATIONS.filter((permutation) => (permutation & places) === permutation);
const inSomePermutation = (places: number): number =>
  permutationsWithin(places).reduce((union, permutation) => union | permutation, 0);

/** From one row's nine bits, its three triads. */
export const TRIADS_OF_ROW = table(512, (row) => maskOf(THREE.filter((box) => (row >> (3 * box)) & 7)));

/** From the triads that a digit could take, the cells of those that some permutation uses. */
export const USABLE_CELLS = table(512, (triads) => cellsOfTriads(inSomePermutation(triads)));

/** From the triads that a digit could take, the cells of those that every permutation uses. */
export const CERTAIN_TRIADS = table(512, (triads) =>
  cellsOfTriads(permutationsWithin(triads).reduce((common, permutation) => common & permutation, triads)),
);

/** From the columns that a digit could take, the cells of each that is the last in its box. */
export const CERTAIN_COLUMNS = table(512, (columns) => {
  const alone = NINE.filter((column) => (columns & (7 << (column - (column % 3)))) === 1 << column);
  return maskOf(BAND_CELLS.filter((cell) => alone.includes(cell % 9)));
});

/** At `3 * cell + band`: the cell's peers in that band. */
export const PEERS_IN_BAND = table(3 * 81, (at) =>
  maskOf(BAND_CELLS.filter((other) => arePeers(Math.floor(at / 3), 27 * (at % 3) + other))),
);
