import { accessSync, constants, createReadStream, statSync } from 'node:fs';
import { BoardReader } from '../../formats/board-reader.js';
import type { Reading } from '../../formats/reading.js';
import { SetupError } from '../../refusal.js';
import { decode } from './decode.js';
import { printable } from './terminal.js';

const STDIN = '-';

export interface FileBatch {
  readonly file: string;
  readonly readings: readonly Reading[];
  /** How much of all the input has been read, from 0 to 1. Undefined where its size is unknown. */
  readonly fractionDone: number | undefined;
}

const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');

/** NaN for a pipe. */
function sizeOf(path: string): number {
  if (path === STDIN) return NaN;
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw new SetupError(
      `Cannot read ${printable(path)}: ${codeOf(error) === 'EACCES' ? 'permission is denied' : 'there is no such file'}.`,
    );
  }
  const stats = statSync(path);
  if (stats.isDirectory())
    throw new SetupError(`Cannot read ${printable(path)}: it is a folder. Name the files in it.`);
  return stats.isFile() ? stats.size : NaN;
}

/** Streams the boards of each file. A file that cannot be opened is refused at once, before any is read. */
export function readFiles(paths: readonly string[]): AsyncGenerator<FileBatch> {
  const total = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  let done = 0;

  async function* bytesOf(path: string): AsyncGenerator<Buffer> {
    const stream: AsyncIterable<Buffer> = path === STDIN ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      done += chunk.length;
      yield chunk;
    }
  }

  async function* batches(): AsyncGenerator<FileBatch> {
    for (const path of paths) {
      const file = path === STDIN ? 'stdin' : path;
      for await (const readings of readBytes(bytesOf(path)))
        yield { file, readings, fractionDone: total > 0 ? done / total : undefined };
    }
  }
  return batches();
}

async function* readBytes(bytes: AsyncIterable<Buffer>): AsyncGenerator<Reading[]> {
  const reader = new BoardReader();
  try {
    for await (const text of decode(bytes)) yield reader.push(text);
    yield reader.end();
  } catch (error) {
    if (!codeOf(error).startsWith('Z_')) throw error;
    yield reader.end('The gzip data is damaged or cut short here, so the rest of the file is lost.');
  }
}
