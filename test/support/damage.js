import fc from 'fast-check';
import { anyCopyOf, PUZZLE } from './boards.js';

export const anyThree = fc.array(anyCopyOf(PUZZLE), { minLength: 3, maxLength: 3 });
export const upTo = (count) => fc.integer({ min: 0, max: count - 1 });
export const dropOrDouble = (items, at, double) =>
  double ? items.toSpliced(at, 0, items[at]) : items.toSpliced(at, 1);

/** Checks three boards, as `toRows` writes them, one of which has a cell or a row dropped or doubled. */
export function forAnyDamage(toRows, check, options) {
  const anyColumn = fc.option(upTo(9), { freq: 2 });
  fc.assert(
    fc.property(anyThree, upTo(3), upTo(9), anyColumn, fc.boolean(), (boards, damagedAt, row, column, double) => {
      const grids = boards.map((board) => toRows(board));
      const rows = grids[damagedAt];
      grids[damagedAt] =
        column === null ? dropOrDouble(rows, row, double) : rows.with(row, dropOrDouble(rows[row], column, double));
      check(grids, boards, damagedAt);
    }),
    options,
  );
}
