// Requests that ask for much work in few points. Each family takes a scale from 0 to 1, and gives a request's body.

import { LINE } from './awkward-parts.js';
import { randomPath, READER_PATHS } from './awkward-texts.js';

const list = (count, make) => Array.from({ length: Math.ceil(count) }, (_, at) => make(at));
const times = (count, write) => list(count, write).join(' ');
const aliases = (count, field) => times(count, (at) => `a${at}: ${field}`);
const keys = (count) => Object.fromEntries(list(count, (at) => [`k${at}`, 0]));
const long = (scale) => `€${'x'.repeat(10_000_000 * scale)}`;

/** Four digits twice in nearly every unit. */
export const MANY_CONFLICTS = list(
  81,
  (cell) => 1 + (((Math.floor(cell / 9) * 3 + Math.floor(cell / 27) + cell) % 9) >> 1),
).join('');

const FILTER = 'query ($f: PuzzleFilter) { puzzles(filter: $f) { totalCount } }';
const onBoards = (selection, board = LINE, more = '') => ({
  query: `query ($b: [BoardInput]!${more}) { validateMany(boards: $b) { ${selection} } }`,
  variables: { b: Array(1000).fill(board), n: null },
});
const reusing = (type, field, value, count, operation = 'query') => ({
  query: `${operation} ($v: ${type}) { ${aliases(count, field)} }`,
  variables: { v: value },
});
const oneTextOften = (text, use = '$t') => ({
  query: `query ($t: BoardInput) { validateMany(boards: [${times(1000, () => use)}]) { error { message } } }`,
  variables: { t: text },
});
const manyTexts = (text, count) => ({
  query: 'query ($b: [BoardInput]!) { validateMany(boards: $b) { error { message } } }',
  variables: { b: list(count, (at) => `${text}\n#${at}`) },
});
const importing = (text) => ({
  query: 'mutation ($t: String!) { importPuzzles(text: $t, skipUnreadable: true) { unreadableCount } }',
  variables: { t: text },
});
const failingCounts = (count) => `board { solvability { ${aliases(count, 'solutionCount(limit: 0)')} } }`;

