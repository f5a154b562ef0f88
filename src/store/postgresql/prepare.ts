import type pg from 'pg';
import { packagePath } from '../../package-root.js';
import { SetupError } from '../../refusal.js';
import { parsePostgresqlUrl } from '../database-url.js';
import { APPLIED_MIGRATIONS, migrate, migrationsTable, type MigrationTarget } from '../migrate.js';
import { configureSession, newClient } from './connection.js';

/** Advisory locks are named by two numbers. The first keeps ours apart from those of other programs. */
export const ADVISORY_LOCKS = { migration: 81_001, owner: 81_002 };

const namesFrom = async (client: pg.Client, query: string): Promise<string[]> =>
  (await client.query<{ name: string }>(query)).rows.map(({ name }) => name);

/** Checks and migrates the database, and resolves to the schema that the tables are in. */
export async function prepareDatabase(connectionString: string): Promise<string> {
  const { host, pathname, searchParams } = parsePostgresqlUrl(connectionString);
  let client: pg.Client | undefined;
  try {
    client = newClient(connectionString);
    await client.connect();
    // Migrating a large store, or waiting for another instance to do so, may take long.
    await configureSession(client, { statement_timeout: '0', lock_timeout: '0' });
    const schema = await checkSetUp(client, searchParams.get('schema'));
    await migrate(migrationTarget(client), packagePath('prisma/postgresql/migrations'));
    return schema;
  } catch (error) {
    const place = `${searchParams.get('host') ?? host}${pathname}`;
    throw new SetupError(`Cannot use the database ${place}: ${describe(error)}. DATABASE_URL names it.`, {
      cause: error,
    });
  } finally {
    await client?.end();
  }
}

/** A host with several addresses fails with one error for each, and no message of its own. */
function describe(error: unknown): string {
  if (error instanceof AggregateError) return describe(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

async function checkSetUp(client: pg.Client, wantedSchema: string | null): Promise<string> {
  const [schema] = await namesFrom(client, 'SELECT current_schema() AS name');
  if (!schema) throw new SetupError('its search_path names no schema that exists and that the user may use');
  if ((wantedSchema ?? schema) !== schema) throw new SetupError('choose a schema with search_path, not with ?schema=');
  const [encoding] = await namesFrom(client, 'SELECT getdatabaseencoding() AS name');
  if (encoding !== 'UTF8') throw new SetupError('its encoding must be UTF8');
  return schema;
}

function migrationTarget(client: pg.Client): MigrationTarget {
  return {
    async underLock(work) {
      // On a failure, ending the connection rolls back.
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${ADVISORY_LOCKS.migration}, 0)`);
      const result = await work();
      await client.query('COMMIT');
      return result;
    },
    applied: () => client.query(migrationsTable('TIMESTAMPTZ')).then(() => namesFrom(client, APPLIED_MIGRATIONS)),
    exec: (script) => client.query(script),
  };
}
