import { digitAt, EMPTY, type Cell } from '../core/board.js';
import { isGiven, writeDigit, type Move } from '../core/play.js';
import { cellName } from '../core/units.js';
import { Refusal } from '../refusal.js';
import type { Puzzle } from '../store/puzzle-row.js';
import { checkCell, checkRange, type Optional } from './arguments.js';
import { mustBeSound, mustExist, mustHaveVersion } from './guards.js';
import type { Scope } from './scope.js';

interface Turn {
  readonly puzzleId: string;
  readonly expectedVersion?: Optional<number>;
}

interface CellTurn extends Turn {
  readonly row: number;
  readonly column: number;
}

function play(
  { services, owner }: Scope,
  { puzzleId, expectedVersion }: Turn,
  choose: (puzzle: Puzzle) => Move,
): Promise<Puzzle> {
  return services.moves.play(puzzleId, owner, (stored) => {
    const puzzle = mustBeSound(mustExist(puzzleId, stored));
    mustHaveVersion(puzzle, expectedVersion);
    return { puzzle, move: choose(puzzle) };
  });
}

function mustBeOpen({ givens }: Puzzle, cell: Cell): void {
  if (!isGiven(givens, cell)) return;
  throw new Refusal(
    'GIVEN_CELL',
    `${cellName(cell)} holds the given ${digitAt(givens, cell)}, which no move can change; pick another cell.`,
  );
}

export function setCell(scope: Scope, args: CellTurn & { value?: Optional<number> }): Promise<Puzzle> {
  const cell = checkCell(args.row, args.column);
  // A forgotten variable must not clear a cell.
  if (args.value === undefined) {
    throw new Refusal('BAD_USER_INPUT', 'value is missing; pass a digit from 1 to 9, or null or 0 to clear the cell.');
  }
  const value = checkRange('value', args.value ?? EMPTY, 0, 9);
  return play(scope, args, (puzzle) => {
    const move = writeDigit(puzzle, cell, value);
    if (move.length > 0) mustBeOpen(puzzle, cell);
    return move;
  });
}
