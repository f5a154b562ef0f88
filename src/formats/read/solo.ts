// A game id of Simon Tatham's Solo: PARAMS:givens[,regions][,cages,sums].

import { EMPTY } from '../../core/board.js';
import type { Problem, Result } from '../reading.js';
import { cagesOf, DIAGONALS, findParts } from './regions.js';
import { isSize } from './size.js';
import { puzzleWithOwnRules } from './with-rules.js';

const GAME_ID =
  /(?<![^\s"',;#])(\d\d?)(?:x(\d\d?)|(?=[a-z]{0,2}j))([a-z][a-z\d]{0,11})?(?::|%3A)(\w[\w,]*)(?![^\s"';])/;
const LETTER_BEFORE_A = 96;

const damaged = (part: string): Problem => ({
  problem: `The ${part} of this Solo game id do not fit its size; it may be cut short.`,
});

/** Numbers, with a letter for each run of empty cells. */
function readNumbers(text: string | undefined, count: number): number[] | undefined {
  if (text === undefined || text.length > 4 * count || /[^\da-z_]/.test(text)) return undefined;
  const numbers = (text.match(/\d+|[a-z]/g) ?? []).flatMap((token) =>
    token >= 'a' ? new Array<number>(token.charCodeAt(0) - LETTER_BEFORE_A).fill(EMPTY) : [Number(token)],
  );
  return numbers.length === count ? numbers : undefined;
}

/** Whether each inner edge is open, and then the closing wall. A `z` is `run` open edges with no wall after them. */
function readEdges(text: string, run: number): boolean[] {
  return Array.from(text).flatMap((letter) => {
    const open = letter === '_' ? 0 : letter.charCodeAt(0) - LETTER_BEFORE_A;
    return letter === 'z' ? new Array<boolean>(run).fill(true) : [...new Array<boolean>(open).fill(true), false];
  });
}

function readParts(text: string | undefined, size: number): number[] | undefined {
  const half = size * (size - 1);
  if (text === undefined || text.length > 2 * half + 1 || /[^a-z_]/.test(text)) return undefined;
  // Solo writes a `z` for 25 edges, and reads it as 26.
  const isOpen = [25, 26].map((run) => readEdges(text, run)).find(({ length }) => length === 2 * half + 1);
  if (!isOpen) return undefined;
  return findParts(size, (cell, next) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    return isOpen[next === cell + 1 ? row * (size - 1) + column : half + column * (size - 1) + row];
  });
}

function readGame(size: number, boxHeight: number, flags: string, description: string): Result {
  if (!isSize(size)) return { problem: `This Solo game id has size ${size}, but a board's is 4 to 25.` };
  const parts = description.split(',');
  const digits = readNumbers(parts.shift(), size * size);
  if (!digits || digits.some((digit) => digit > size)) return damaged('givens');
  const regions = flags.includes('j') ? readParts(parts.shift(), size) : null;
  if (regions === undefined) return damaged('regions');

  const constraints = flags.includes('x') ? [...DIAGONALS] : [];
  if (flags.includes('k')) {
    const [outlines, sums] = [readParts(parts.shift(), size), readNumbers(parts.shift(), size * size)];
    const cages = outlines && sums ? cagesOf(outlines, sums, size) : damaged('cages');
    if ('problem' in cages) return cages;
    constraints.push(...cages);
  }
  if (parts.some((part) => part !== '')) return { problem: 'This Solo game id has more parts than its letters state.' };
  return puzzleWithOwnRules(digits, { size, ...(regions ? { regions } : { boxHeight }), constraints });
}

export function readSolo(line: string): Result | undefined {
  const match = line.includes(':') || line.includes('%3A') ? GAME_ID.exec(line) : null;
  if (!match) return undefined;
  const [first, second = '1', flags = '', description] = match.slice(1) as [string, string?, string?, string?];
  // Before a plain board, or in a title, `9x9:` is only a label.
  if (description === undefined || /\d{16}|[\d.]{81}/.test(line)) return undefined;
  const result = readGame(Number(first) * Number(second), Number(first), flags, description);
  if ('problem' in result && !/[a-z_]\d|\d[a-z_]|,/.test(description)) return undefined;
  const rest = line.slice(match.index + match[0].length);
  return GAME_ID.test(rest) ? { problem: 'The line holds several game ids; put each on its own line.' } : result;
}
