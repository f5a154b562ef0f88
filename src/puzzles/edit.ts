import type { Board } from '../core/board.js';
import { parseBoard } from '../formats/parse-board.js';
import { Refusal } from '../refusal.js';
import { assignOwner } from '../store/claim.js';
import { changePuzzle, removeMatching, removePuzzle, type PuzzleChanges } from '../store/edit.js';
import { NONE, type Access, type Puzzle } from '../store/puzzle-row.js';
import { mustEdit, ownerOf } from './access.js';
import { checkName, type Optional } from './arguments.js';
import { mustBeIntact, mustHaveVersion } from './guards.js';
import type { Scope } from './scope.js';

interface Target {
  readonly id: string;
  readonly expectedVersion?: Optional<number>;
}

interface ChangesInput {
  readonly name?: Optional<string>;
  readonly collection?: Optional<string>;
  readonly givens?: unknown;
  readonly statedSolution?: Optional<Board>;
  readonly access?: Optional<Access>;
}

function checkChanges({ name, collection, givens, statedSolution, access }: ChangesInput): PuzzleChanges {
  return {
    name: name === null || name === '' ? null : checkName('changes.name', name),
    collection: collection === null ? NONE : checkName('changes.collection', collection),
    givens: givens === null || givens === undefined ? undefined : parseBoard(givens),
    statedSolution,
    access: access ?? undefined,
  };
}

export async function updatePuzzle(scope: Scope, args: Target & { changes: ChangesInput }): Promise<Puzzle> {
  const changes = checkChanges(args.changes);
  const updated = await changePuzzle(scope.services.database, args.id, changes, (stored) => {
    const puzzle = mustEdit(scope, args.id, stored);
    mustHaveVersion(puzzle, args.expectedVersion);
    return changes.givens ? puzzle : mustBeIntact(puzzle);
  });
  scope.services.changes.publish(args.id, updated);
  return mustBeIntact(updated);
}

export async function deletePuzzle(scope: Scope, { id, expectedVersion }: Target): Promise<void> {
  await removePuzzle(scope.services.database, id, (stored) => {
    const puzzle = mustEdit(scope, id, stored);
    mustHaveVersion(puzzle, expectedVersion);
    return puzzle;
  });
  scope.services.changes.publish(id, undefined);
}

/** Resolves to the number of puzzles deleted. */
export async function deleteCollection(scope: Scope, name: string): Promise<number> {
  if (checkName('name', name) === NONE)
    throw new Refusal('BAD_USER_INPUT', 'name is empty, but must name a collection.');
  const count = await removeMatching(scope.services.database, { owner: ownerOf(scope), collection: name });
  if (count > 0) scope.services.changes.recheck();
  return count;
}

/** For the command line. Resolves to the number of puzzles handed over. */
export function claimUnowned(scope: Scope, collection: string | undefined): Promise<number> {
  return assignOwner(scope.services.database, ownerOf(scope), checkName('collection', collection));
}
