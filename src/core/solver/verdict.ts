/** By the number of solutions, counted up to two. */
export const VERDICTS = ['NONE', 'UNIQUE', 'MULTIPLE'] as const;

export type Verdict = (typeof VERDICTS)[number] | 'UNKNOWN';

/** `solutions` is undefined where the search ran out of time. */
export function toSolvability<T>(solutions: readonly T[] | undefined): { verdict: Verdict; solutions: readonly T[] } {
  return solutions ? { verdict: VERDICTS[solutions.length], solutions } : { verdict: 'UNKNOWN', solutions: [] };
}
