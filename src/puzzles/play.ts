// The moves that change entries and notes.

import { digitAt, EMPTY, CELL_COUNT, type Cell, type Digit } from '../core/board.js';
import { digitsIn, setOf } from '../core/digit-set.js';
import {
  changeCells,
  changeNotes,
  clearPlay,
  isGiven,
  noteCandidates,
  withPeerNotesCleared,
  writeDigit,
  type Move,
} from '../core/play.js';
import { cellName, positionOf } from '../core/units.js';
import { Refusal } from '../refusal.js';
import type { Puzzle } from '../store/puzzle-row.js';
import { checkCell, checkRange, type Optional } from './arguments.js';
import { makeMove, type MoveArguments } from './make-move.js';
import type { Scope } from './scope.js';

interface Place {
  readonly row: number;
  readonly column: number;
}

interface CellInput extends Place {
  readonly value?: Optional<number>;
  readonly notes?: Optional<readonly number[]>;
  readonly expectedValue?: Optional<number>;
}

const checkValue = (argument: string, value: number | null): Digit => checkRange(argument, value ?? EMPTY, 0, 9);

const checkExpected = (argument: string, value: Optional<number>): Digit | undefined =>
  value === null || value === undefined ? undefined : checkValue(argument, value);

const checkDigits = (argument: string, digits: Optional<readonly number[]>): readonly Digit[] =>
  digitsIn(setOf((digits ?? []).map((digit) => checkRange(`A digit in ${argument}`, digit, 1, 9))));

/** Writing a given's own digit changes nothing, and so passes. */
function unlessGiven({ givens }: Puzzle, move: Move): Move {
  const cell = move.find((change) => isGiven(givens, change.cell))?.cell;
  if (cell === undefined) return move;
  throw new Refusal(
    'GIVEN_CELL',
    `${cellName(cell)} holds the given ${digitAt(givens, cell)}, which no move can change; pick another cell.`,
  );
}

function mustHold({ board }: Puzzle, cell: Cell, expected: Digit | undefined): void {
  const currentValue = digitAt(board, cell);
  if (expected === undefined || expected === currentValue) return;
  const { row, column, name } = positionOf(cell);
  const state = currentValue === EMPTY ? 'is empty' : `holds ${currentValue}`;
  throw new Refusal('CELL_CHANGED', `expectedValue is ${expected}, but ${name} ${state}; nothing was saved.`, {
    row,
    column,
    currentValue,
  });
}

export function setCell(
  scope: Scope,
  args: MoveArguments & Omit<CellInput, 'notes'> & { clearPeerNotes?: Optional<boolean> },
): Promise<Puzzle> {
  const cell = checkCell(args.row, args.column);
  // A forgotten variable must not clear a cell.
  if (args.value === undefined) {
    throw new Refusal('BAD_USER_INPUT', 'value is missing; pass a digit from 1 to 9, or null or 0 to clear the cell.');
  }
  const value = checkValue('value', args.value);
  const expected = checkExpected('expectedValue', args.expectedValue);
  const clearsPeers = args.clearPeerNotes ?? false;
  return makeMove(scope, args, ['setCell', cell, value, expected, clearsPeers], (puzzle) => {
    mustHold(puzzle, cell, expected);
    const move = unlessGiven(puzzle, writeDigit(puzzle, cell, value));
    return clearsPeers && move.length > 0 ? withPeerNotesCleared(puzzle, puzzle.givens, move[0]) : move;
  });
}

function checkCellInput({ row, column, value, notes, expectedValue }: CellInput, at: number) {
  const place = `cells[${at}]`;
  return {
    cell: checkCell(row, column, `${place}.`),
    value: value === undefined ? undefined : checkValue(`${place}.value`, value),
    notes: notes ? checkDigits(`${place}.notes`, notes) : undefined,
    expected: checkExpected(`${place}.expectedValue`, expectedValue),
  };
}

export function setCells(scope: Scope, args: MoveArguments & { cells: readonly CellInput[] }): Promise<Puzzle> {
  checkRange('The length of cells', args.cells.length, 0, CELL_COUNT);
  const edits = args.cells.map(checkCellInput).sort((one, other) => one.cell - other.cell);
  const repeated = edits.find(({ cell }, at) => cell === edits.at(at + 1)?.cell);
  if (repeated)
    throw new Refusal('BAD_USER_INPUT', `${cellName(repeated.cell)} is in cells twice, but may be there only once.`);
  const request = edits.map(({ cell, value, notes, expected }) => [cell, value, notes, expected]);
  return makeMove(scope, args, ['setCells', request], (puzzle) => {
    for (const { cell, expected } of edits) mustHold(puzzle, cell, expected);
    return unlessGiven(puzzle, changeCells(puzzle, edits));
  });
}

export function updateNotes(
  scope: Scope,
  args: MoveArguments & Place & { add?: Optional<readonly number[]>; remove?: Optional<readonly number[]> },
): Promise<Puzzle> {
  const cell = checkCell(args.row, args.column);
  const [add, remove] = [checkDigits('add', args.add), checkDigits('remove', args.remove)];
  const both = add.find((digit) => remove.includes(digit));
  if (both !== undefined)
    throw new Refusal('BAD_USER_INPUT', `${both} is in both add and remove, but may be in only one.`);
  return makeMove(scope, args, ['updateNotes', cell, add, remove], (puzzle) =>
    unlessGiven(puzzle, changeNotes(puzzle, cell, add, remove)),
  );
}

export function fillNotes(scope: Scope, args: MoveArguments): Promise<Puzzle> {
  return makeMove(scope, args, ['fillNotes'], noteCandidates);
}

export function resetPuzzle(scope: Scope, args: MoveArguments): Promise<Puzzle> {
  return makeMove(scope, args, ['resetPuzzle'], (puzzle) => clearPlay(puzzle, puzzle.givens));
}
