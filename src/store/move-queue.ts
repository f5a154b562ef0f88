import { sqltag as sql } from '@prisma/client/runtime/client';
import { applyMove, HISTORY_LENGTH, reverse, type Move } from '../core/play.js';
import { isSolved, statusOf } from '../core/validator.js';
import { LIMITS } from '../limits.js';
import { busy, Refusal } from '../refusal.js';
import type { Changes } from './changes.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { lockPuzzles } from './find.js';
import { readMove, writeMoves, type StoredMove } from './history.js';
import type { Puzzle, StoredPuzzle } from './puzzle-row.js';

export type Action = Move | 'undo' | 'redo';

/** Picks the action from the puzzle as it is when its turn comes, or throws to refuse it. */
export type Decide = (puzzle: StoredPuzzle | undefined) => { puzzle: Puzzle; action: Action };

interface Waiting {
  readonly id: string;
  readonly madeBy: string;
  readonly decide: Decide;
  readonly resolve: (puzzle: Puzzle) => void;
  readonly reject: (error: unknown) => void;
}

/** Small enough to leave the event loop to others. */
const MOST_PER_COMMIT = 256;

const PLAY_COLUMNS = {
  seq: 'integer',
  board: 'text',
  notes: 'text',
  status: 'text',
  version: 'integer',
  nextSlot: 'integer',
  undoCount: 'integer',
  redoCount: 'integer',
  updatedAt: 'timestamp',
  solvedAt: 'timestamp',
} as const;

/**
 * Saves moves in the order they came. Those that wait while one commit is flushed share the next,
 * so the disk's flush rate does not limit the rate of moves. None is answered before its commit.
 */
