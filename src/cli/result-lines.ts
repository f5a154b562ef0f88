// One result as a line of text, JSON or CSV, in which a name or path can control neither a terminal nor a spreadsheet.

import { csvLine } from '../formats/write-puzzles.js';
import { escapeJsonLines, printable } from './io/terminal.js';
import { describePlace, type Place } from './source.js';

export function toLine(place: Place, text: string): string {
  const name = place.name ? ` (${place.name})` : '';
  return `${printable(`${describePlace(place)}${name}: ${text}`.trimEnd())}\n`;
}

export const toJsonLine = (record: object): string => `${escapeJsonLines(JSON.stringify(record))}\n`;

export const toCsvLine = (fields: readonly (string | null | undefined)[]): string =>
  csvLine(fields.map((field) => field && printable(field)));
