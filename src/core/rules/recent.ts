import type { Rules } from './rules.js';

const MOST_ENTRIES = 200;
/** The keys' total length stands for the memory that the values take. */
const MOST_CHARACTERS = 500_000;

/** Keeps the latest values made from rules' keys, within a bound. */
export class RecentValues<T> {
  readonly #values = new Map<string, T>();
  #characters = 0;

  constructor(private readonly weigh: (value: T) => number = () => 0) {}

  get(key: string, make: () => T): T {
    const known = this.#values.get(key);
    if (known !== undefined) return known;
    const value = make();
    this.#values.set(key, value);
    this.#characters += key.length + this.weigh(value);
    for (const [oldKey, oldValue] of this.#values) {
      if (oldKey === key || (this.#values.size <= MOST_ENTRIES && this.#characters <= MOST_CHARACTERS)) break;
      this.#values.delete(oldKey);
      this.#characters -= oldKey.length + this.weigh(oldValue);
    }
    return value;
  }
}

/** Makes a value once for equal rules. `weigh` gives its size, in about the memory of one character of a key. */
export function perRules<T>(make: (rules: Rules) => T, weigh?: (value: T) => number): (rules: Rules) => T {
  const recent = new RecentValues(weigh);
  return (rules) => recent.get(rules.key, () => make(rules));
}
