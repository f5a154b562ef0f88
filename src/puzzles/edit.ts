import { parseBoard } from '../formats/parse-board.js';
import { Refusal } from '../refusal.js';
import { changePuzzle, removeCollection, removePuzzle, type Changes } from '../store/edit.js';
import { NONE, type Access, type Puzzle } from '../store/puzzle-row.js';
import { checkName, type Optional } from './arguments.js';
import { mustBeSound, mustExist, mustHaveVersion } from './guards.js';
import type { Scope } from './scope.js';

interface Target {
  readonly id: string;
  readonly expectedVersion?: Optional<number>;
}

interface ChangesInput {
  readonly name?: Optional<string>;
  readonly collection?: Optional<string>;
  readonly givens?: unknown;
  readonly access?: Optional<Access>;
}

function checkChanges({ name, collection, givens, access }: ChangesInput): Changes {
  return {
    name: name === null || name === '' ? null : checkName('changes.name', name),
    collection: collection === null ? NONE : checkName('changes.collection', collection),
    givens: givens === null || givens === undefined ? undefined : parseBoard(givens),
    access: access ?? undefined,
  };
}

export async function updatePuzzle({ services }: Scope, args: Target & { changes: ChangesInput }): Promise<Puzzle> {
  const changes = checkChanges(args.changes);
  const updated = await changePuzzle(services.database, args.id, changes, (stored) => {
    const puzzle = mustExist(args.id, stored);
    mustHaveVersion(puzzle, args.expectedVersion);
    return changes.givens ? puzzle : mustBeSound(puzzle);
  });
  services.changes.publish(args.id, updated);
  return mustBeSound(updated);
}

export async function deletePuzzle({ services }: Scope, { id, expectedVersion }: Target): Promise<void> {
  await removePuzzle(services.database, id, (stored) => {
    const puzzle = mustExist(id, stored);
    mustHaveVersion(puzzle, expectedVersion);
    return puzzle;
  });
  services.changes.publish(id, undefined);
}

/** Resolves to the number of puzzles deleted. */
export async function deleteCollection({ services, owner }: Scope, name: string): Promise<number> {
  if (checkName('name', name) === NONE)
    throw new Refusal('BAD_USER_INPUT', 'name is empty, but must name a collection.');
  const count = await removeCollection(services.database, owner, name);
  if (count > 0) services.changes.lookAgain();
  return count;
}
