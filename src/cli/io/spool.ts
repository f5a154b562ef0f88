import { randomUUID } from 'node:crypto';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { SetupError } from '../../refusal.js';

function cannotSpool(cause: unknown): never {
  const reason = cause instanceof Error ? cause.message : String(cause);
  throw new SetupError(`Cannot write a temporary file in ${tmpdir()} (${reason}). Set TMPDIR to a folder with room.`, {
    cause,
  });
}

/** Holds values on disk, so that input of any size, even from a pipe, can be read twice. */
export class Spool<T> {
  readonly #lengths: number[] = [];

  private constructor(private readonly file: FileHandle) {}

  static async open<T>(): Promise<Spool<T>> {
    const path = join(tmpdir(), `sudoku-graphql-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600).catch(cannotSpool);
    // The open file stays usable, and is removed even if the process is killed.
    await unlink(path);
    return new Spool<T>(file);
  }

  async add(value: T): Promise<void> {
    const bytes = serialize(value);
    this.#lengths.push(bytes.length);
    await this.file.appendFile(bytes).catch(cannotSpool);
  }

  async *values(): AsyncGenerator<T> {
    let position = 0;
    for (const length of this.#lengths) {
      const { buffer } = await this.file.read(Buffer.allocUnsafe(length), 0, length, position);
      position += length;
      yield deserialize(buffer) as T;
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
