// A link can unpack to far more than its length, and rules take far longer to check than to read. The server counts
// both as they happen. Reading is synchronous, so one variable serves in place of an argument to every reader.

import { toRules } from '../core/rules/check-rules.js';
import { CLASSIC, type Rules } from '../core/rules/rules.js';

/** Either may throw, which ends the reading. */
export interface ReadingMeter {
  onUnpacked(characters: number): void;
  /** Before a `RulesInput` is checked. */
  onRulesInput(input: unknown, sizeIfOmitted: number): void;
}

let current: ReadingMeter | undefined;

export function withMeter<T>(meter: ReadingMeter | undefined, read: () => T): T {
  const outer = current;
  current = meter;
  try {
    return read();
  } finally {
    current = outer;
  }
}

/** The meter applies while each item is made, and not in between. */
export function* metered<T>(meter: ReadingMeter | undefined, items: Iterator<T>): Generator<T> {
  for (;;) {
    const next = withMeter(meter, () => items.next());
    if (next.done) return;
    yield next.value;
  }
}

export const countUnpacked = (characters: number): void => current?.onUnpacked(characters);

export function toCountedRules(input: unknown, sizeIfOmitted = CLASSIC.size): Rules {
  current?.onRulesInput(input, sizeIfOmitted);
  return toRules(input, sizeIfOmitted);
}
