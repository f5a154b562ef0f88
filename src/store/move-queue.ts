import { sqltag as sql } from '@prisma/client/runtime/client';
import { applyMove, HISTORY_LENGTH, type Move } from '../core/play.js';
import { isSolved, statusOf } from '../core/validator.js';
import type { Database } from './database.js';
import type { Queries } from './driver.js';
import { lockPuzzles } from './find.js';
import { writeMoves, type StoredMove } from './history.js';
import type { Puzzle, StoredPuzzle } from './puzzle-row.js';

/** Picks the move from the puzzle as it is when its turn comes, or throws to refuse it. */
export type Decide = (puzzle: StoredPuzzle | undefined) => { puzzle: Puzzle; move: Move };

interface Waiting {
  readonly id: string;
  readonly madeBy: string;
  readonly decide: Decide;
  readonly resolve: (puzzle: Puzzle) => void;
  readonly reject: (error: unknown) => void;
}

/** Well below `HISTORY_LENGTH`, and small enough to leave the event loop to others. */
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

  constructor(private readonly database: Database) {}

  /** Resolves to the puzzle just after this move. */
  play(id: string, madeBy: string, decide: Decide): Promise<Puzzle> {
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
    const puzzles = new Map((await lockPuzzles(this.database, queries, ids)).map((puzzle) => [puzzle.id, puzzle]));
    const changed = new Map<string, Puzzle>();
    const moves: StoredMove[] = [];
    const madeAt = new Date();

    const answers = batch.map(({ id, madeBy, decide, resolve, reject }) => {
      try {
        const { puzzle, move } = decide(changed.get(id) ?? puzzles.get(id));
        if (move.length === 0) return resolve.bind(undefined, puzzle);
        const next = afterMove(puzzle, move, madeAt);
        moves.push({ puzzleSeq: puzzle.seq, slot: puzzle.nextSlot, changes: move, madeBy, madeAt });
        changed.set(id, next);
        return resolve.bind(undefined, next);
      } catch (error) {
        return reject.bind(undefined, error);
      }
    });

    await this.#writePuzzles(queries, [...changed.values()]);
    await writeMoves(this.database, queries, moves);
    return answers;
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

function afterMove(puzzle: Puzzle, move: Move, now: Date): Puzzle {
  const play = applyMove(puzzle, move);
  return {
    ...puzzle,
    ...play,
    version: puzzle.version + 1,
    nextSlot: (puzzle.nextSlot + 1) % HISTORY_LENGTH,
    undoCount: Math.min(HISTORY_LENGTH, puzzle.undoCount + 1),
    redoCount: 0,
    updatedAt: now,
    solvedAt: play.board === puzzle.board ? puzzle.solvedAt : isSolved(play.board) ? now : null,
  };
}
