import { LIMITS } from '../limits.js';
import { busy } from '../refusal.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';

/** Small enough that a batch does not block the event loop. */
const MOST_PER_COMMIT = 256;

interface Waiting<Item, Result> {
  readonly item: Item;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Writes items in the order they came. Those that arrive while one commit is flushed share the next, so the disk's
 * flush rate does not limit the rate of moves. None is answered before its commit.
 */
export class GroupCommit<Item, Result> {
  readonly #waiting: Waiting<Item, Result>[] = [];
  #running = false;

  /** `write` gives a result for each item. If it throws, they all fail. */
  constructor(
    private readonly database: Database,
    private readonly write: (queries: Queries, items: readonly Item[]) => Promise<Result[]>,
  ) {}

  add(item: Item): Promise<Result> {
    if (this.#waiting.length >= LIMITS.waitingMoves) return Promise.reject(busy('Too many moves are waiting'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      let group: Waiting<Item, Result>[] | undefined;
      try {
        // Taken once the transaction has begun, to include those that came meanwhile.
        const results = await this.database.write((queries) => {
          group = this.#waiting.splice(0, MOST_PER_COMMIT);
          const items = group.map(({ item }) => item);
          return this.write(queries, items);
        });
        group?.forEach(({ resolve }, at) => resolve(results[at]));
      } catch (error) {
        for (const { reject } of group ?? this.#waiting.splice(0)) reject(error);
      }
    }
    this.#running = false;
  }
}
