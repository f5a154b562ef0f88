import { digitAt, EMPTY, type Cell } from '../core/board.js';
import { changeNotes, clearPlay, findMistakes, isGiven, writeDigit, type Move } from '../core/play.js';
import { cellName } from '../core/units.js';
import { Refusal } from '../refusal.js';
import type { Action } from '../store/move-queue.js';
import { NONE, type Puzzle } from '../store/puzzle-row.js';
import { mustPlay } from './access.js';
import { checkCell, checkRange, type Optional } from './arguments.js';
import { mustBeSound, mustHaveVersion } from './guards.js';
import type { Scope } from './scope.js';
import { inTime, solve } from './solve.js';

interface Turn {
  readonly puzzleId: string;
  readonly expectedVersion?: Optional<number>;
}

interface CellTurn extends Turn {
  readonly row: number;
  readonly column: number;
}

function play(scope: Scope, { puzzleId, expectedVersion }: Turn, choose: (puzzle: Puzzle) => Action): Promise<Puzzle> {
  return scope.services.moves.play(puzzleId, scope.owner ?? NONE, (stored) => {
    const puzzle = mustBeSound(mustPlay(scope, puzzleId, stored));
    mustHaveVersion(puzzle, expectedVersion);
    return { puzzle, action: choose(puzzle) };
  });
}

/** A move that changes nothing is no change to a given either. */
function unlessGiven({ givens }: Puzzle, move: Move): Move {
  const cell = move.find((change) => isGiven(givens, change.cell))?.cell;
  if (cell === undefined) return move;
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
  return play(scope, args, (puzzle) => unlessGiven(puzzle, writeDigit(puzzle, cell, value)));
}

export function updateNotes(
  scope: Scope,
  args: CellTurn & { add?: Optional<readonly number[]>; remove?: Optional<readonly number[]> },
): Promise<Puzzle> {
  const cell = checkCell(args.row, args.column);
  const [add, remove] = (['add', 'remove'] as const).map((name) =>
    [...new Set(args[name])].map((digit) => checkRange(`A digit in ${name}`, digit, 1, 9)),
  );
  const both = add.find((digit) => remove.includes(digit));
  if (both !== undefined)
    throw new Refusal('BAD_USER_INPUT', `${both} is in both add and remove, but may be in only one.`);
  return play(scope, args, (puzzle) => unlessGiven(puzzle, changeNotes(puzzle, cell, add, remove)));
}

export function resetPuzzle(scope: Scope, args: Turn): Promise<Puzzle> {
  return play(scope, args, (puzzle) => clearPlay(puzzle, puzzle.givens));
}

export function undo(scope: Scope, args: Turn): Promise<Puzzle> {
  return play(scope, args, ({ undoCount }) => {
    if (undoCount === 0)
      throw new Refusal('NOTHING_TO_UNDO', 'The puzzle has no move to undo; canUndo tells when it has.');
    return 'undo';
  });
}

export function redo(scope: Scope, args: Turn): Promise<Puzzle> {
  return play(scope, args, ({ redoCount }) => {
    if (redoCount === 0)
      throw new Refusal('NOTHING_TO_REDO', 'The puzzle has no undone move to redo; canRedo tells when it has.');
    return 'redo';
  });
}

/** Null unless the givens have exactly one solution. */
export async function getMistakes({ solver }: Scope, { givens, board }: Puzzle): Promise<Cell[] | null> {
  const { verdict, solutions } = await solve(solver, givens);
  inTime(verdict === 'UNKNOWN' ? undefined : verdict, 'the solution');
  return verdict === 'UNIQUE' ? findMistakes(board, solutions[0]) : null;
}
