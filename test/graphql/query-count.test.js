import pg from 'pg';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../src/store/sqlite/connection.js';
import { numberedBoard } from '../support/boards.js';
import { useServer } from '../support/server.js';

const api = useServer();

test('a list of puzzles takes the same SQL queries however long it is', async () => {
  await api.import(Array.from({ length: 300 }, (_, number) => numberedBoard(number)).join('\n'));
  // Only counts: the real queries still run.
  const queries = inject('postgresql') ? vi.spyOn(pg.Client.prototype, 'query') : vi.spyOn(Connection.prototype, 'all');
  onTestFinished(() => queries.mockRestore());
  for (const first of [1, 300]) {
    queries.mockClear();
    const { nodes } = await api.ask(
      `{ puzzles(first: ${first}) { totalCount nodes { id status givens { valid } board { rows } } } }`,
    );
    expect([nodes.length, queries.mock.calls.length]).toEqual([first, 2]);
  }
});
