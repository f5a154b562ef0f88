/** Asked now and then during a search: whether to give up. */
export type IsOver = () => boolean;

export const NO_LIMIT: IsOver = () => false;

/** A search gave up. It is thrown, so that no caller can take it for "no solution". */
export class OutOfTime extends Error {}

export function checkTime(isOver: IsOver): void {
  if (isOver()) throw new OutOfTime();
}
