import { cellsOf, digitAt, filledCells, rulesOf, type Board, type Cell } from './board.js';
import { countOf } from './constraints/words.js';
import { geometryOf } from './rules/geometry.js';
import { findConflicts, findViolations, isSolved } from './validator.js';

/** How an answer compares with its puzzle. Any solution is correct, so this needs no solver. */
export interface Grade {
  readonly correct: boolean;
  /** The puzzle's filled cells that the answer changed or emptied. */
  readonly changedCells: readonly Cell[];
  readonly message: string;
}

const MOST_NAMED = 4;

function listCells(cells: readonly Cell[], board: Board): string {
  const { cellName } = geometryOf(rulesOf(board));
  const more = cells.length > MOST_NAMED ? ` and ${cells.length - MOST_NAMED} more` : '';
  return cells.slice(0, MOST_NAMED).map(cellName).join(', ') + more;
}

export function keepsGivens(board: Board, givens: Board): boolean {
  const [held, given] = [cellsOf(board), cellsOf(givens)];
  for (let cell = 0; cell < given.length; cell++) if (given[cell] !== '.' && given[cell] !== held[cell]) return false;
  return true;
}

export const isSolutionOf = (answer: Board, puzzle: Board): boolean => isSolved(answer) && keepsGivens(answer, puzzle);

/** The answer is under the puzzle's rules. */
export function grade(puzzle: Board, answer: Board): Grade {
  if (isSolutionOf(answer, puzzle)) return { correct: true, changedCells: [], message: 'The answer is correct.' };
  const changedCells = filledCells(puzzle).filter((cell) => digitAt(answer, cell) !== digitAt(puzzle, cell));
  const [conflicts, violations] = [findConflicts(answer), findViolations(answer)];
  const empty = cellsOf(answer).length - filledCells(answer).length;
  const faults = [
    changedCells.length > 0 && `changes ${countOf(changedCells.length, 'given')} (${listCells(changedCells, puzzle)})`,
    empty > 0 && `leaves ${countOf(empty, 'cell')} empty`,
    conflicts.length > 0 && `has ${countOf(conflicts.length, 'conflict')}`,
    violations.length > 0 && `has ${countOf(violations.length, 'violation')}`,
  ].filter(Boolean);
  const broken = [...conflicts, ...violations];
  const example = broken.length > 0 ? `${broken.length > 1 ? '; the first' : ''}: ${broken[0].message}` : '.';
  return { correct: false, changedCells, message: `The answer ${faults.join(', and ')}${example}` };
}
