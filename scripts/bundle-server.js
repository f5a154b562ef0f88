// Replaces the command and the main entry point with bundles, as Node takes a millisecond to load each small module.
// The compiler's other output stays, for the library, the threads and the benchmarks.

import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

// Packages stay outside, so that an install gets their fixes. Zod is the exception: every start needs a little of it,
// and the whole takes as long to load as graphql.
const INLINED = 'zod';
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

await build({
  entryPoints: ['dist/cli/main.js', 'dist/index.js'],
  outdir: 'dist',
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  // Directly in dist, since package-root.js, which is shared, finds the package from there.
  chunkNames: 'bundle-[name]-[hash]',
  platform: 'node',
  format: 'esm',
  external: Object.keys(dependencies).filter((name) => name !== INLINED),
  logLevel: 'error',
});
writeFileSync(
  'dist/bundle.LEGAL.txt',
  `These bundles include ${INLINED}.\n\n${readFileSync(`node_modules/${INLINED}/LICENSE`, 'utf8')}`,
);
