// The cells of an OpenSudoku game: 81 digits, or in an export "version: N", and then value|notes|editable| for each.
// Version 4 has two fields of notes, for the corners and the centre.

import { CELL_COUNT } from '../../core/board.js';
import { ALL_DIGITS, setOf } from '../../core/digit-set.js';
import { found, plural, type Result } from '../reading.js';
import { boardFromCharacters, toPlainText } from './cells.js';
import { gameFromCells } from './game.js';

/** Version 1 lists the digits, or has a dash. Later ones have a bit for each, the lowest for 1. */
function readNotes(text: string, version: number): number {
  if (version === 1) return setOf((text.match(/[1-9]/g) ?? []).map(Number));
  return Number(text) & ALL_DIGITS;
}

export function readOpenSudokuCells(data: string): Result {
  const header = /^\s*version: ?(\d+)(?:\s|\\n)*/.exec(data);
  if (!header) return found(boardFromCharacters(toPlainText(data).trim()));
  const fields = data.slice(header[0].length).trim().replace(/\|$/, '').split('|');
  const width = fields.length / CELL_COUNT;
  if (width !== 3 && width !== 4)
    return { problem: `The game has ${plural(fields.length, 'field')}, but needs 3 or 4 for each of its 81 cells.` };

  const cells = Array.from({ length: CELL_COUNT }, (_, cell) => fields.slice(cell * width, (cell + 1) * width));
  const damaged = cells.findIndex((cell) => !/^\d(?:\|(?:[\d,]{1,18}|-)){1,2}\|[01]$/.test(cell.join('|')));
  if (damaged !== -1)
    return { problem: `Cell ${damaged + 1} of the game is damaged; it needs a digit, notes and 0 or 1.` };
  const game = cells.map((cell) => ({
    value: Number(cell[0]),
    isGiven: cell.at(-1) === '0',
    notes: cell.slice(1, -1).reduce((set, text) => set | readNotes(text, Number(header[1])), 0),
  }));
  return gameFromCells(game);
}
