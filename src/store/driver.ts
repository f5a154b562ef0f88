import type { Sql } from '@prisma/client/runtime/client';
import type { Prisma, PrismaClient } from './generated/sqlite/client.js';

/** The client, or a transaction on it. */
export type Queries = Prisma.TransactionClient;

/** Names and types of columns, in the order of the values in each row. */
export type Columns = Readonly<Record<string, 'text' | 'integer' | 'timestamp'>>;

/** An open database, and the little SQL that differs between databases. */
export interface Driver {
  readonly client: PrismaClient;
  /** A subquery over many rows sent as one parameter, with their order as `place`. */
  rows(columns: Columns, rows: readonly (readonly unknown[])[]): Sql;
  contains(column: Sql, text: string): Sql;
  /** Aggregates a column into the text of a JSON list. */
  jsonList(column: Sql): Sql;
  /** Why the database cannot serve for now, where that is what the error means. */
  outage(error: Error): string | undefined;
}
