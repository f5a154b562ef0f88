import { positionOf } from '../../core/units.js';
import { findConflicts, isSolved, isValid, statusOf } from '../../core/validator.js';
import { canEdit, canPlay } from '../../puzzles/access.js';
import { getPuzzleCount } from '../../puzzles/browse.js';
import { getMistakes } from '../../puzzles/play.js';
import type { Resolvers } from '../generated/resolver-types.js';

export const puzzleResolvers: Resolvers = {
  Node: { __resolveType: () => 'Puzzle' },
  Puzzle: {
    collection: (puzzle, _, context) => (canEdit(context, puzzle) && puzzle.collection) || null,
    source: (puzzle, _, context) => (canEdit(context, puzzle) ? puzzle.source : null),
    viewerCanPlay: (puzzle, _, context) => canPlay(context, puzzle),
    viewerCanEdit: (puzzle, _, context) => canEdit(context, puzzle),
    status: ({ board }) => statusOf(board),
    notes: ({ notes }) =>
      Object.entries(notes).map(([cell, values = []]) => ({ cell: positionOf(Number(cell)), values })),
    mistakes: async (puzzle, _, context) => (await getMistakes(context, puzzle))?.map(positionOf),
    canUndo: ({ undoCount }) => undoCount > 0,
    canRedo: ({ redoCount }) => redoCount > 0,
  },
  MovePayload: {
    valid: ({ board }) => isValid(board),
    conflicts: ({ board }) => findConflicts(board),
    solved: ({ board }) => isSolved(board),
    puzzle: (puzzle) => puzzle,
  },
  PuzzleConnection: {
    totalCount: ({ filter }, _, context) => getPuzzleCount(context, filter),
  },
  CheckReport: {
    passed: ({ checked, failures }) => checked - failures.length,
    totalCount: ({ filter }, _, context) => getPuzzleCount(context, filter),
  },
};
