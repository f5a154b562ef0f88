// Checks for options that no schema has checked, as those of the library.

import { show } from '../core/words.js';

/** An option is unknown, has a value that it cannot take, or contradicts another. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
}

/** Null and undefined both mean "not passed". */
export function readChoice<T extends string>(option: string, value: unknown, choices: readonly T[]): T | undefined {
  const choice = choices.find((each) => each === value);
  if (choice !== undefined || value === null || value === undefined) return choice;
  throw new OptionError(`${option} is ${show(value)}, but must be one of: ${choices.join(', ')}.`);
}

export function readText(option: string, value: unknown): string | undefined {
  if (typeof value === 'string' || value === null || value === undefined) return value ?? undefined;
  throw new OptionError(`${option} is ${show(value)}, but must be text.`);
}
