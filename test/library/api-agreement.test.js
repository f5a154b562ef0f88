import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import * as library from '../../src/library.js';
import { AMBIGUOUS, CHAINED, CONFLICTING, put, PUZZLE, SOLUTION, UNSOLVABLE } from '../support/boards.js';
import { useServer } from '../support/server.js';

const { canonical, generate, grade, hint, isValidSudoku, rate, readBoards, solve, toSvg, validate, withRules } =
  library;
const api = useServer({ shared: true });
const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

/** Every field of a type, so that one which the library lacks fails the test. Of a board, only its text. */
function allOf(name) {
  const fields = Object.values(schema.getType(name).getFields()).map((field) => {
    const type = getNamedType(field.type);
    return isObjectType(type) ? `${field.name} ${type.name === 'Board' ? '{ text }' : allOf(type.name)}` : field.name;
  });
  return `{ ${fields.join(' ')} }`;
}

const QUERY = `query ($board: BoardInput!, $answer: BoardInput!) { validate(board: $board) {
  valid solved conflicts ${allOf('Conflict')} violations ${allOf('Violation')} canonical svg
  solvability { verdict solutions { text } } rating ${allOf('Rating')} hint ${allOf('Hint')}
  grade(answer: $answer) ${allOf('Grade')}
} }`;

const killer = generate({ layout: 'KILLER', rules: { size: 6 }, seed: 'a' });
const jigsaw = generate({ layout: 'JIGSAW', rules: { size: 5 }, seed: 'a' });

test.each([
  ['a puzzle', PUZZLE, SOLUTION],
  ['a wrong answer', PUZZLE, put(put(SOLUTION, 0, 1), 2, 0)],
  ['a chain', CHAINED, CHAINED],
  ['a full board', SOLUTION, SOLUTION],
  ['a conflict', CONFLICTING, SOLUTION],
  ['no solution', UNSOLVABLE, SOLUTION],
  ['several solutions', AMBIGUOUS, SOLUTION],
  ['a killer', killer, '123456'.repeat(6)],
  ['a jigsaw', jigsaw, solve(jigsaw).solutions[0]],
  ['a violation', withRules(PUZZLE, { constraints: [{ kind: 'ODD', cells: ['r1c3'] }] }), SOLUTION],
])('the library and the API agree on %s', async (_, board, answer) => {
  const { verdict, solutions } = solve(board);
  const graded = grade(board, answer);
  const fromApi = await api.ask(QUERY, { board, answer });
  expect({
    violations: [],
    ...validate(board),
    canonical: canonical(board),
    svg: toSvg(board),
    solvability: { verdict, solutions: solutions.map((text) => ({ text })) },
    rating: rate(board),
    hint: hint(board),
    grade: { ...graded, answer: { text: graded.answer.board ?? graded.answer } },
  }).toStrictEqual(fromApi);
  expect(isValidSudoku(board)).toBe(fromApi.valid);
});

const GENERATE = `query ($difficulty: Difficulty, $symmetry: Symmetry, $seed: String, $technique: String,
  $rules: RulesInput, $layout: Layout) {
  generate(difficulty: $difficulty, symmetry: $symmetry, seed: $seed, technique: $technique, rules: $rules,
    layout: $layout) { key }
}`;

test.each([
  {},
  { difficulty: 'HARD', symmetry: 'MIRROR' },
  { technique: 'naked pair', symmetry: null, rules: { size: 9 } },
  { rules: { size: 6, constraints: [{ kind: 'DIAGONAL_UP' }] } },
  { layout: 'KILLER', rules: { size: 4 } },
])('they generate the same board for %j', async (wish) => {
  const options = { ...wish, seed: 'same' };
  const made = await api.ask('query ($board: BoardInput!) { validate(board: $board) { key } }', {
    board: generate(options),
  });
  expect(made).toEqual(await api.ask(GENERATE, options));
});

test.each([
  [{ technique: 'guess' }, 'OptionError'],
  [{ technique: 'X-Wing', difficulty: 'EASY' }, 'OptionError'],
  [{ rules: { size: 25 } }, 'RulesError'],
])('they refuse %j in the same words', async (options, name) => {
  const { message, code } = await api.refusal(GENERATE, options);
  expect(code).toBe('BAD_USER_INPUT');
  expect(() => generate(options)).toThrow(expect.objectContaining({ name, message }));
});

test('they find the same faults in a file', async () => {
  const text = `${PUZZLE}\n${PUZZLE.slice(1)}\n${CHAINED}`;
  const results = readBoards(text);
  expect(results.map(({ board }) => board)).toEqual([PUZZLE, null, CHAINED]);
  expect((await api.import(text, { skip: true })).unreadable).toEqual([results[1].error]);
});
