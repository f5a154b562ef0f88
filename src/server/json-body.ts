import type { Readable } from 'node:stream';
import { LIMITS } from '../limits.js';
import { limitExceeded, Refusal } from '../refusal.js';
import type { Share } from './load.js';

export const BYTES_PER_POINT = 25;

/** Too short to slow the parser down, whatever it holds. */
const ALWAYS_SAFE_LENGTH = 1000;
const QUOTE = 0x22;
const COMMA = 0x2c;
const OPEN_LIST = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Refuses JSON whose parsed form would take many times the memory of its text. */
export function checkJsonSize(json: Buffer): void {
  if (json.length <= ALWAYS_SAFE_LENGTH) return;
  let depth = 0;
  let values = 0;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) {
      // Nine lists of nine cells are mostly strings of one character, too short to be worth a search.
      at =
        json[at + 2] === QUOTE && json[at + 1] !== BACKSLASH && json[at + 1] !== QUOTE ? at + 2 : endOfString(json, at);
    } else if (byte === OPEN_LIST || byte === OPEN_OBJECT || byte === COMMA) {
      if (byte !== COMMA && ++depth > LIMITS.nesting)
        throw limitExceeded('The JSON nests deeper', LIMITS.nesting, 'flatten it');
      if (++values > LIMITS.jsonValues)
        throw limitExceeded('The JSON has more values', LIMITS.jsonValues, 'send fewer at once');
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) {
      depth--;
    }
  }
}

function endOfString(json: Buffer, start: number): number {
  for (let end = json.indexOf(QUOTE, start + 1); end !== -1; end = json.indexOf(QUOTE, end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return json.length;
}

/** Reads a request's body. Past a limit it refuses at once, and drops the rest as it comes. */
export function readBody(stream: Readable, declaredLength: number, share: Share): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let length = 0;
    const take = (chunk: Buffer): void => {
      try {
        length += chunk.length;
        if (Math.max(length, declaredLength) > LIMITS.bodyBytes) {
          throw limitExceeded('The request body has more bytes', LIMITS.bodyBytes, 'split it, or use the command line');
        }
        share.add(chunk.length / BYTES_PER_POINT);
        chunks.push(chunk);
      } catch (error) {
        stream.off('data', take);
        chunks.length = 0;
        reject(error instanceof Error ? error : new Error(String(error)));
      }
    };
    stream.on('data', take);
    stream.on('end', () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
    stream.on('error', () => reject(new Refusal('BAD_REQUEST', 'The request broke off before its body had come.')));
  });
}

export function parseBody(json: Buffer): unknown {
  checkJsonSize(json);
  try {
    return JSON.parse(json.toString().replace(/^\ufeff/, ''));
  } catch {
    throw new Refusal('BAD_REQUEST', 'The body is not JSON; it must be an object such as {"query": "{ __typename }"}.');
  }
}
