import { createPuzzle, generatePuzzle } from '../../puzzles/create.js';
import { deleteCollection, deletePuzzle, updatePuzzle } from '../../puzzles/edit.js';
import { importText } from '../../puzzles/import.js';
import { redo, resetPuzzle, setCell, undo, updateNotes } from '../../puzzles/play.js';
import type { Resolvers } from '../generated/resolver-types.js';

export const mutationResolvers: Resolvers = {
  Mutation: {
    createPuzzle: async (_, args, context) => ({ puzzle: await createPuzzle(context, args) }),
    generatePuzzle: async (_, args, context) => ({ puzzle: await generatePuzzle(context, args) }),
    async importPuzzles(_, args, context) {
      const result = await importText(context, args);
      return { ...result, unreadable: result.unreadable.map(({ problem, line }) => ({ message: problem, line })) };
    },
    updatePuzzle: async (_, args, context) => ({ puzzle: await updatePuzzle(context, args) }),
    async deletePuzzle(_, args, context) {
      await deletePuzzle(context, args);
      return { deletedId: args.id };
    },
    deleteCollection: async (_, { name }, context) => ({ deletedCount: await deleteCollection(context, name) }),
    setCell: (_, args, context) => setCell(context, args),
    updateNotes: (_, args, context) => updateNotes(context, args),
    undo: (_, args, context) => undo(context, args),
    redo: (_, args, context) => redo(context, args),
    resetPuzzle: (_, args, context) => resetPuzzle(context, args),
  },
};
