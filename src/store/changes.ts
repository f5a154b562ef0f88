import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Database } from './database.js';
import { hasId, selectPuzzles } from './find.js';
import type { StoredPuzzle } from './puzzle-row.js';

/** Undefined once the puzzle is deleted. A listener may hear of a version twice, or late. */
export type Listener = (puzzle: StoredPuzzle | undefined) => void;

/** How often watched puzzles are looked at for changes by other processes, without and with announcements. */
const LOOK_MILLISECONDS = { unannounced: 1000, announced: 30_000 };
const RETRY_MILLISECONDS = 500;

interface Watched {
  readonly listeners: Set<Listener>;
  version: number;
}

/** Tells the listeners in this process about committed changes to the puzzles that they watch. */
export class Changes {
  readonly #watched = new Map<string, Watched>();
  readonly #doubted = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #stopListening: (() => Promise<void>) | undefined;
  #looking = false;

  constructor(private readonly database: Database) {}

  /** Starts following other processes too. */
  follow(): void {
    this.#stopListening = this.database.driver.listen?.((ids) => this.lookAgain(ids));
    this.#timer = setInterval(
      () => this.lookAgain(),
      LOOK_MILLISECONDS[this.#stopListening ? 'announced' : 'unannounced'],
    ).unref();
  }

  /** Returns the function that ends the watch. */
  watch(id: string, listener: Listener): () => void {
    const watched = this.#watched.get(id) ?? { listeners: new Set(), version: -1 };
    this.#watched.set(id, watched);
    watched.listeners.add(listener);
    return () => {
      if (watched.listeners.delete(listener) && watched.listeners.size === 0) this.#watched.delete(id);
    };
  }

  /** To be called only after the commit. */
  publish(id: string, puzzle: StoredPuzzle | undefined): void {
    const watched = this.#watched.get(id);
    if (!watched) return;
    watched.version = Math.max(watched.version, puzzle?.version ?? 0);
    for (const listener of watched.listeners) listener(puzzle);
  }

  /** Reads those of the puzzles that are watched, and publishes what has changed. By default, all. */
  lookAgain(ids: Iterable<string> = this.#watched.keys()): void {
    for (const id of ids) if (this.#watched.has(id)) this.#doubted.add(id);
    if (!this.#looking) void this.#look();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#watched.clear();
    await this.#stopListening?.();
  }

  async #look(): Promise<void> {
    this.#looking = true;
    while (this.#doubted.size > 0) {
      const ids = [...this.#doubted];
      this.#doubted.clear();
      // During an outage there is nothing to tell yet.
      await this.#publishChanged(ids).catch(() => setTimeout(() => this.lookAgain(ids), RETRY_MILLISECONDS).unref());
    }
    this.#looking = false;
  }

  async #publishChanged(ids: readonly string[]): Promise<void> {
    const { database } = this;
    const query = sql`SELECT "id", "version" FROM "Puzzle" WHERE ${hasId(database, ids)}`;
    const rows = await database.read((queries) => queries.$queryRaw<{ id: string; version: number }[]>(query));
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    const changed = ids.filter((id) => (versions.get(id) ?? Infinity) > (this.#watched.get(id)?.version ?? Infinity));
    if (changed.length === 0) return;

    const found = await database.read((queries) =>
      selectPuzzles(queries, sql`FROM "Puzzle" WHERE ${hasId(database, changed)}`),
    );
    const puzzles = new Map(found.map((puzzle) => [puzzle.id, puzzle]));
    for (const id of changed) this.publish(id, puzzles.get(id));
  }
}
