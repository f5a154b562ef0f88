import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import typescript from 'typescript';
import { expect, test } from 'vitest';

/** Imports of types count too. */
function importsOf(file) {
  return typescript
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
}

function findCycles(graph) {
  const cycles = [];
  const done = new Set();
  function follow(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const next of graph[file] ?? []) follow(next, [...trail, file]);
    done.add(file);
  }
  for (const file of Object.keys(graph)) follow(file, []);
  return cycles;
}

test('a cycle is found', () => {
  expect(findCycles({ a: ['b', 'c'], b: ['c'], c: ['d'], d: ['b'] })).toEqual(['b → c → d → b']);
});

test('no files in src import each other, directly or through others', () => {
  const files = readdirSync('src', { recursive: true })
    .map((name) => join('src', name))
    .filter((file) => file.endsWith('.ts') && !file.startsWith(join('src', 'store', 'generated')));
  const graph = Object.fromEntries(files.map((file) => [file, importsOf(file)]));
  expect(Object.values(graph).flat()).toContain(join('src', 'core', 'board.ts'));
  expect(findCycles(graph)).toEqual([]);
});
