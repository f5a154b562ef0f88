// Writes the resolver types from schema.graphql. With --check, fails if the committed ones differ.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import * as resolvers from '@graphql-codegen/typescript-resolvers';
import { parse, visit } from 'graphql';

const filename = 'src/graphql/generated/resolver-types.ts';
const model = (name) => `../models.js#${name} as ${name}Model`;

// An argument with a default can still be passed as null, and its type must say so.
const schema = visit(parse(readFileSync('schema.graphql', 'utf8')), {
  InputValueDefinition: { leave: (node) => ({ ...node, defaultValue: undefined }) },
});

const types = await codegen({
  filename,
  schema,
  documents: [],
  plugins: [{ typescript: {} }, { resolvers: {} }],
  pluginMap: { typescript, resolvers },
  config: {
    contextType: '../context.js#Context',
    disableDescriptions: true,
    enumsAsTypes: true,
    immutableTypes: true,
    useTypeImports: true,
    maybeValue: 'T | null | undefined',
    scalars: { BoardInput: 'unknown', DateTime: 'Date' },
    mappers: {
      Board: model('Board'),
      CheckReport: model('CheckReport'),
      MovePayload: model('Puzzle'),
      Puzzle: model('Puzzle'),
      PuzzleConnection: model('PuzzleConnection'),
      PuzzleEdge: model('PuzzleEdge'),
      Solvability: model('Solvability'),
    },
  },
});

// The generator's helper types say `any` where `unknown` does the job.
const strictTypes = types.replace(/\bany\b/g, 'unknown');
const text = `// Generated from schema.graphql by \`npm run build\`. Do not edit.\n${strictTypes}`;

if (!existsSync(filename) || readFileSync(filename, 'utf8') !== text) {
  if (process.argv.includes('--check')) {
    console.error(`${filename} is out of date. Run \`npm run build\` and commit it.`);
    process.exit(1);
  }
  mkdirSync(dirname(filename), { recursive: true });
  writeFileSync(filename, text);
}
