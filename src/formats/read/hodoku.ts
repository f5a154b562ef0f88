// HoDoKu writes + before each digit that the player entered. Its library lines are
// :technique:digits:cells:deleted candidates:eliminations:placements:extra.

import { CELL_COUNT, CELLS, boardFromDigits } from '../../core/board.js';
import { candidatesAt } from '../../core/candidates.js';
import { only } from '../../core/digit-set.js';
import { cellAt } from '../../core/units.js';
import { plural, type Result } from '../reading.js';
import { gameFromCells, type GameCell } from './game.js';

const LIBRARY_LINE = /^\s*:[\w-]{4,8}:[\dx]{0,9}:([\d.+]{45,170}):([\d ]*):/;
const WITH_ENTRIES = /(?<![^\s,;:"'])(?=[\d.]{0,81}\+[1-9])[\d.+]{45,170}(?![^\s,;:#"'])/;

export function readHodoku(line: string): Result | undefined {
  const library = line.includes(':') ? LIBRARY_LINE.exec(line) : null;
  const written = library?.[1] ?? (line.includes('+') ? WITH_ENTRIES.exec(line)?.[0] : undefined);
  if (written === undefined) return undefined;
  const tokens: string[] = written.match(/\+[1-9]|./g) ?? [];
  if (tokens.includes('+')) return { problem: 'A + must stand before a digit that the player entered.' };
  if (tokens.length !== CELL_COUNT) return { problem: `The board has ${plural(tokens.length, 'cell')}, but needs 81.` };

  const cells = tokens.map((token) => ({ value: Number(token) || 0, isGiven: token.length === 1 }));
  const deleted = library?.[2].match(/\b[1-9]{3}\b/g);
  return gameFromCells(deleted ? withCandidates(cells, deleted) : cells);
}

/** Each deleted candidate is a digit, a row and a column. */
function withCandidates(cells: readonly GameCell[], deleted: readonly string[]): GameCell[] {
  const board = boardFromDigits(cells.map(({ value }) => value));
  const notes = CELLS.map((cell) => candidatesAt(board, cell));
  for (const [digit, row, column] of deleted.map((text) => Array.from(text, Number)))
    notes[cellAt(row - 1, column - 1)] &= ~only(digit);
  return cells.map((cell, at) => ({ ...cell, notes: notes[at] }));
}
