import { hash } from 'node:crypto';
import type { ZodType } from 'zod';
import { isBoard, type Board } from '../core/board.js';
import { HISTORY_LENGTH, type Notes, type Play } from '../core/play.js';
import { ACCESS_LEVELS, notesSchema } from '../formats/saved-puzzle.js';
import type { Puzzle as Model } from './generated/sqlite/client.js';

/** The owner of puzzles saved without authentication, and the collection of puzzles in none. */
export const NONE = '';
export const NO_NOTES = '{}';

export type Access = (typeof ACCESS_LEVELS)[number];

/** What can be told of a row even when its cells cannot be read. */
export interface PuzzleHeader {
  readonly seq: number;
  readonly id: string;
  readonly owner: string;
  readonly collection: string;
  readonly name: string | null;
  readonly source: string | null;
  readonly access: Access;
  readonly version: number;
}

export interface Puzzle extends PuzzleHeader, Play {
  readonly givens: Board;
  readonly nextSlot: number;
  readonly undoCount: number;
  readonly redoCount: number;
  readonly createdAt: Date;
  readonly updatedAt: Date;
  readonly solvedAt: Date | null;
}

/** A row that something else has written to. It can be deleted, or repaired with new givens. */
export interface DamagedPuzzle extends PuzzleHeader {
  /** Completes "The puzzle is damaged: …". */
  readonly damage: string;
}

export type StoredPuzzle = Puzzle | DamagedPuzzle;

/** A row from raw SQL, where SQLite gives times as text. */
export type PuzzleRow = Omit<Model, 'createdAt' | 'updatedAt' | 'solvedAt'> & {
  createdAt: Date | string;
  updatedAt: Date | string;
  solvedAt: Date | string | null;
};

export const isDamaged = (puzzle: StoredPuzzle): puzzle is DamagedPuzzle => 'damage' in puzzle;

export function toNameKey(name: string): string {
  // Upper case first, so that ß meets SS. Lower-casing picks a sigma by its place in the word.
  return name.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ');
}

export function parseColumn<T>(schema: ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

const isCount = (value: number, most: number): boolean => Number.isInteger(value) && value >= 0 && value <= most;
const isTime = (time: Date | null): boolean => time === null || !Number.isNaN(time.getTime());

/** The one place where stored values become trusted ones. */
export function toPuzzle(row: PuzzleRow): StoredPuzzle {
  const { seq, id, owner, collection, name, source, givens, board } = row;
  const access = ACCESS_LEVELS.find((level) => level === row.access) ?? 'PRIVATE';
  const [version, nextSlot, undoCount, redoCount] = [row.version, row.nextSlot, row.undoCount, row.redoCount].map(
    Number,
  );
  const hasVersion = isCount(version, 2 ** 31 - 2);
  const damaged = (damage: string): DamagedPuzzle => {
    return { seq, id, owner, collection, name, source, access, version: hasVersion ? version : 0, damage };
  };

  if (!isBoard(givens)) return damaged('its givens are not 81 cells');
  if (!isBoard(board)) return damaged('its board is not 81 cells');
  const notes = row.notes === NO_NOTES ? {} : parseColumn<Notes>(notesSchema, row.notes);
  if (!notes) return damaged('its notes cannot be read');
  if (!hasVersion || ![nextSlot, undoCount, redoCount].every((count) => isCount(count, HISTORY_LENGTH))) {
    return damaged('its version or history is out of range');
  }
  const createdAt = new Date(row.createdAt);
  const updatedAt = new Date(row.updatedAt);
  const solvedAt = row.solvedAt === null ? null : new Date(row.solvedAt);
  if (![createdAt, updatedAt, solvedAt].every(isTime)) return damaged('one of its times cannot be read');

  // prettier-ignore
  return {
    seq, id, owner, collection, name, source, access, version, givens, board, notes,
    nextSlot, undoCount, redoCount, createdAt, updatedAt, solvedAt,
  };
}

/** Stored, so it must never change. A real hash, so that nobody can make many boards collide. */
export function hashGivens(givens: Board): number {
  return parseInt(hash('sha256', givens).slice(0, 8), 16) | 0;
}
