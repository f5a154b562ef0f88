import { ONE_BOARD } from '../formats/board-reader.js';
import { LIMITS } from '../limits.js';

/** A board costs more than other text of its size, because it is parsed line by line. */
const PER_POINT = { characters: 5, items: 4 };
const POINTS_PER_LINE = 2;

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  for (let at = text.indexOf('\r'); at !== -1; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') count++;
  return count;
}

/** What it takes to read a value as a board. */
export function boardPoints(input: unknown): number {
  // The reader refuses such a text by its length alone.
  if (typeof input === 'string' && input.length > ONE_BOARD.characters) return 0;
  return partPoints(input);
}

function partPoints(part: unknown): number {
  if (typeof part === 'string') return part.length / PER_POINT.characters + POINTS_PER_LINE * countLineEnds(part);
  if (typeof part !== 'object' || part === null) return 0;
  const items: readonly unknown[] = Array.isArray(part) ? part : Object.entries(part).flat();
  let points = items.length / PER_POINT.items;
  for (let at = 0; at < items.length && points <= LIMITS.cost; at++) {
    const item = items[at];
    if (typeof item === 'string' ? item.length > 1 : typeof item === 'object') points += partPoints(item);
  }
  return points;
}
