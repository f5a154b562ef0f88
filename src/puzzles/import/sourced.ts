import { cleanName } from '../../formats/names.js';
import type { Found } from '../../formats/reading.js';
import type { Optional } from '../arguments.js';

/** A board that an import has read, and where. */
export interface Sourced extends Found {
  readonly source: string;
}

/** Gives each line of a file its `Puzzle.source`. */
export function sourcesIn(fileName: Optional<string>): (line: number) => string {
  const name = cleanName(fileName ?? '');
  return (line) => (name === undefined ? `line ${line}` : `${name}:${line}`);
}

export function toSourced(reading: Found & { line: number }, sourceOf: (line: number) => string): Sourced {
  const { board, name, saved, statedSolution, play } = reading;
  const source = sourceOf(reading.line);
  // Small objects for the usual line, as the command line writes a million of them to disk.
  if (statedSolution ?? play) return { board, name, source, statedSolution, play };
  return (name ?? saved) === undefined ? { board, source } : { board, name, saved, source };
}
