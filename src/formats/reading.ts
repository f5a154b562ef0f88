import type { Board } from '../core/board.js';
import type { Problem } from './problem.js';
import type { SavedPuzzle } from './saved-puzzle.js';

export { show, type Problem } from './problem.js';

export interface Found {
  readonly board: Board;
  readonly name?: string;
  /** Everything else that our own export holds. `board` is then its givens. */
  readonly saved?: SavedPuzzle;
}

/** One board of a text, read or not, with its line from 1. */
export type Reading = (Found | Problem) & { readonly line: number };

export type Emit = (reading: Reading) => void;

/** Reads text that must hold exactly one board, such as a table's field. */
export type ReadOne = (text: string) => Board | Problem;

export function isProblem(value: Board | Found | Problem): value is Problem {
  return typeof value !== 'string' && 'problem' in value;
}

export function found(result: Board | Problem, name?: string): Found | Problem {
  return isProblem(result) ? result : { board: result, name };
}

/** The problem with its place. */
export function describeProblem({ problem, line }: Problem & { line?: number }): string {
  return line === undefined ? problem : `Line ${line}: ${problem}`;
}

export function plural(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
