// A puzzle's moves are kept in a ring buffer, so a move costs one write however long the history is.

/** How many moves a puzzle remembers. It shapes stored history, so changing it takes a migration. */
export const HISTORY_LENGTH = 1000;

/** How many changes of its puzzle a move's idempotency key outlasts. */
export const KEY_LIFETIME = 1000;

export interface History {
  /** Where the next move goes, which is also where the move to redo is. */
  readonly nextSlot: number;
  readonly undoCount: number;
  readonly redoCount: number;
}

export const NO_HISTORY: History = { nextSlot: 0, undoCount: 0, redoCount: 0 };

const slotAt = ({ nextSlot }: History, offset: number): number => (nextSlot + offset + HISTORY_LENGTH) % HISTORY_LENGTH;

/** The slot of the move to undo. */
export const lastSlot = (history: History): number => slotAt(history, -1);

/** The slots in use, oldest first: the moves that can be undone, then those that can be redone. */
export function usedSlots(history: History): number[] {
  const { undoCount, redoCount } = history;
  return Array.from({ length: undoCount + redoCount }, (_, at) => slotAt(history, at - undoCount));
}

/** A new move drops those that could be redone, and in a full history the oldest. */
export function withNewMove(history: History): History {
  return { nextSlot: slotAt(history, 1), undoCount: Math.min(HISTORY_LENGTH, history.undoCount + 1), redoCount: 0 };
}

/** After an undo (-1) or a redo (1). */
export function withStep(history: History, step: -1 | 1): History {
  return { nextSlot: slotAt(history, step), undoCount: history.undoCount + step, redoCount: history.redoCount - step };
}

/** For moves that fill the slots from the first, of which the last `undone` can be redone. */
export function historyOf(moveCount: number, undone: number): History {
  const undoCount = moveCount - undone;
  return { nextSlot: undoCount % HISTORY_LENGTH, undoCount, redoCount: undone };
}

const isInRange = (count: number): boolean => Number.isInteger(count) && count >= 0 && count <= HISTORY_LENGTH;

export function isHistory({ nextSlot, undoCount, redoCount }: History): boolean {
  return isInRange(nextSlot) && isInRange(undoCount) && isInRange(redoCount);
}