export const REQUESTS = {
  'a long filter with unknown keys': (s) => ({
    query: FILTER,
    variables: { f: { nameContains: long(s), ...keys(60) } },
  }),
  'a filter of unknown keys': (s) => ({ query: FILTER, variables: { f: keys(90_000 * s) } }),
  'a long unknown key': (s) => ({ query: FILTER, variables: { f: { [long(s)]: 0 } } }),
  'a long enum value': (s) => ({ query: FILTER, variables: { f: { status: long(s) } } }),
  'a long text for a number': (s) => reusing('Int', 'puzzles(first: $v) { totalCount }', long(s), 1),
  'a list of wrong items': (s) =>
    reusing(
      '[ID!]',
      'puzzles(filter: { ids: $v }) { totalCount }',
      list(190_000 * s, () => null),
      1,
    ),
  'a long id, reused': (s) => reusing('ID!', 'puzzle(id: $v) { id }', long(s), 1000 * s),
  'a long cursor, reused': (s) => reusing('String', 'puzzles(after: $v, first: 0) { __typename }', long(s), 900 * s),
  'long notes, reused': (s) =>
    reusing(
      '[Int!]',
      'updateNotes(puzzleId: 1, row: 0, column: 0, add: $v) { valid }',
      list(190_000 * s, () => 1),
      500 * s,
      'mutation',
    ),
  'one text of commas, reused': (s) => oneTextOften(`[${','.repeat(9900 * s)}\n`.repeat(2)),
  'one text of rows, reused': (s) => oneTextOften('1 2 3 4 5 6 7 8 9\n'.repeat(290 * s)),
  'one text inside many lists': (s) => oneTextOften('1 2 3 4 5 6 7 8 9\n'.repeat(290 * s), '[$t]'),
  'one list inside many lists': (s) =>
    oneTextOften(
      list(90_000 * s, () => []),
      '[$t]',
    ),
  'one batch, reused': (s) =>
    reusing('[BoardInput]!', 'validateMany(boards: $v) { __typename }', Array(1000).fill(Array(150).fill(0)), 1000 * s),
  'many texts of rows': (s) => manyTexts('1 2 3 4 5 6 7 8 9\n'.repeat(290), 280 * s),
  'errors after many lines': (s) => {
    const { query, variables } = onBoards(failingCounts(1));
    return { query: '\n'.repeat(900_000 * s) + query, variables };
  },
  'failing aliases': (s) => onBoards(failingCounts(45 * s)),
  'errors under a long alias': (s) => {
    const { query, variables } = onBoards(failingCounts(1));
    return { query: query.replace('validateMany', `${'a'.repeat(900_000 * s)}: validateMany`), variables };
  },
  'a null for a directive': (s) =>
    onBoards(aliases(450 * s, 'board { valid @skip(if: $n) }'), LINE, ', $n: Boolean = true'),
  'unknown fields after many lines': (s) => ({
    query: `${'\n'.repeat(900_000 * s)}{ ${times(200, (at) => `x${at}`)} }`,
  }),
  'one field repeated': (s) => ({ query: `{ ${times(1000 * s, () => '__typename')} }` }),
  'conflicting fields': (s) => ({ query: `{ ${times(700 * s, (at) => `a: puzzle(id: ${at}) { id }`)} }` }),
  'fragments side by side': (s) => ({
    query: `{ ${times(200 * s, (at) => `...F${at}`)} } ${times(200 * s, (at) => `fragment F${at} on Query { ${aliases(5, '__typename')} }`)}`,
  }),
  'operations that share a fragment': (s) => ({
    query: `${times(1000 * s, (at) => `query Q${at}($v: ID!) { ...F }`)} fragment F on Query { ${aliases(500 * s, 'node(id: $v) { id }')} }`,
    operationName: 'Q0',
  }),
  'long type names to suggest': (s) => ({
    query: `{ ... on ${'a'.repeat(400_000 * s)}b { id } } scalar ${'a'.repeat(400_000 * s)}`,
  }),
  'many type names to suggest': (s) => ({
    query: `{ ${times(100, (at) => `... on ${'a'.repeat(190)}b${at} { id }`)} } ${times(10 * s, (at) => `scalar ${'a'.repeat(190)}${at}`)}`,
  }),
  'a wrong nested literal': (s) => ({
    query: `{ puzzle(id: ${'{a: '.repeat(60)}"${'x'.repeat(900_000 * s)}"${'}'.repeat(60)}) { id } }`,
  }),
  'many texts of boards': (s) => onBoards(`board { ${aliases(95 * s, 'text(format: PRETTY)')} }`),
  'many rows': (s) => onBoards(`board { ${aliases(32 * s, 'rows')} }`),
  'many candidates': (s) => onBoards(`board { ${aliases(5 * s, 'candidates { cell { row } }')} }`, '.'.repeat(81)),
  'many conflicts': (s) => onBoards(`board { ${aliases(16 * s, 'conflicts { index }')} }`, MANY_CONFLICTS),
  'many cells of conflicts': (s) =>
    onBoards(`board { conflicts { ${aliases(8 * s, 'cells { row }')} } }`, MANY_CONFLICTS),
  'many counts': (s) => onBoards(`board { ${aliases(800 * s, 'filledCount')} }`),
  introspection: (s) => ({
    query: `{ ${aliases(300 * s, '__schema { types { fields { description args { description } } } }')} }`,
  }),
};

/** A request from a random family at a random scale, or one that carries a random text to the reader. */
export function randomRequest(pick) {
  const scale = pick([0.001, 0.01, 0.03, 0.1]);
  if (pick([true, false])) {
    const name = pick(Object.keys(REQUESTS));
    return [`${name} at ${scale}`, REQUESTS[name](scale)];
  }
  const [name, write] = pick([randomPath(pick), pick(Object.entries(READER_PATHS))]);
  return pick([
    () => [`one text of ${name}, reused`, oneTextOften(write(190_000 * scale))],
    () => [`many texts of ${name}`, manyTexts(write(pick([100, 500, 5000])), 2000 * scale)],
    () => [`an import of ${name}`, importing(write(1_000_000 * scale))],
  ])();
}
