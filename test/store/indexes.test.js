import { expect, onTestFinished, test } from 'vitest';
import { Database } from '../../src/store/database.js';
import { fromPage } from '../../src/store/find.js';
import { scratchFolder } from '../support/server.js';

test.each([
  [{}, 'owner_seq'],
  [{ collection: 'a' }, 'owner_collection_seq'],
  [{ status: 'INCOMPLETE' }, 'owner_status_seq'],
  [{ nameContains: 'a' }, 'owner_seq_nameKey'],
  [{ collection: 'a', status: 'INCOMPLETE' }, 'owner_collection_seq'],
  [{ collection: 'a', status: 'INVALID' }, 'owner_status_seq'],
])('SQLite reads a page filtered by %j from the index on %s, with no sorting', async (filter, index) => {
  const database = await Database.open(`file:${scratchFolder()}/test.db`);
  onTestFinished(() => database.close());
  const { sql, values } = fromPage(database, { owner: '', ...filter }, { after: 1, limit: 50 });
  const plan = await database.read((queries) =>
    queries.$queryRawUnsafe(`EXPLAIN QUERY PLAN SELECT * ${sql}`, ...values),
  );
  expect(plan.map(({ detail }) => detail)).toEqual([expect.stringContaining(`USING INDEX Puzzle_${index}_idx`)]);
});
