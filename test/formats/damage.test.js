import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PUZZLE, SOLUTION } from '../support/boards.js';
import { anyThree, dropOrDouble, forAnyDamage, upTo } from '../support/damage.js';
import { cellsOf, GRID_LAYOUTS, LIST_LAYOUTS, readAll, writeGrids } from '../support/layouts.js';

/** The damaged board is reported in its place, and its neighbours are read as they were. */
function expectOnlyOneDamaged(text, boards, damagedAt) {
  expect(readAll(text).map(({ board }) => board ?? 'problem')).toEqual(boards.with(damagedAt, 'problem'));
}

test.each(Object.keys(GRID_LAYOUTS))('in grids of %s, a dropped or doubled cell or row is reported', (name) => {
  const layout = GRID_LAYOUTS[name];
  forAnyDamage(
    (board) => cellsOf(board, layout),
    (grids, boards, damagedAt) => expectOnlyOneDamaged(writeGrids(grids, layout), boards, damagedAt),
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
  forAnyDamage(
    (board) => cellsOf(board, { empty: ' ' }),
    (grids, boards, damagedAt) => {
      expectOnlyOneDamaged(JSON.stringify(grids), boards, damagedAt);
      expectOnlyOneDamaged(grids.map((grid) => JSON.stringify(grid)).join('\n'), boards, damagedAt);
    },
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
