import { createHash } from 'node:crypto';
import { parseBoard } from '../formats/parse-board.js';
import { show } from '../formats/reading.js';
import { Refusal } from '../refusal.js';
import { insertPuzzle } from '../store/edit.js';
import { NONE, type Puzzle } from '../store/puzzle-row.js';
import { checkName, type Optional } from './arguments.js';
import { mustBeSound } from './guards.js';
import type { Scope } from './scope.js';

interface SaveArguments {
  readonly name?: Optional<string>;
  readonly collection?: Optional<string>;
  readonly idempotencyKey?: Optional<string>;
}

export async function createPuzzle(
  { services, owner }: Scope,
  args: SaveArguments & { board: unknown },
): Promise<Puzzle> {
  const givens = parseBoard(args.board);
  const name = checkName('name', args.name === '' ? null : args.name) ?? null;
  const collection = checkName('collection', args.collection) ?? NONE;
  const key = checkName('idempotencyKey', args.idempotencyKey);
  if (key === '') throw new Refusal('BAD_USER_INPUT', 'idempotencyKey is empty; pass some text, or leave it out.');

  // Stored, so what goes into it must never change.
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([givens, name, collection]))
    .digest('base64url');
  const idempotency = key === undefined ? undefined : { key, fingerprint };
  const created = await insertPuzzle(services.database, { owner, givens, name, collection }, idempotency);
  if (idempotency && created.fingerprint !== fingerprint) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `idempotencyKey ${show(key)} was used with other arguments; repeat those, or pick a new key.`,
    );
  }
  return mustBeSound(created.puzzle);
}
