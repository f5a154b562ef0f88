import {
  ColumnTypeEnum,
  DriverAdapterError,
  type ColumnType,
  type SqlDriverAdapter,
  type SqlDriverAdapterFactory,
  type SqlQuery,
  type SqlQueryable,
  type SqlResultSet,
  type Transaction,
} from '@prisma/driver-adapter-utils';
import { sqliteCode, type Connection, type SqliteRow } from './connection.js';
import type { Pool } from './pool.js';

const INFO = { provider: 'sqlite', adapterName: 'sudoku-graphql-sqlite3' } as const;

type Lend = <T>(sql: string, work: (connection: Connection) => Promise<T>) => Promise<T>;

/** Prisma's driver adapter for `sqlite3`. A write outside a transaction gets one of its own. */
export function sqliteAdapter(pool: Pool): SqlDriverAdapterFactory {
  const adapter: SqlDriverAdapter = {
    ...queryable((sql, work) => (/^\s*SELECT\b/i.test(sql) ? pool.read(work) : pool.write(work))),
    executeScript: (script) => pool.write((writer) => writer.exec(script)).catch(toAdapterError),
    startTransaction: () => startTransaction(pool).catch(toAdapterError),
    dispose: () => pool.close(),
  };
  return { ...INFO, connect: () => Promise.resolve(adapter) };
}

async function startTransaction(pool: Pool): Promise<Transaction> {
  const transaction = await pool.begin();
  // Prisma may send statements side by side, or end a transaction while one still runs.
  let last: Promise<unknown> = Promise.resolve();
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => {
    const result = last.then(work, work);
    last = result;
    return result;
  };
  return {
    ...queryable((_, work) => inTurn(() => work(transaction.connection))),
    // Prisma then leaves COMMIT and ROLLBACK to the two methods below.
    options: { usePhantomQuery: true },
    commit: () => inTurn(() => transaction.end('COMMIT')).catch(toAdapterError),
    rollback: () => inTurn(() => transaction.end('ROLLBACK')).catch(toAdapterError),
  };
}

function queryable(lend: Lend): SqlQueryable {
  return {
    ...INFO,
    queryRaw: (query) =>
      lend(query.sql, (connection) => connection.all(query.sql, toValues(query))).then(toResultSet, toAdapterError),
    executeRaw: (query) =>
      lend(query.sql, (connection) => connection.run(query.sql, toValues(query))).catch(toAdapterError),
  };
}

function toValues({ args, argTypes }: SqlQuery): unknown[] {
  return args.map((value, at) => {
    if (value instanceof Date) return value.toISOString();
    if (typeof value === 'bigint') return Number(value);
    if (typeof value !== 'string') return value;
    const type = argTypes[at].scalarType;
    if (type === 'datetime') return new Date(value).toISOString();
    return type === 'int' || type === 'bigint' ? Number(value) : value;
  });
}

/** The driver reports no declared types, so a column's type is that of its values. */
function toResultSet(objects: readonly SqliteRow[]): SqlResultSet {
  const columnNames = Object.keys(objects.at(0) ?? {});
  const rows = objects.map((object) => Object.values(object).map(blobAsText));
  const typeOf = (column: number): ColumnType =>
    rows.some((row) => typeof row[column] === 'string') ? ColumnTypeEnum.Text : ColumnTypeEnum.Double;
  return { columnNames, columnTypes: columnNames.map((_, column) => typeOf(column)), rows };
}

/** The model has no binary column, so a blob is damage, and must not fail the rows around it. */
function blobAsText(value: unknown): unknown {
  return Buffer.isBuffer(value) ? value.toString() : value;
}

function toAdapterError(error: unknown): never {
  const originalCode = sqliteCode(error);
  if (originalCode === undefined || !(error instanceof Error)) throw error;
  const extendedCode = 'errno' in error ? Number(error.errno) : 0;
  const { message } = error;
  throw new DriverAdapterError({ kind: 'sqlite', extendedCode, message, originalCode, originalMessage: message });
}
