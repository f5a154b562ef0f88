import { createHash } from 'node:crypto';
import type { Board } from '../core/board.js';
import { parseBoard } from '../formats/parse-board.js';
import { show } from '../formats/reading.js';
import { Refusal } from '../refusal.js';
import { findByKey, insertPuzzle } from '../store/edit.js';
import { NONE, type Puzzle } from '../store/puzzle-row.js';
import { ownerOf } from './access.js';
import { checkName, type Optional } from './arguments.js';
import { checkGenerateInput, generateBoard, type GenerateInput } from './generate.js';
import { mustBeIntact } from './guards.js';
import type { Scope } from './scope.js';

interface SaveArguments {
  readonly name?: Optional<string>;
  readonly collection?: Optional<string>;
  readonly idempotencyKey?: Optional<string>;
}

export function createPuzzle(scope: Scope, args: SaveArguments & { board: unknown }): Promise<Puzzle> {
  const givens = parseBoard(args.board);
  return save(scope, args, [givens], () => Promise.resolve(givens));
}

/** The key goes with the arguments and not with the board, so it outlasts a release that generates differently. */
export function generatePuzzle(scope: Scope, args: SaveArguments & GenerateInput): Promise<Puzzle> {
  const request = checkGenerateInput(args);
  return save(scope, args, [request.difficulty ?? null, request.symmetry, request.seed ?? null], () =>
    generateBoard(scope.solver, request),
  );
}

async function save(
  scope: Scope,
  args: SaveArguments,
  request: readonly unknown[],
  getGivens: () => Promise<Board>,
): Promise<Puzzle> {
  const owner = ownerOf(scope);
  const name = checkName('name', args.name === '' ? null : args.name) ?? null;
  const collection = checkName('collection', args.collection) ?? NONE;
  const key = checkName('idempotencyKey', args.idempotencyKey);
  if (key === '') throw new Refusal('BAD_USER_INPUT', 'idempotencyKey is empty; pass some text, or leave it out.');

  // Stored, so what goes into it must never change.
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([...request, name, collection]))
    .digest('base64url');
  const idempotency = key === undefined ? undefined : { key, fingerprint };
  const { database } = scope.services;
  const created =
    (idempotency && (await database.read((queries) => findByKey(queries, owner, idempotency.key)))) ??
    (await insertPuzzle(database, { owner, givens: await getGivens(), name, collection }, idempotency));
  if (idempotency && created.fingerprint !== fingerprint) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `idempotencyKey ${show(key)} was used with other arguments; repeat those, or pick a new key.`,
    );
  }
  return mustBeIntact(created.puzzle);
}
