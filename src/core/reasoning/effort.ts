// Chains on a hard variant can take minutes. So the work that they do on one grid is counted, and past a limit they
// give way to trial and error. It is a count and not a time, so that a board gets the same rating on every machine.

import { areClassic } from '../rules/rules.js';
import type { Clue } from './clues/clue.js';
import type { Grid } from './grid.js';
import { oncePer } from './layout.js';

/** A unit is roughly a microsecond. Plain chains are cheap and easy to follow, so they go on for longer. */
const LIMITS = { forcing: 3_500_000, plain: 4_200_000 };

const effortOf = oncePer<Grid, { units: number }>(() => ({ units: 0 }));

export function spend(grid: Grid, units: number): void {
  grid.checkTime();
  effortOf(grid).units += units;
}

/** Never on a classic board, whose scores follow a published scale. */
export const isSpent = (grid: Grid, chains: keyof typeof LIMITS): boolean =>
  effortOf(grid).units > LIMITS[chains] && !areClassic(grid.layout.rules);

/** Most clues take a search, which grows quickly with their cells. */
export const effortFor = ({ kind, cells }: Clue): number =>
  kind === 'pair' || kind === 'leftovers' ? cells.length / 3 : cells.length ** 2 / 3;
