import { digitAt, EMPTY, type Cell } from '../core/board.js';
import { afterMove, afterRedo, afterUndo } from '../core/game.js';
import { lastSlot } from '../core/history.js';
import { changeNotes, clearPlay, findMistakes, isGiven, writeDigit, type Move } from '../core/play.js';
import { cellName } from '../core/units.js';
import { Refusal } from '../refusal.js';
import type { MoveBatch } from '../store/move-batch.js';
import type { Puzzle } from '../store/puzzle-row.js';
import { mustPlay } from './access.js';
import { checkCell, checkRange, type Optional } from './arguments.js';
import { mustBeIntact, mustHaveVersion } from './guards.js';
import type { Scope } from './scope.js';
import { inTime, solve } from './solve.js';

interface MoveArguments {
  readonly puzzleId: string;
  readonly expectedVersion?: Optional<number>;
}

interface CellArguments extends MoveArguments {
  readonly row: number;
  readonly column: number;
}

/** Runs `change` on the locked puzzle, if the caller may play it. Resolves after the commit. */
async function changeGame(
  scope: Scope,
  { puzzleId, expectedVersion }: MoveArguments,
  change: (puzzle: Puzzle, batch: MoveBatch) => Puzzle | Promise<Puzzle>,
): Promise<Puzzle> {
  const changed = await scope.services.moves.play({
    puzzleId,
    apply(batch) {
      const puzzle = mustBeIntact(mustPlay(scope, puzzleId, batch.getPuzzle(puzzleId)));
      mustHaveVersion(puzzle, expectedVersion);
      return change(puzzle, batch);
    },
  });
  scope.services.changes.publish(puzzleId, changed);
  return changed;
}

function play(scope: Scope, args: MoveArguments, choose: (puzzle: Puzzle) => Move): Promise<Puzzle> {
  return changeGame(scope, args, (puzzle, batch) => {
    const changes = choose(puzzle);
    if (changes.length === 0) return puzzle;
    batch.setMove(puzzle, puzzle.nextSlot, { changes, by: scope.owner || null, at: batch.now });
    return batch.setPuzzle(afterMove(puzzle, changes, batch.now));
  });
}

/** Writing a given's own digit changes nothing, and so passes. */
function unlessGiven({ givens }: Puzzle, move: Move): Move {
  const cell = move.find((change) => isGiven(givens, change.cell))?.cell;
  if (cell === undefined) return move;
  throw new Refusal(
    'GIVEN_CELL',
    `${cellName(cell)} holds the given ${digitAt(givens, cell)}, which no move can change; pick another cell.`,
  );
}

export function setCell(scope: Scope, args: CellArguments & { value?: Optional<number> }): Promise<Puzzle> {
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
  args: CellArguments & { add?: Optional<readonly number[]>; remove?: Optional<readonly number[]> },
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

export function resetPuzzle(scope: Scope, args: MoveArguments): Promise<Puzzle> {
  return play(scope, args, (puzzle) => clearPlay(puzzle, puzzle.givens));
}

async function storedMove(batch: MoveBatch, puzzle: Puzzle, slot: number, action: string): Promise<Move> {
  const move = await batch.getMove(puzzle, slot);
  if (move) return move.changes;
  throw new Refusal(
    'DAMAGED_PUZZLE',
    `The history of puzzle ${puzzle.id} is damaged here, so this ${action} is not possible. New moves still are.`,
  );
}

export function undo(scope: Scope, args: MoveArguments): Promise<Puzzle> {
  return changeGame(scope, args, async (puzzle, batch) => {
    if (puzzle.undoCount === 0)
      throw new Refusal('NOTHING_TO_UNDO', 'The puzzle has no move to undo; canUndo tells when it has.');
    return batch.setPuzzle(afterUndo(puzzle, await storedMove(batch, puzzle, lastSlot(puzzle), 'undo'), batch.now));
  });
}

export function redo(scope: Scope, args: MoveArguments): Promise<Puzzle> {
  return changeGame(scope, args, async (puzzle, batch) => {
    if (puzzle.redoCount === 0)
      throw new Refusal('NOTHING_TO_REDO', 'The puzzle has no undone move to redo; canRedo tells when it has.');
    return batch.setPuzzle(afterRedo(puzzle, await storedMove(batch, puzzle, puzzle.nextSlot, 'redo'), batch.now));
  });
}

/** Null unless the givens have exactly one solution. */
export async function getMistakes({ solver }: Scope, { givens, board }: Puzzle): Promise<Cell[] | null> {
  const { verdict, solutions } = await solve(solver, givens);
  inTime(verdict === 'UNKNOWN' ? undefined : verdict, 'the solution');
  return verdict === 'UNIQUE' ? findMistakes(board, solutions[0]) : null;
}
