import { PrismaPg } from '@prisma/adapter-pg';
import { DriverAdapterError, type SqlDriverAdapterFactory, type SqlQueryable } from '@prisma/driver-adapter-utils';
import type pg from 'pg';

/** `pg` reports a lost or timed-out connection as a bare `Error`, with no code, which Prisma's adapter passes on. */
function asAdapterError(error: unknown): never {
  const isBare = error instanceof AggregateError || (error instanceof Error && error.constructor === Error);
  throw isBare ? new DriverAdapterError({ kind: 'ConnectionClosed', originalMessage: error.message }) : error;
}

function classifyErrors<T extends SqlQueryable>(queryable: T): T {
  const [queryRaw, executeRaw] = [queryable.queryRaw.bind(queryable), queryable.executeRaw.bind(queryable)];
  queryable.queryRaw = (query) => queryRaw(query).catch(asAdapterError);
  queryable.executeRaw = (query) => executeRaw(query).catch(asAdapterError);
  return queryable;
}

/** Prisma's adapter for `pg`, with a kind on every connection error. */
export function postgresqlAdapter(config: pg.PoolConfig, schema: string): SqlDriverAdapterFactory {
  const factory = new PrismaPg(config, { schema });
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = classifyErrors(await factory.connect());
      const start = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = (isolation) => start(isolation).then(classifyErrors, asAdapterError);
      return adapter;
    },
  };
}
