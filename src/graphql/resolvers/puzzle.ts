import { isBoard } from '../../core/board.js';
import { positionOf } from '../../core/units.js';
import { findConflicts, isSolved, isValid, statusOf } from '../../core/validator.js';
import { canEdit, canPlay } from '../../puzzles/access.js';
import { getPuzzleCount } from '../../puzzles/browse.js';
import { getMistakes, getPuzzleHint } from '../../puzzles/help.js';
import { getMoves } from '../../puzzles/history.js';
import type { Resolvers } from '../generated/resolver-types.js';
import type { Puzzle } from '../models.js';

const DEFAULT_MOVE_COUNT = 50;

export const puzzleResolvers: Resolvers = {
  Node: { __resolveType: () => 'Puzzle' },
  Puzzle: {
    collection: (puzzle, _, context) => (canEdit(context, puzzle) && puzzle.collection) || null,
    source: (puzzle, _, context) => (canEdit(context, puzzle) ? puzzle.source : null),
    statedSolution: (puzzle, _, context) =>
      canEdit(context, puzzle) && isBoard(puzzle.statedSolution) ? puzzle.statedSolution : null,
    analysis: (puzzle, _, context) => (canEdit(context, puzzle) && puzzle.analysis ? puzzle : null),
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
    hint: (puzzle, _, context) => context.meter.countFailure(getPuzzleHint(context, puzzle)),
    async moves(puzzle, { last }, context, info) {
      const moves = await context.meter.countFailure(getMoves(context, puzzle, last ?? DEFAULT_MOVE_COUNT));
      return context.meter.paceAll(moves, info);
    },
    playSeconds: ({ playMilliseconds }) => Math.floor(playMilliseconds / 1000),
    canUndo: ({ undoCount }) => undoCount > 0,
    canRedo: ({ redoCount }) => redoCount > 0,
  },
  Move: {
    cells: ({ changes }, _, { meter }, info) =>
      meter.checkLength(changes, info).map(({ cell, before, after }) => ({
        cell: positionOf(cell),
        before: before.value || null,
        after: after.value || null,
        notesBefore: before.notes,
        notesAfter: after.notes,
      })),
    byViewer: ({ by }, _, { owner }) => by === owner,
    madeAt: ({ at }) => at,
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
    totalCount: ({ filter, order }, _, context) => getPuzzleCount(context, filter, order),
  },
  PuzzleEdge: { cursor: (edge) => edge.cursor() },
  CollectionEdge: { cursor: (edge) => edge.cursor() },
  CheckReport: {
    failures: ({ failures }, _, { meter }, info) => meter.paceAll(failures, info),
    passed: ({ checked, failures }) => checked - failures.length,
    totalCount: ({ filter }, _, context) => getPuzzleCount(context, filter),
  },
};
