// A server built as the Apollo and Prisma guides recommend, on the product's tables and with its durability.

import { randomUUID } from 'node:crypto';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaClient } from '../../dist/store/generated/sqlite/client.js';
import * as validation from './validation.js';

const ROWS_PER_PAGE = 10_000;
/** One `createMany` of 100,000 is half as fast, and takes gigabytes. */
const ROWS_PER_INSERT = 1000;

const prisma = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: process.env.DATABASE_URL }) });
await prisma.$queryRaw`PRAGMA journal_mode = WAL`;
await prisma.$queryRaw`PRAGMA synchronous = FULL`;

const typeDefs = `
  type Puzzle { version: Int! }
  type MovePayload { valid: Boolean!, puzzle: Puzzle! }
  type ImportPayload { imported: Int! }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type CheckReport { checked: Int!, passed: Int!, pageInfo: PageInfo! }
  extend type Query { checkPuzzles(first: Int, after: String): CheckReport! }
  type Mutation {
    setCell(puzzleId: ID!, row: Int!, column: Int!, value: Int): MovePayload
    importPuzzles(text: String!, collection: String): ImportPayload
  }`;

const statusOf = (board) => (validation.validate(board).valid ? 'INCOMPLETE' : 'INVALID');

const setCell = (_, { puzzleId: id, row, column, value }) =>
  prisma.$transaction(async (transaction) => {
    const before = await transaction.puzzle.findUniqueOrThrow({ where: { id } });
    const cell = row * 9 + column;
    if (before.givens[cell] !== '.') throw new Error('That cell is a given.');
    const board = before.board.slice(0, cell) + (value || '.') + before.board.slice(cell + 1);
    const [status, now] = [statusOf(board), new Date()];
    const puzzle = await transaction.puzzle.update({
      where: { id },
      data: { board, status, version: { increment: 1 }, updatedAt: now },
    });
    const changes = JSON.stringify({ cell, before: before.board[cell], after: board[cell] });
    await transaction.move.create({
      data: { puzzleSeq: puzzle.seq, slot: before.version, changes, madeBy: '', madeAt: now },
    });
    return { valid: status !== 'INVALID', puzzle };
  });

async function importPuzzles(_, { text, collection }) {
  const now = new Date();
  const data = text.split('\n').map((board, line) => ({
    id: now.getTime().toString(36) + randomUUID(),
    collection,
    source: `line ${line + 1}`,
    givens: board,
    board,
    status: statusOf(board),
    createdAt: now,
    updatedAt: now,
  }));
  return prisma.$transaction(
    async (transaction) => {
      let imported = 0;
      for (let at = 0; at < data.length; at += ROWS_PER_INSERT) {
        imported += (await transaction.puzzle.createMany({ data: data.slice(at, at + ROWS_PER_INSERT) })).count;
      }
      return { imported };
    },
    { timeout: 600_000 },
  );
}

async function checkPuzzles() {
  const report = { checked: 0, passed: 0, pageInfo: { hasNextPage: false } };
  for (let after = 0; ;) {
    const page = await prisma.puzzle.findMany({
      where: { seq: { gt: after } },
      select: { seq: true, board: true },
      orderBy: { seq: 'asc' },
      take: ROWS_PER_PAGE,
    });
    if (page.length === 0) return report;
    for (const { board } of page) report.passed += validation.validate(board).valid;
    report.checked += page.length;
    after = page.at(-1).seq;
  }
}

const server = new ApolloServer({
  typeDefs: [validation.typeDefs, typeDefs],
  resolvers: [validation.resolvers, { Query: { checkPuzzles }, Mutation: { setCell, importPuzzles } }],
});
console.log(`${(await startStandaloneServer(server, { listen: { host: '127.0.0.1', port: 0 } })).url}graphql`);
