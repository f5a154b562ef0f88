import { CELLS, digitAt, EMPTY, filledCells } from '../../core/board.js';
import { candidatesAt } from '../../core/candidates.js';
import { digitsIn } from '../../core/digit-set.js';
import { positionOf, ROWS } from '../../core/units.js';
import { findConflicts, isSolved, isValid } from '../../core/validator.js';
import { drawBoard } from '../../drawing/draw-board.js';
import { toSvg } from '../../drawing/svg.js';
import { writeBoard } from '../../formats/write-board.js';
import { getContradiction, getHint, getRating, getSolutionCount, getSolvePath, solve } from '../../puzzles/solve.js';
import type { Resolvers } from '../generated/resolver-types.js';

const DEFAULT_COUNT_LIMIT = 1000;

export const boardResolvers: Resolvers = {
  Board: {
    valid: isValid,
    solved: isSolved,
    filledCount: (board) => filledCells(board).length,
    conflicts: (board, _, { meter }, info) => meter.checkLength(findConflicts(board), info),
    rows: (board) => ROWS.map((row) => row.cells.map((cell) => digitAt(board, cell) || null)),
    text: (board, { format }) => writeBoard(board, format ?? 'LINE'),
    svg: (board) => toSvg(drawBoard(board)),
    candidates: (board) =>
      CELLS.filter((cell) => digitAt(board, cell) === EMPTY).map((cell) => ({
        cell: positionOf(cell),
        values: digitsIn(candidatesAt(board, cell)),
      })),
    solvability: (board, _, { solver }) => solve(solver, board),
    hint: (board, _, { solver, meter }) => meter.countFailure(getHint(solver, board)),
    rating: (board, _, { solver, meter }) => meter.countFailure(getRating(solver, board)),
    async solvePath(board, _, { solver, meter }, info) {
      const steps = await meter.countFailure(getSolvePath(solver, board));
      return steps && meter.paceAll(meter.checkLength(steps, info), info);
    },
  },
  Solvability: {
    contradiction: async (solvability, _, { solver, meter }) =>
      (await meter.countFailure(getContradiction(solver, solvability)))?.map(positionOf),
    solutionCount: (solvability, { limit }, { solver, meter }) =>
      meter.countFailure(getSolutionCount(solver, solvability, limit ?? DEFAULT_COUNT_LIMIT)),
  },
};
