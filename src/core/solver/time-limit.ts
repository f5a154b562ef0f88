/** Polled during a search: whether its time has run out. */
export type IsOver = () => boolean;

export const NO_LIMIT: IsOver = () => false;

/** A search ran out of time. It is thrown, so that no caller can mistake it for "no solution". */
export class OutOfTime extends Error {}

export function checkTime(isOver: IsOver): void {
  if (isOver()) throw new OutOfTime();
}
