import { readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/graphql/schema.js';

test('the schema file is valid, which the server assumes', () => {
  expect(() => buildSchema(readFileSync('schema.graphql', 'utf8'))).not.toThrow();
});

test('nothing in the released schema is broken, and no default has changed', () => {
  const released = buildSchema(readFileSync('test/fixtures/released-schema.graphql', 'utf8'));
  const changedDefaults = findDangerousChanges(released, schema).filter(
    ({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE',
  );
  expect([...findBreakingChanges(released, schema), ...changedDefaults]).toEqual([]);
});

test('every type, field and enum value has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(({ astNode }) => astNode);
  const parts = types.flatMap((type) => [type, ...Object.values(type.getFields?.() ?? type.getValues?.() ?? [])]);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});
