import { positionOf } from '../../core/units.js';
import { findConflicts, isSolved, isValid, statusOf } from '../../core/validator.js';
import { canEdit, canPlay } from '../../puzzles/access.js';
import { getPuzzleCount } from '../../puzzles/browse.js';
import { getMistakes } from '../../puzzles/play.js';
import type { Resolvers } from '../generated/resolver-types.js';
import type { Puzzle } from '../models.js';

export const puzzleResolvers: Resolvers = {
  Node: { __resolveType: () => 'Puzzle' },
  Puzzle: {
    collection: (puzzle, _, context) => (canEdit(context, puzzle) && puzzle.collection) || null,
    source: (puzzle, _, context) => (canEdit(context, puzzle) ? puzzle.source : null),
    viewerCanPlay: (puzzle, _, context) => canPlay(context, puzzle),
    viewerCanEdit: (puzzle, _, context) => canEdit(context, puzzle),
    status: ({ board }) => statusOf(board),
    notes: ({ notes }, _, { meter }, info) =>
      meter
        .checkLength(Object.entries(notes), info)
        .map(([cell, values = []]) => ({ cell: positionOf(Number(cell)), values })),
    async mistakes(puzzle, _, context, info) {
      const cells = await context.meter.countFailure(getMistakes(context, puzzle));
      return cells && context.meter.checkLength(cells, info).map(positionOf);
    },
    canUndo: ({ undoCount }) => undoCount > 0,
    canRedo: ({ redoCount }) => redoCount > 0,
  },
  MovePayload: {
    valid: ({ board }) => isValid(board),
    conflicts: ({ board }, _, { meter }, info) => meter.checkLength(findConflicts(board), info),
    solved: ({ board }) => isSolved(board),
    puzzle: (puzzle) => puzzle,
  },
  PuzzleConnection: {
    nodes: ({ nodes }, _, { meter }, info) => meter.paceAll(nodes, info) as Puzzle[],
    edges: ({ edges }, _, { meter }, info) => meter.paceAll(edges, info),
    totalCount: ({ filter }, _, context) => getPuzzleCount(context, filter),
  },
  CheckReport: {
    failures: ({ failures }, _, { meter }, info) => meter.paceAll(failures, info),
    passed: ({ checked, failures }) => checked - failures.length,
    totalCount: ({ filter }, _, context) => getPuzzleCount(context, filter),
  },
};
