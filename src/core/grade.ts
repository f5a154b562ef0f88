import { CELL_COUNT, filledCells, type Board, type Cell } from './board.js';
import { cellName } from './units.js';
import { findConflicts, isSolved } from './validator.js';

/** How an answer compares with its puzzle. Any solution is correct, so this needs no solver. */
export interface Grade {
  readonly correct: boolean;
  /** The puzzle's filled cells that the answer changed or emptied. */
  readonly changedCells: readonly Cell[];
  readonly message: string;
}

const MOST_NAMED = 4;

function listCells(cells: readonly Cell[]): string {
  const more = cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : '';
  return cells.slice(0, MOST_NAMED).map(cellName).join(', ') + more;
}

export function keepsGivens(board: Board, givens: Board): boolean {
  for (let cell = 0; cell < CELL_COUNT; cell++) if (givens[cell] !== '.' && givens[cell] !== board[cell]) return false;
  return true;
}

export const isSolutionOf = (answer: Board, puzzle: Board): boolean => isSolved(answer) && keepsGivens(answer, puzzle);

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

export function grade(puzzle: Board, answer: Board): Grade {
  if (isSolutionOf(answer, puzzle)) return { correct: true, changedCells: [], message: 'The answer is correct.' };
  const changedCells = filledCells(puzzle).filter((cell) => answer[cell] !== puzzle[cell]);
  const conflicts = findConflicts(answer);
  const empty = CELL_COUNT - filledCells(answer).length;
  const faults = [
    changedCells.length > 0 && `changes ${count(changedCells.length, 'given')} (${listCells(changedCells)})`,
    empty > 0 && `leaves ${count(empty, 'cell')} empty`,
    conflicts.length > 0 && `has ${count(conflicts.length, 'conflict')}`,
  ].filter(Boolean);
  const example = conflicts.length > 0 ? `${conflicts.length > 1 ? '; the first' : ''}: ${conflicts[0].message}` : '.';
  return { correct: false, changedCells, message: `The answer ${faults.join(', and ')}${example}` };
}
