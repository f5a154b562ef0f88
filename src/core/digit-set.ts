import type { Digit } from './board.js';

/** A set of digits in nine bits: bit 0 is the digit 1. */
export type DigitSet = number;

export const DIGITS: readonly Digit[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS: DigitSet = 0x1ff;

/** The set of one digit, or the empty set for an empty cell. */
export const only = (digit: Digit): DigitSet => (1 << digit) >> 1;

const MEMBERS = Array.from({ length: ALL_DIGITS + 1 }, (_, set) => DIGITS.filter((digit) => set & only(digit)));

/** In rising order. */
export const digitsIn = (set: DigitSet): readonly Digit[] => MEMBERS[set];

export const setOf = (digits: readonly Digit[]): DigitSet => digits.reduce((set, digit) => set | only(digit), 0);
