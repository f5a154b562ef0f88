import type { UnsentMove } from './moves.js';
import { readJson, writeJson } from './storage.js';

const DROPPED_LIFETIME_MILLISECONDS = 7 * 24 * 60 * 60_000;

/** A dropped move stays for a while, with its reason, so that another tab that holds it does not send it. */
type StoredMove = UnsentMove & { readonly droppedBecause?: string };

const isMove = (value: unknown): value is StoredMove =>
  value instanceof Object && 'key' in value && 'changes' in value && Array.isArray(value.changes);

/** One user's unsent moves on one puzzle. Each is an item of its own, so two tabs cannot overwrite each other's. */
export class MoveStore {
  readonly #prefix: string;

  constructor(
    private readonly storage: Storage,
    scope: string,
  ) {
    this.#prefix = `sudoku-graphql:move:${scope}:`;
  }

  /** Oldest first. */
  load(): UnsentMove[] {
    const moves = Array.from({ length: this.storage.length }, (_, at) => this.storage.key(at) ?? '')
      .filter((name) => name.startsWith(this.#prefix))
      .map((name) => readJson(this.storage, name))
      .filter(isMove);
    for (const move of moves) {
      if (move.droppedBecause && Date.now() - move.madeAt > DROPPED_LIFETIME_MILLISECONDS) this.remove(move);
    }
    return moves.filter((move) => !move.droppedBecause).sort((one, other) => one.madeAt - other.madeAt);
  }

  /** False if the storage is full. */
  add(move: StoredMove): boolean {
    return writeJson(this.storage, this.#prefix + move.key, move);
  }

  remove({ key }: UnsentMove): void {
    this.storage.removeItem(this.#prefix + key);
  }

  drop(move: UnsentMove, reason: string): void {
    if (!this.add({ ...move, changes: [], droppedBecause: reason })) this.remove(move);
  }

  whyDropped({ key }: UnsentMove): string | undefined {
    const stored = readJson(this.storage, this.#prefix + key);
    return isMove(stored) ? stored.droppedBecause : undefined;
  }
}
