// The schema and resolvers that every peer serves. They answer the same queries as the product.

import { isValidByHashSet } from '../boards.js';

export const typeDefs = `
  scalar BoardInput
  type Board { valid: Boolean! }
  type BoardResult { board: Board }
  type Query {
    validate(board: BoardInput!): Board!
    validateMany(boards: [BoardInput]!): [BoardResult!]!
  }`;

export const validate = (board) => ({ valid: isValidByHashSet(board) });

export const resolvers = {
  Query: {
    validate: (_, { board }) => validate(board),
    validateMany: (_, { boards }) => boards.map((board) => ({ board: validate(board) })),
  },
};
