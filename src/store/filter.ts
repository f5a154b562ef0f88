// Which puzzles a list, count, scan or export covers. `conditionsOf` decides, for the typed client and raw SQL alike.

import { join, raw, sqltag as sql, type Sql } from '@prisma/client/runtime/client';
import type { Status } from '../core/validator.js';
import type { Prisma } from './generated/sqlite/client.js';
import { couldBeId } from './ids.js';
import { toNameKey, type PuzzleRow } from './puzzle-row.js';

/** A puzzle must match every field that is set. */
export interface Filter {
  /** Undefined for every owner's. */
  readonly owner: string | undefined;
  readonly ids?: readonly string[];
  readonly collection?: string;
  readonly status?: Status;
  readonly nameContains?: string;
  readonly changedSince?: Date;
}

/** Pages go by key and not by offset, so a deleted row shifts nothing. */
export interface Page {
  /** The `seq` of the last puzzle of the page before. */
  readonly after?: number;
  readonly limit: number;
}

type Value = string | number | Date;

type Condition = { readonly column: keyof PuzzleRow } & (
  | { readonly test: 'equals' | 'equalsUnindexed' | 'gte'; readonly value: Value }
  | { readonly test: 'in'; readonly value: readonly string[] }
  | { readonly test: 'contains'; readonly value: string }
);

/** SQLite has no statistics on values to choose an index by, so only the narrowest condition is left able to use one. */
function narrowest({ ids, collection, status, nameContains }: Filter, sortedBy?: keyof PuzzleRow): keyof PuzzleRow {
  if (ids) return 'id';
  // Most puzzles are incomplete, so any other status is narrow.
  if (status && status !== 'INCOMPLETE') return 'status';
  if (collection !== undefined) return 'collection';
  return nameContains ? 'nameKey' : (sortedBy ?? 'status');
}

function conditionsOf(filter: Filter, sortedBy?: keyof PuzzleRow): Condition[] {
  const { owner, ids, collection, status, nameContains, changedSince } = filter;
  const indexed = narrowest(filter, sortedBy);
  const conditions: Condition[] = [];
  const addEquals = (column: keyof PuzzleRow, value: Value | undefined, useIndex = column === indexed): void => {
    if (value !== undefined) conditions.push({ column, test: useIndex ? 'equals' : 'equalsUnindexed', value });
  };
  addEquals('owner', owner, !ids);
  addEquals('collection', collection);
  addEquals('status', status);
  if (ids) conditions.push({ column: 'id', test: 'in', value: ids.filter(couldBeId) });
  if (nameContains)
    conditions.push({ column: 'nameKey', test: 'contains', value: toNameKey(nameContains).replace(/[\\%_]/g, '\\$&') });
  if (changedSince) conditions.push({ column: 'updatedAt', test: 'gte', value: changedSince });
  return conditions;
}

function toTyped({ column, test, value }: Condition): Prisma.PuzzleWhereInput {
  if (test === 'equalsUnindexed') return { NOT: { [column]: { not: value } } };
  // The index of names leaves out nulls, and serves only a query that does too.
  return { [column]: test === 'contains' ? { contains: value, not: null } : { [test]: value } };
}

const OPERATORS = { equals: '=', gte: '>=' };

function toSql(condition: Condition): Sql {
  const column = raw(`"${condition.column}"`);
  switch (condition.test) {
    case 'equalsUnindexed':
      return sql`NOT ${column} <> ${condition.value}`;
    case 'in':
      return condition.value.length > 0 ? sql`${column} IN (${join(condition.value)})` : raw('false');
    case 'contains':
      return sql`${column} IS NOT NULL AND ${column} LIKE ${`%${condition.value}%`} ESCAPE '\\'`;
    default:
      return sql`${column} ${raw(OPERATORS[condition.test])} ${condition.value}`;
  }
}

/** For the typed client. */
export function whereMatching(filter: Filter, sortedBy?: keyof PuzzleRow): Prisma.PuzzleWhereInput {
  return { AND: conditionsOf(filter, sortedBy).map(toTyped) };
}

/** For raw SQL: the FROM and WHERE clauses. */
export function fromMatching(filter: Filter): Sql {
  return sql`FROM "Puzzle" WHERE ${join([raw('true'), ...conditionsOf(filter).map(toSql)], ' AND ')}`;
}

/** For raw SQL: one page, oldest first, from FROM onwards. */
export function fromPage(filter: Filter, { after = 0, limit }: Page): Sql {
  return sql`${fromMatching(filter)} AND "seq" > ${after} ORDER BY "seq" LIMIT ${limit}`;
}
