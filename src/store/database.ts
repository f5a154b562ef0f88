import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal, SetupError } from '../refusal.js';
import type { Driver, Queries } from './driver.js';
import { openSqlite } from './sqlite/open.js';

// Prisma's own limits are meant for small transactions; the drivers bound the wait for a lock.
const TRANSACTION_OPTIONS = { maxWait: 600_000, timeout: 600_000 };

/** The way to the database for the rest of the store. An outage leaves it as `UNAVAILABLE`. */
export class Database {
  private constructor(readonly driver: Driver) {}

  /** Creates and migrates the database where that is needed. */
  static async open(url: string, mustExist = false): Promise<Database> {
    const path = sqlitePath(url);
    if (mustExist && !existsSync(path)) throw new SetupError(`There is no database at ${path}. DATABASE_URL names it.`);
    return new Database(await openSqlite(path));
  }

  read<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    return this.#guard(work(this.driver.client));
  }

  /** One transaction, which is on disk by the time this resolves. */
  write<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    return this.#guard(this.driver.client.$transaction(work, TRANSACTION_OPTIONS));
  }

  async ping(): Promise<void> {
    await this.read((queries) => queries.puzzle.findFirst({ select: { seq: true } }));
  }

  close(): Promise<void> {
    return this.driver.client.$disconnect();
  }

  async #guard<T>(work: Promise<T>): Promise<T> {
    try {
      return await work;
    } catch (error) {
      const reason = error instanceof Error && !(error instanceof Refusal) ? this.driver.outage(error) : undefined;
      if (reason === undefined) throw error;
      throw new Refusal(
        'UNAVAILABLE',
        `The database is unavailable: ${reason}. Try again shortly.`,
        {},
        { cause: error },
      );
    }
  }
}

function sqlitePath(url: string): string {
  return url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
}