export class MoveQueue {
  readonly #waiting: Waiting[] = [];
  #running = false;
  /** Takes the moves on puzzles that another transaction holds, and waits there, so that the rest go on. */
  readonly #siding: MoveQueue | undefined;
  /** The last move on the siding for each puzzle. Later ones follow it there, to keep their order. */
  readonly #sidelined = new Map<string, Promise<Puzzle>>();

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly lock = database.driver.forUpdateIfFree ?? database.driver.forUpdate,
  ) {
    const { forUpdate } = database.driver;
    this.#siding = lock === forUpdate ? undefined : new MoveQueue(database, changes, forUpdate);
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  /** Resolves to the puzzle just after this move. */
  play(id: string, madeBy: string, decide: Decide): Promise<Puzzle> {
    if (this.waiting >= LIMITS.waitingMoves) return Promise.reject(busy('Too many moves are waiting'));
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id, madeBy, decide, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#waiting.length > 0) {
      let batch: Waiting[] | undefined;
      try {
        const answers = await this.database.write((queries) => {
          batch = this.#waiting.splice(0, MOST_PER_COMMIT);
          return this.#apply(queries, batch);
        });
        for (const answer of answers) answer();
      } catch (error) {
        for (const { reject } of batch ?? this.#waiting.splice(0)) reject(error);
      }
    }
    this.#running = false;
  }

  /** Returns the answers to give once the transaction has committed. */
  async #apply(queries: Queries, batch: readonly Waiting[]): Promise<(() => void)[]> {
    const ids = batch.map(({ id }) => id);
    const locked = await lockPuzzles(this.database, queries, ids, this.lock);
    const puzzles = new Map(locked.map((puzzle) => [puzzle.id, puzzle]));
    for (const id of this.#sidelined.keys()) puzzles.delete(id);
    const changed = new Map<string, Puzzle>();
    const made = new Map<string, StoredMove>();
    const now = new Date();

    const take = async (puzzle: Puzzle, action: Action, madeBy: string): Promise<Puzzle> => {
      const { seq, nextSlot, undoCount, redoCount } = puzzle;
      const slot = action === 'undo' ? slotAfter(nextSlot, -1) : nextSlot;
      const key = `${seq} ${slot}`;
      if (typeof action !== 'string') {
        if (action.length === 0) return puzzle;
        made.set(key, { puzzleSeq: seq, slot, changes: action, madeBy, madeAt: now });
        return afterMove(puzzle, action, now, {
          nextSlot: slotAfter(slot, 1),
          undoCount: Math.min(HISTORY_LENGTH, undoCount + 1),
          redoCount: 0,
        });
      }
      const move = made.get(key)?.changes ?? (await readMove(queries, seq, slot));
      if (!move)
        throw new Refusal(
          'DAMAGED_PUZZLE',
          `The history of puzzle ${puzzle.id} is damaged here, so this ${action} is not possible. New moves still are.`,
        );
      const step = action === 'undo' ? -1 : 1;
      const history = { nextSlot: slotAfter(nextSlot, step), undoCount: undoCount + step, redoCount: redoCount - step };
      return afterMove(puzzle, action === 'undo' ? reverse(move) : move, now, history);
    };

    const answers: (() => void)[] = [];
    for (const waiting of batch) {
      const { id, madeBy, decide, resolve, reject } = waiting;
      const siding = this.#siding;
      if (siding && !puzzles.has(id)) {
        answers.push(() => this.#sideline(siding, waiting));
        continue;
      }
      try {
        const { puzzle, action } = decide(changed.get(id) ?? puzzles.get(id));
        const next = await take(puzzle, action, madeBy);
        if (next !== puzzle) changed.set(id, next);
        answers.push(() => {
          this.changes.publish(id, next);
          resolve(next);
        });
      } catch (error) {
        // Anything but a refusal may have spoiled the transaction.
        if (!(error instanceof Refusal)) throw error;
        answers.push(() => reject(error));
      }
    }

    await this.#writePuzzles(queries, [...changed.values()]);
    await writeMoves(this.database, queries, [...made.values()]);
    await this.database.driver.announce(queries, [...changed.keys()]);
    return answers;
  }

  #sideline(siding: MoveQueue, { id, madeBy, decide, resolve, reject }: Waiting): void {
    const played = siding.play(id, madeBy, decide);
    this.#sidelined.set(id, played);
    void played.then(resolve, reject).then(() => this.#sidelined.get(id) === played && this.#sidelined.delete(id));
  }

  async #writePuzzles(queries: Queries, puzzles: readonly Puzzle[]): Promise<void> {
    if (puzzles.length === 0) return;
    // prettier-ignore
    const rows = puzzles.map(({ seq, board, notes, version, nextSlot, undoCount, redoCount, updatedAt, solvedAt }) => [
      seq, board, JSON.stringify(notes), statusOf(board), version, nextSlot, undoCount, redoCount, updatedAt, solvedAt,
    ]);
    await queries.$executeRaw(sql`
      UPDATE "Puzzle" SET "board" = played."board", "notes" = played."notes", "status" = played."status",
        "version" = played."version", "nextSlot" = played."nextSlot", "undoCount" = played."undoCount",
        "redoCount" = played."redoCount", "updatedAt" = played."updatedAt", "solvedAt" = played."solvedAt"
      FROM ${this.database.driver.rows(PLAY_COLUMNS, rows)} AS played WHERE "Puzzle"."seq" = played."seq"`);
  }
}

const slotAfter = (slot: number, step: number): number => (slot + step + HISTORY_LENGTH) % HISTORY_LENGTH;

function afterMove(
  puzzle: Puzzle,
  move: Move,
  now: Date,
  history: Pick<Puzzle, 'nextSlot' | 'undoCount' | 'redoCount'>,
): Puzzle {
  const play = applyMove(puzzle, move);
  const solvedAt = play.board === puzzle.board ? puzzle.solvedAt : isSolved(play.board) ? now : null;
  return { ...puzzle, ...play, ...history, version: puzzle.version + 1, updatedAt: now, solvedAt };
}
