import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../limits.js';
import { busy, Refusal, SetupError } from '../refusal.js';
import type { Driver, Queries } from './driver.js';

// Prisma's own limits are meant for small transactions; the drivers bound the wait for a lock.
const TRANSACTION_OPTIONS = { maxWait: 600_000, timeout: 600_000 };

/** The way to the database for the rest of the store. An outage leaves it as `UNAVAILABLE`. */
export class Database {
  #writes = 0;

  private constructor(readonly driver: Driver) {}

  /** Creates and migrates the database where that is needed. Only the driver in use is loaded. */
  static async open(url: string, mustExist = false): Promise<Database> {
    const path = sqlitePath(url, mustExist);
    if (path !== undefined) return new Database(await (await import('./sqlite/open.js')).openSqlite(path));
    return new Database(await (await import('./postgresql/open.js')).openPostgresql(url));
  }

  read<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    return this.#guard(work(this.driver.client));
  }

  /** One transaction, which is on disk by the time this resolves. */
  async write<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    if (this.#writes >= LIMITS.waitingWrites) throw busy('Too many writes are waiting');
    this.#writes++;
    try {
      return await this.#guard(this.driver.client.$transaction(work, TRANSACTION_OPTIONS));
    } finally {
      this.#writes--;
    }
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
      throw reason === undefined ? error : busy(`The database is unavailable: ${reason}`, error);
    }
  }
}

/** Undefined where the URL is PostgreSQL's. */
export function sqlitePath(url: string, mustExist: boolean): string | undefined {
  if (!url.startsWith('file:')) return undefined;
  const path = url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
  if (mustExist && !existsSync(path)) throw new SetupError(`There is no database at ${path}. DATABASE_URL names it.`);
  return path;
}
