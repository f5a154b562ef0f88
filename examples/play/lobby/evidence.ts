import { CELLS, type Cell } from '../../../src/core/board.js';
import { cellAt } from '../../../src/core/units.js';
import type { CheckedFragment } from '../generated/operations.js';

/** What a check found, for a player: a sentence, and the cells that show it. */
export interface Evidence {
  readonly message: string;
  /** It has exactly one solution. */
  readonly isProper?: boolean;
  readonly wrong?: readonly Cell[];
  /** Where two solutions differ, the digit that each has. */
  readonly choices?: ReadonlyMap<Cell, readonly string[]>;
}

const CONFLICTS_SPELT_OUT = 2;

const toCells = (places: readonly { row: number; column: number }[]): Cell[] =>
  places.map(({ row, column }) => cellAt(row, column));

export function evidenceIn({ conflicts, solvability }: CheckedFragment): Evidence {
  if (conflicts.length > 0) {
    const messages = conflicts.slice(0, CONFLICTS_SPELT_OUT).map(({ message }) => message);
    const more = conflicts.length > messages.length ? ' There are more repeats.' : '';
    return {
      message: `${messages.join(' ')}${more} Correct or erase a marked digit.`,
      wrong: toCells(conflicts.flatMap(({ cells }) => cells)),
    };
  }
  switch (solvability?.verdict) {
    case 'UNIQUE':
      return { message: '✓ This board has exactly one solution.', isProper: true };
    case 'NONE':
      return {
        message: 'This board has no solution. The marked digits cannot all be right: look for a mistyped one.',
        wrong: toCells(solvability.contradiction ?? []),
      };
    case 'MULTIPLE': {
      const [one, other] = solvability.solutions.map(({ text }) => text);
      const differing = CELLS.filter((cell) => one[cell] !== other[cell]);
      return {
        message: 'This board has several solutions, so a digit may be missing. The marked cells show where two differ.',
        choices: new Map(differing.map((cell) => [cell, [one[cell], other[cell]]])),
      };
    }
    default:
      return { message: 'It took too long to find out whether this board has a solution.' };
  }
}
