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
  /** Ends a SELECT of puzzles that the transaction will change. */
  readonly forUpdate: Sql;
  /** Follows a table's name, for a planner that keeps no statistics to choose by. */
  useIndex(name: string): Sql;
  /** Follows "owner" where only the index of duplicates may serve. Statistics know nothing of a new collection. */
  readonly byDuplicateIndex: Sql;
  /** The same, but passing over those that another transaction holds. Absent where one lock covers all. */
  readonly forUpdateIfFree?: Sql;
  /** Before saving for these owners. Else a later `seq` could commit first, or two imports miss each other's rows. */
  lockOwners(queries: Queries, owners: readonly string[]): Promise<void>;
  /** Tells other instances, on commit, that these puzzles have changed. With no ids: that any may have. */
  announce(queries: Queries, ids?: readonly string[]): Promise<void>;
  /** Hears those announcements, and returns the function that ends it. Absent where the database has none. */
  listen?(hear: (ids?: readonly string[]) => void): () => Promise<void>;
  /** Why the database cannot serve for now, where that is what the error means. */
  outage(error: Error): string | undefined;
}
