import { defineConfig } from 'vitest/config';

const project = (name, test) => ({ extends: true, test: { name, ...test } });

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.js'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
    // One copy of graphql for the tests and for Apollo: Vite would pick its ES modules, and Node does not.
    alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }],
    projects: [
      project('main', { include: ['test/**/*.test.js'], exclude: ['test/package/**'] }),
      // Needs the npm registry, and minutes to compile sqlite3.
      project('package', { include: ['test/package/*.test.js'], hookTimeout: 900_000 }),
    ],
  },
});
