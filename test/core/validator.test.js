import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isValid } from '../../src/core/validator.js';
import { isValidSudoku, MalformedBoardError, validate } from '../../src/library.js';
import {
  anyBoard,
  anyLabels,
  classic,
  EMPTY,
  isValidPlainly,
  put,
  PUZZLE,
  relabel,
  SOLUTION,
  transpose,
} from '../support/boards.js';
import { dataLines, describeWithData } from '../support/needs.js';

test('every pair of cells with the same digit conflicts in exactly the units that they share', () => {
  const unitsOf = (cell) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    return [`ROW ${row}`, `COLUMN ${column}`, `BOX ${row - (row % 3) + Math.floor(column / 3)}`];
  };
  let boxOnly = 0;
  for (let first = 0; first < 81; first++) {
    for (let second = first + 1; second < 81; second++) {
      const shared = unitsOf(first).filter((unit) => unitsOf(second).includes(unit));
      if (shared.length === 1 && shared[0].startsWith('BOX')) boxOnly++;
      for (let digit = 1; digit <= 9; digit++) {
        const board = put(put(EMPTY, first, digit), second, digit);
        expect(validate(board).conflicts.map(({ unit, index }) => `${unit} ${index}`)).toEqual(shared);
        expect(isValid(board)).toBe(shared.length === 0);
      }
    }
  }
  expect(boxOnly).toBe(162);
});

test('it agrees with a hash set, in both paths', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(anyBoard, (board) => {
      const valid = isValidPlainly(board);
      verdicts.add(valid);
      expect([isValidSudoku(classic(board)), validate(board).valid]).toEqual([valid, valid]);
    }),
    { numRuns: 2000 },
  );
  expect(verdicts.size).toBe(2);
});

test('relabelling and transposing keep the verdict and the number of conflicts', () => {
  fc.assert(
    fc.property(anyBoard, anyLabels, (board, labels) => {
      for (const copy of [relabel(board, labels), transpose(board)]) {
        expect([isValid(copy), validate(copy).conflicts.length]).toEqual([
          isValid(board),
          validate(board).conflicts.length,
        ]);
      }
    }),
  );
});

test('a conflict lists every cell, and conflicts come by unit and then digit', () => {
  const { conflicts } = validate(`9..2.9.29${'.'.repeat(72)}`);
  expect(conflicts.map(({ message }) => message)).toEqual([
    '2 appears twice in row 1 (r1c4, r1c8).',
    '9 appears 3 times in row 1 (r1c1, r1c6, r1c9).',
  ]);
  expect(conflicts[0]).toMatchObject({ unit: 'ROW', index: 0, value: 2 });
  expect(conflicts[0].cells).toEqual([
    { row: 0, column: 3, name: 'r1c4' },
    { row: 0, column: 7, name: 'r1c8' },
  ]);
});

test('valid means neither complete nor solvable, and full does not mean solved', () => {
  expect(validate(classic(EMPTY))).toEqual({ valid: true, solved: false, conflicts: [] });
  expect(validate(`12345678.........9${'.'.repeat(63)}`).valid).toBe(true);
  expect(validate(PUZZLE).solved).toBe(false);
  expect(validate(SOLUTION).solved).toBe(true);
  expect(validate('1'.repeat(81))).toMatchObject({ valid: false, solved: false });
});

test('what is not a board throws, and is never just invalid', () => {
  for (const input of [null, undefined, 5, true, {}, [], '', PUZZLE.slice(1), new Array(81), new Array(9)]) {
    expect(() => isValidSudoku(input)).toThrow(MalformedBoardError);
  }
});

describeWithData('boards that other programs got wrong', () => {
  test('have the listed conflicts', () => {
    for (const [board, listed] of dataLines('boards.tsv')
      .slice(1)
      .map((line) => line.split('\t'))) {
      const found = validate(board).conflicts.map(
        ({ value, unit, index, cells }) =>
          `${value} in ${unit.toLowerCase()} ${index + 1} (${cells.map(({ name }) => name).join(' ')})`,
      );
      expect(found.join('; ') || 'none').toBe(listed);
    }
  });
});
