import { randomUUID } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import { empty, raw, sqltag as sql } from '@prisma/client/runtime/client';
import pg from 'pg';
import { packagePath } from '../../package-root.js';
import { SetupError } from '../../refusal.js';
import type { Driver } from '../driver.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import { APPLIED_MIGRATIONS, migrate, migrationsTable } from '../migrate.js';
import { CHANNEL, listen, toPayloads } from './notifications.js';
import { findOutage } from './outage.js';

// Advisory locks are named by two numbers. The first keeps ours apart from those of other programs.
const MIGRATION_LOCK = 81_001;
const OWNER_LOCK = 81_002;

const POOL = {
  max: 16,
  keepAlive: true,
  connectionTimeoutMillis: 10_000,
  lock_timeout: 15_000,
  query_timeout: 120_000,
  // An instance that hangs must not hold its locks for good.
  idle_in_transaction_session_timeout: 30_000,
};

export async function openPostgresql(connectionString: string): Promise<Driver> {
  const schema = await prepare(connectionString);
  const client = new PrismaClient({ adapter: new PrismaPg({ connectionString, ...POOL }, { schema }) });
  const instance = randomUUID();
  return {
    // Both clients are generated from one model, and differ only in options that the store does not use.
    client: client as unknown as Driver['client'],
    rows(columns, rows) {
      const list = Object.entries(columns).map(([name, type], at) => `(value ->> ${at})::${type} AS "${name}"`);
      return sql`(SELECT place, ${raw(list.join(', '))} FROM jsonb_array_elements(${JSON.stringify(rows)}::jsonb) WITH ORDINALITY AS sent (value, place))`;
    },
    contains: (column, text) => sql`strpos(${column}, ${text}) > 0`,
    jsonList: (column) => sql`json_agg(${column})::text`,
    useIndex: () => empty,
    byDuplicateIndex: raw('COLLATE "POSIX"'),
    // In one order, so that two transactions never wait for each other.
    forUpdate: raw('ORDER BY "seq" FOR UPDATE'),
    forUpdateIfFree: raw('FOR UPDATE SKIP LOCKED'),
    async lockOwners(queries, owners) {
      for (const owner of [...new Set(owners)].sort()) {
        await queries.$executeRaw`SELECT pg_advisory_xact_lock(${OWNER_LOCK}::integer, hashtext(${owner}))`;
      }
    },
    async announce(queries, ids) {
      for (const payload of toPayloads(instance, ids))
        await queries.$executeRaw`SELECT pg_notify(${CHANNEL}, ${payload})`;
    },
    listen: (hear) => listen(connectionString, instance, hear),
    outage: findOutage,
  };
}

/** Migrates, and resolves to the schema that the tables are in. */
async function prepare(connectionString: string): Promise<string> {
  const { host, pathname, searchParams } = new URL(connectionString);
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: POOL.connectionTimeoutMillis });
  // A lost connection also fails the query that is running, which is where it is reported.
  client.on('error', () => undefined);
  const column = async (query: string) => (await client.query<{ name: string }>(query)).rows.map(({ name }) => name);
  try {
    await client.connect();
    const [schema] = await column('SELECT current_schema() AS name');
    if ((searchParams.get('schema') ?? schema) !== schema)
      throw new SetupError('choose a schema with search_path, not with ?schema=');
    if ((await column('SELECT getdatabaseencoding() AS name'))[0] !== 'UTF8')
      throw new SetupError('its encoding must be UTF8');
    await migrate(
      {
        async underLock(work) {
          // On a failure, ending the connection below rolls back.
          await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}, 0)`);
          const result = await work();
          await client.query('COMMIT');
          return result;
        },
        applied: () => client.query(migrationsTable('TIMESTAMPTZ')).then(() => column(APPLIED_MIGRATIONS)),
        exec: (script) => client.query(script),
      },
      packagePath('prisma/postgresql/migrations'),
    );
    return schema;
  } catch (error) {
    const reason = error instanceof Error ? error.message || findOutage(error) : undefined;
    throw new SetupError(
      `Cannot use the database ${host}${pathname}: ${reason ?? 'it failed'}. DATABASE_URL names it.`,
      { cause: error },
    );
  } finally {
    await client.end();
  }
}
