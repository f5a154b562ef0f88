import { createCipheriv, createDecipheriv } from 'node:crypto';
import { hasUnprintable } from '../formats/names.js';
import { show } from '../formats/reading.js';
import { Refusal } from '../refusal.js';
import type { Optional } from './arguments.js';

const BLOCK_BYTES = 16;
const SEQ_BYTES = 4;

const toPlainCursor = (kind: string, key: string): string => Buffer.from(`${kind}:${key}`).toString('base64url');

function fromPlainCursor(kind: string, cursor: string): string | undefined {
  const key = Buffer.from(cursor, 'base64url')
    .toString()
    .slice(kind.length + 1);
  return toPlainCursor(kind, key) === cursor ? key : undefined;
}

function refuse(cursor: string): never {
  throw new Refusal(
    'BAD_USER_INPUT',
    `after is ${show(cursor)}, but must be a cursor from an earlier page of this list.`,
  );
}

export const toCollectionCursor = (name: string): string => toPlainCursor('collection', name);

export function fromCollectionCursor(cursor: Optional<string>): string | undefined {
  if (cursor === null || cursor === undefined) return undefined;
  const name = fromPlainCursor('collection', cursor);
  return name === undefined || hasUnprintable(name) ? refuse(cursor) : name;
}

/**
 * A puzzle's cursor holds its `seq`, which counts the puzzles of all owners, so it is encrypted. It is one AES block
 * that ends in zeros. A forged one decrypts to noise, and a single block needs no chaining mode.
 */
export class PuzzleCursors {
  readonly #cipher;
  readonly #decipher;

  constructor(key: Buffer) {
    this.#cipher = createCipheriv('aes-256-ecb', key, null).setAutoPadding(false);
    this.#decipher = createDecipheriv('aes-256-ecb', key, null).setAutoPadding(false);
  }

  encode(seq: number): string {
    const block = Buffer.alloc(BLOCK_BYTES);
    block.writeUInt32BE(seq);
    return this.#cipher.update(block).toString('base64url');
  }

  decode(cursor: Optional<string>): number | undefined {
    if (cursor === null || cursor === undefined) return undefined;
    return this.#decrypt(cursor) ?? fromReleaseOne(cursor) ?? refuse(cursor);
  }

  #decrypt(cursor: string): number | undefined {
    const bytes = Buffer.from(cursor, 'base64url');
    if (bytes.length !== BLOCK_BYTES) return undefined;
    const block = this.#decipher.update(bytes);
    return block.subarray(SEQ_BYTES).every((byte) => byte === 0) ? block.readUInt32BE() : undefined;
  }
}

/** Release 1.0 did not encrypt its cursors, and clients may have kept some. */
function fromReleaseOne(cursor: string): number | undefined {
  const key = fromPlainCursor('puzzle', cursor) ?? '';
  return /^\d+$/.test(key) && Number(key) < 2 ** 31 ? Number(key) : undefined;
}
