// Killer Sudoku as JSudoku and SumoCue write it (`3x3::k:…`), and as SudokuWiki does (`bd=…,…`).

import { CELL_COUNT, EMPTY } from '../../core/board.js';
import { plural, type Result } from '../reading.js';
import { cageOf, cagesOf, DIAGONALS, findParts, groupByLabel } from './regions.js';
import { puzzleWithOwnRules } from './with-rules.js';

const NO_GIVENS = new Array<number>(CELL_COUNT).fill(EMPTY);
const NUMBERED = /3x3:(d?):k:([\d:]*)/;
const COLOURED = /(?:^\s*|bd=)(\d{81})(?:,|%2C)(\d{100,})/i;

/** Each cell is its cage's sum times 256, plus the cage's id. */
export function readNumberedKiller(line: string): Result | undefined {
  const match = line.includes(':k:') ? NUMBERED.exec(line) : null;
  if (!match) return undefined;
  const numbers = match[2].replace(/:$/, '').split(':');
  if (numbers.length !== CELL_COUNT || numbers.includes(''))
    return { problem: `The killer has ${plural(numbers.filter(Boolean).length, 'number')}, but needs 81.` };
  if (line.includes(':k:', match.index + match[0].length))
    return { problem: 'The line holds several killers; put each on its own line.' };
  const cages = [...groupByLabel(numbers.map(Number))]
    .filter(([number]) => number >= 256)
    .map(([number, cells]) => cageOf(cells, 9, Math.floor(number / 256)));
  return puzzleWithOwnRules(NO_GIVENS, { constraints: [...(match[1] ? DIAGONALS : []), ...cages] });
}

/** A colour for each cell, and then two digits for each. Touching cells of one colour are a cage. */
export function readColouredKiller(line: string): Result | undefined {
  const match = line.length > 180 ? COLOURED.exec(line) : null;
  // The pages for killers with further rules take the same cells.
  if (!match || /jigsaw|killerx|sudokux/i.test(line.slice(0, match.index))) return undefined;
  const [, colours, written] = match;
  if (written.length !== 2 * CELL_COUNT) {
    const problem = `The killer has ${plural(written.length, 'digit')} for its sums, but needs 162.`;
    return match[0].startsWith('bd=') ? { problem } : undefined;
  }
  const parts = findParts(9, (cell, next) => colours[cell] === colours[next]);
  const cages = cagesOf(parts, (written.match(/../g) ?? []).map(Number), 9);
  return 'problem' in cages ? cages : puzzleWithOwnRules(NO_GIVENS, { constraints: cages });
}
