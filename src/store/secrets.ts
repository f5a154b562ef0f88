import { randomBytes } from 'node:crypto';
import type { Database } from './database.js';

/** 32 random bytes, made on first use and the same for every instance from then on. */
export async function findOrCreateSecret(database: Database, name: string): Promise<Buffer> {
  const where = { name };
  const create = { name, value: randomBytes(32).toString('hex') };
  const { value } =
    (await database.read((queries) => queries.secret.findUnique({ where }))) ??
    // With something to update, this is one atomic statement, so instances that start together agree.
    (await database.write((queries) => queries.secret.upsert({ where, create, update: { name } })));
  return Buffer.from(value, 'hex');
}
