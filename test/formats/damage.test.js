import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCopyOf, PUZZLE, SOLUTION } from '../support/boards.js';
import { cellsOf, GRID_LAYOUTS, LIST_LAYOUTS, readAll, writeGrids } from '../support/layouts.js';

const anyThree = fc.array(anyCopyOf(PUZZLE), { minLength: 3, maxLength: 3 });
const upTo = (count) => fc.integer({ min: 0, max: count - 1 });
const dropOrDouble = (items, at, double) => (double ? items.toSpliced(at, 0, items[at]) : items.toSpliced(at, 1));

/** The damaged board is reported in its place, and its neighbours are read as they were. */
function expectOnlyOneDamaged(text, boards, damagedAt) {
  expect(readAll(text).map(({ board }) => board ?? 'problem')).toEqual(boards.with(damagedAt, 'problem'));
}

test.each(Object.keys(GRID_LAYOUTS))('in grids of %s, a dropped or doubled cell or row is reported', (name) => {
  const layout = GRID_LAYOUTS[name];
  fc.assert(
    fc.property(
      anyThree,
      upTo(3),
      upTo(9),
      fc.option(upTo(9), { freq: 2 }),
      fc.boolean(),
      (boards, damagedAt, row, column, double) => {
        const grids = boards.map((board) => cellsOf(board, layout));
        const rows = grids[damagedAt];
        grids[damagedAt] =
          column === null ? dropOrDouble(rows, row, double) : rows.with(row, dropOrDouble(rows[row], column, double));
        expectOnlyOneDamaged(writeGrids(grids, layout), boards, damagedAt);
      },
    ),
  );
});

test.each(Object.keys(LIST_LAYOUTS).filter((name) => !/json (lines|grids|rows)|python/.test(name)))(
  'in %s, a dropped or doubled cell is reported',
  (name) => {
    fc.assert(
      fc.property(anyThree, upTo(3), upTo(81), fc.boolean(), (boards, damagedAt, cell, double) => {
        const damaged = dropOrDouble([...boards[damagedAt]], cell, double).join('');
        expectOnlyOneDamaged(LIST_LAYOUTS[name](boards.with(damagedAt, damaged)), boards, damagedAt);
      }),
    );
  },
);

test('in nested JSON, a dropped or doubled cell or row is reported', () => {
  fc.assert(
    fc.property(
      anyThree,
      upTo(3),
      upTo(9),
      fc.option(upTo(9), { freq: 2 }),
      fc.boolean(),
      (boards, damagedAt, row, column, double) => {
        const grids = boards.map((board) => cellsOf(board, { empty: ' ' }));
        const rows = grids[damagedAt];
        grids[damagedAt] =
          column === null ? dropOrDouble(rows, row, double) : rows.with(row, dropOrDouble(rows[row], column, double));
        expectOnlyOneDamaged(JSON.stringify(grids), boards, damagedAt);
        expectOnlyOneDamaged(grids.map((grid) => JSON.stringify(grid)).join('\n'), boards, damagedAt);
      },
    ),
  );
});

test('where blank lines separate all rows, a lost row yields no shifted board', () => {
  fc.assert(
    fc.property(anyThree, upTo(27), (boards, lost) => {
      const readings = readAll(boards.join('').match(/.{9}/g).toSpliced(lost, 1).join('\n\n'));
      expect(readings).toEqual([{ line: 1, problem: expect.stringContaining('26 rows') }]);
    }),
    { numRuns: 30 },
  );
});

test('no text crashes the reader or gives no result', () => {
  const pieces = [
    ...'0123456789.-x ,;\t|"\'[]{}<>#:\n\n\n\r',
    PUZZLE,
    '53..7....\n',
    ',,,,,,,,\n',
    '1,,3,,,,,,\n',
    'name,puzzle\n',
    '<game ',
    'None',
    ...[
      '(',
      ')',
      '=',
      '+',
      '?',
      '//',
      '/*',
      '\\',
      'Solution\n',
      '[State]\n',
      '"solution":',
      'http://a.org/?bd=',
      SOLUTION,
    ],
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 200, size: 'max' }), upTo(50), (parts, cut) => {
      const readings = readAll(parts.join(''), cut + 1);
      expect(readings.length).toBeGreaterThan(0);
      expect(readings).toEqual(readAll(parts.join('')));
      for (const { board, problem, line } of readings)
        expect(`${line} ${board ?? problem}`).toMatch(/^[1-9]\d* ([1-9.]{81}|.+\.)$/s);
    }),
    { numRuns: 3000 },
  );
});
