// A Sukaku: nine characters for each cell, which show the digits that it may hold.

import { EMPTY } from '../../core/board.js';
import { cellName } from '../../core/units.js';
import type { Result } from '../reading.js';
import { allowedDigitsOf } from './regions.js';
import { puzzleWithOwnRules } from './with-rules.js';

const SUKAKU = /(?<![\w.])[\d.]{729}(?![\w.])/g;

export function readSukaku(line: string): Result | undefined {
  const written = line.length >= 729 ? line.match(SUKAKU) : null;
  if (!written) return undefined;
  if (written.length > 1) return { problem: 'The line holds several Sukakus; put each on its own line.' };
  const cells = written[0].match(/.{9}/g) ?? [];
  const marks = cells.map((cell) => Array.from(cell.replace(/[0.]/g, ''), Number));
  const bad = cells.findIndex((cell, at) => marks[at].length === 0 || marks[at].some((d) => cell[d - 1] !== `${d}`));
  if (bad !== -1)
    return {
      problem: `Cell ${cellName(bad)} of the Sukaku is "${cells[bad]}", but needs at least one digit, each in its own place, as in "1.3.....9".`,
    };
  const givens = marks.map((digits) => (digits.length === 1 ? digits[0] : EMPTY));
  const limited = marks.map((digits) => (digits.length > 1 && digits.length < 9 ? digits : undefined));
  return puzzleWithOwnRules(givens, { constraints: allowedDigitsOf(limited, 9) });
}
