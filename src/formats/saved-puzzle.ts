import { z } from 'zod';
import { CELL_COUNT, CELLS, digitAt, isBoard, type Board } from '../core/board.js';
import { digitsIn, setOf } from '../core/digit-set.js';
import { clockAt, MOST_PLAY_MILLISECONDS, UNSTARTED, type Clock } from '../core/game.js';
import { HISTORY_LENGTH, KEY_LIFETIME } from '../core/history.js';
import { isGiven, type Notes } from '../core/play.js';
import { hasUnprintable, isTooLong } from './names.js';
import { show, type Problem } from './problem.js';
import { savedAnalysisSchema } from './saved-analysis.js';

export const EXPORT_FORMAT = 'sudoku-graphql';
export const EXPORT_VERSION = 1;
export const ACCESS_LEVELS = ['PRIVATE', 'LINK_VIEW', 'LINK_PLAY'] as const;

const board = z.custom<Board>(isBoard, 'expected 81 characters, each 1 to 9 or "."');
const text = z.string().refine((value) => !hasUnprintable(value), 'expected text without control characters');
const name = text.refine((value) => value !== '' && !isTooLong(value), 'expected 1 to 200 characters');
const instant = z.iso
  .datetime({ offset: true })
  .transform((value) => new Date(value))
  .refine((time) => time.getUTCFullYear() >= 100 && time.getUTCFullYear() <= 9999, 'expected a year from 100 to 9999');
/** Tools that rewrite JSON may leave nulls out. */
const orNull = <T extends z.ZodType>(schema: T) => schema.nullable().default(null);
const marks = z
  .array(z.int().min(1).max(9))
  .transform((digits) => digitsIn(setOf(digits)))
  .readonly();
const cellState = z.object({ value: z.int().min(0).max(9), notes: marks });

export const notesSchema = z.record(
  z.string().regex(/^(?:[1-7]?\d|80)$/),
  marks.refine((digits) => digits.length > 0),
);

export const moveSchema = z
  .array(z.object({ cell: z.int().min(0).max(80), before: cellState, after: cellState }))
  .max(CELL_COUNT)
  .readonly();

const savedMoveSchema = z.object({ changes: moveSchema, by: orNull(name), at: instant, player: orNull(name) });
// Half of a 32-bit column, which leaves room for the moves to come.
const version = z
  .int()
  .min(0)
  .max(2 ** 30);
const moveKeySchema = z.object({
  key: name,
  fingerprint: name,
  version,
  unchangedAt: orNull(instant),
  by: orNull(name),
});

/** Those of moves that changed the puzzle, those of moves that did not, and room for ties among the latter. */
const MOST_KEYS = 3 * KEY_LIFETIME;

const savedPuzzleSchema = z.object({
  id: z.string().regex(/^[\w-]{16,64}$/),
  owner: orNull(name),
  name: orNull(name),
  collection: orNull(name),
  source: orNull(text.max(500)),
  access: z.enum(ACCESS_LEVELS),
  version,
  givens: board,
  board,
  notes: notesSchema,
  createdAt: instant,
  updatedAt: instant,
  solvedAt: orNull(instant),
  /** Oldest first. The last `undone` of them can be redone. */
  moves: z.array(savedMoveSchema),
  undone: z.int().min(0),
  idempotency: orNull(z.object({ key: name, fingerprint: name })),
  // Exports of release 1.0 lack these.
  statedSolution: orNull(name),
  analysis: orNull(savedAnalysisSchema),
  lastPlayer: orNull(name),
  lastMoveAt: orNull(instant),
  playMilliseconds: z.int().min(0).max(MOST_PLAY_MILLISECONDS).optional(),
  moveKeys: z.array(moveKeySchema).default([]),
});

/** Everything that is stored about a puzzle: one line of our own export. */
export type SavedPuzzle = Omit<z.infer<typeof savedPuzzleSchema>, 'notes' | keyof Clock> & Clock & { notes: Notes };

export type SavedMove = z.infer<typeof savedMoveSchema>;
export type SavedMoveKey = z.infer<typeof moveKeySchema>;

export function readSavedPuzzle(record: Readonly<Record<string, unknown>>): SavedPuzzle | Problem {
  if (record.formatVersion !== EXPORT_VERSION) {
    return {
      problem: `The export has format version ${show(record.formatVersion)}, but this release reads version ${EXPORT_VERSION}; upgrade sudoku-graphql.`,
    };
  }
  // zod lists every fault, and overflows the stack on too many. So it gets small parts, and the first fault ends it.
  const tooLarge = ['notes', 'analysis'].find((key) => hasTooManyItems(record[key]));
  if (tooLarge) return damaged([tooLarge], TOO_MANY_ITEMS);
  const emptied = (list: unknown): unknown => (Array.isArray(list) ? [] : list);
  const hasItems = [record.moves, record.moveKeys].some((list) => Array.isArray(list) && list.length > 0);
  const outline = hasItems ? { ...record, moves: emptied(record.moves), moveKeys: emptied(record.moveKeys) } : record;
  const { data, error } = savedPuzzleSchema.safeParse(outline);
  if (error) return damaged(error.issues[0].path, error.issues[0].message);
  const moves = readItems('moves', record.moves, savedMoveSchema, HISTORY_LENGTH);
  if ('problem' in moves) return moves;
  const moveKeys = readItems('moveKeys', record.moveKeys, moveKeySchema, MOST_KEYS);
  if ('problem' in moveKeys) return moveKeys;

  const { playMilliseconds, lastMoveAt } = data;
  const clock =
    playMilliseconds === undefined
      ? moves.reduce((before, { at }) => clockAt(before, at), UNSTARTED)
      : { playMilliseconds, lastMoveAt };
  const puzzle = Object.assign(data, clock, { moves, moveKeys });
  const flaw = findFlaw(puzzle);
  return flaw === undefined ? puzzle : { problem: `The exported puzzle is damaged: ${flaw}.` };
}

function readItems<T>(key: string, list: unknown, schema: z.ZodType<T>, most: number): T[] | Problem {
  const inputs: unknown[] = Array.isArray(list) ? list : [];
  if (inputs.length > most) return damaged([key], `expected at most ${most} ${key}`);
  const items: T[] = [];
  for (const [at, input] of inputs.entries()) {
    if (hasTooManyItems(input)) return damaged([key, at], TOO_MANY_ITEMS);
    const item = schema.safeParse(input);
    if (item.error) return damaged([key, at, ...item.error.issues[0].path], item.error.issues[0].message);
    items.push(item.data);
  }
  return items;
}

const TOO_MANY_ITEMS = `expected at most ${CELL_COUNT} items in a list`;

function damaged(path: readonly PropertyKey[], message: string): Problem {
  return { problem: `The exported puzzle's ${show(path.join('.'))} is damaged: ${message}.` };
}

/** Looks as deep as the notes of a move's change. */
function hasTooManyItems(value: unknown, depth = 5): boolean {
  if (depth === 0 || typeof value !== 'object' || value === null) return false;
  const items = Object.values(value);
  return items.length > CELL_COUNT || items.some((item) => hasTooManyItems(item, depth - 1));
}

function findFlaw({ givens, board, moves, undone }: SavedPuzzle): string | undefined {
  if (CELLS.some((cell) => isGiven(givens, cell) && digitAt(board, cell) !== digitAt(givens, cell))) {
    return 'its board differs from its givens';
  }
  if (moves.some(({ changes }) => changes.some(({ cell }) => isGiven(givens, cell)))) return 'a move changes a given';
  return undone > moves.length ? 'it has undone more moves than it holds' : undefined;
}
