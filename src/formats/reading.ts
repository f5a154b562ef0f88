import type { Board } from '../core/board.js';
import type { SavedPuzzle } from './saved-puzzle.js';

/** Why something that looks like a board is not one. */
export interface Problem {
  /** A full sentence. */
  readonly problem: string;
  /** The row at fault, from 0, where there is one. */
  readonly row?: number;
}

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
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A value as an error message shows it: short, and with control characters escaped. */
export function show(value: unknown): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
    return quoted.replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
  }
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
