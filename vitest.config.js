import { defineConfig } from 'vitest/config';
import { lacksPostgresql } from './test/support/postgresql.js';

const ONLY_POSTGRESQL = 'test/store/postgresql.test.js';
const ON_BOTH = [
  'test/graphql/*',
  'test/cli/import-export.*',
  'test/server/{access,sockets}.*',
  'test/store/{crash,storage-versions}.*',
];

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.js'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    // One copy of graphql for the tests and for Apollo: Vite would pick its ES modules, and Node does not.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
    projects: [
      project('sqlite', { include: ['test/**/*.test.js'], exclude: ['test/package/**', ONLY_POSTGRESQL] }),
      project('postgresql', {
        include: [ONLY_POSTGRESQL, ...(lacksPostgresql ? [] : ON_BOTH)],
        globalSetup: 'test/support/start-postgresql.js',
      }),
      // Needs the npm registry, and minutes to compile sqlite3.
      project('package', { include: ['test/package/*.test.js'], hookTimeout: 900_000 }),
    ],
  },
});
