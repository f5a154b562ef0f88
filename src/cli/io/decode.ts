import { isUtf8 } from 'node:buffer';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

type Bytes = AsyncIterable<Buffer>;

/** The first four bytes as a number, and the whole stream again. */
export async function peek(bytes: Bytes): Promise<[number, Bytes]> {
  const rest = bytes[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < 4) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Bytes {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return [Buffer.concat([head], 4).readUInt32BE(), whole()];
}

/** Bytes to text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252, gzipped or not. */
export async function* decode(source: Bytes): AsyncGenerator<string> {
  let [mark, bytes] = await peek(source);
  // Errors are thrown to the stream's reader, so the callback has nothing to do.
  if (mark >>> 16 === 0x1f8b)
    [mark, bytes] = await peek(pipeline(Readable.from(bytes), createGunzip({ chunkSize: 65_536 }), () => undefined));

  if (mark >>> 16 === 0xfffe || mark >>> 16 === 0xfeff) {
    const decoder = new TextDecoder(mark >>> 16 === 0xfffe ? 'utf-16le' : 'utf-16be');
    for await (const chunk of bytes) yield decoder.decode(chunk, { stream: true });
    yield decoder.decode();
    return;
  }

  let carried: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    const all = carried.length > 0 ? Buffer.concat([carried, chunk]) : chunk;
    // Split after an ASCII byte, which is never inside a character.
    const end = all.findLastIndex((byte) => byte < 0x80) + 1 || (all.length > 65_536 ? all.length : 0);
    carried = all.subarray(end);
    yield decodeWhole(all.subarray(0, end));
  }
  yield decodeWhole(carried);
}

const windows1252 = new TextDecoder('windows-1252');

/** Each run of non-ASCII bytes is decoded as UTF-8 if that is valid, and otherwise as Windows-1252. */
function decodeWhole(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString('latin1').replace(/[\x80-\xff]+/g, (run) => {
    const high = Buffer.from(run, 'latin1');
    // Without `stream`, some Node releases decode this encoding as Latin-1.
    return isUtf8(high) ? high.toString() : windows1252.decode(high, { stream: true });
  });
}
