import { expect, test } from 'vitest';
import { AMBIGUOUS, CONFLICTING, EMPTY, put, PUZZLE, SOLUTION, transpose, UNSOLVABLE } from '../support/boards.js';
import { countPlainly } from '../support/plain-solver.js';
import { useServer } from '../support/server.js';

const api = useServer({ shared: true });

const ask = (board, fields, variables = '', more = {}) =>
  api.ask(`query ($board: BoardInput! ${variables}) { validate(board: $board) { ${fields} } }`, { board, ...more });
const GRADE = 'grade(answer: $answer) { correct message changedCells { row column } wrongCells { row column } }';
const grade = async (board, answer) => (await ask(board, GRADE, '$answer: BoardInput!', { answer })).grade;

test('grade names the changed givens and the wrong digits', async () => {
  expect(await grade(PUZZLE, SOLUTION)).toMatchObject({ correct: true, changedCells: [], wrongCells: [] });
  expect(await grade(PUZZLE, put(put(SOLUTION, 2, 0), 0, 5))).toEqual({
    correct: false,
    changedCells: [{ row: 0, column: 2 }],
    wrongCells: [{ row: 0, column: 0 }],
    message: expect.stringMatching(
      /^The answer changes 1 given \(r1c3\), and leaves 1 cell empty, and has 3 conflicts/,
    ),
  });
});

test('any solution of a board with several is correct', async () => {
  expect(await grade(EMPTY, transpose(SOLUTION))).toMatchObject({ correct: true, wrongCells: null });
});

test('an answer that is no board is an error of that field alone', async () => {
  const { data, errors } = await api.send(
    `{ validate(board: "${PUZZLE}") { valid grade(answer: "${SOLUTION.slice(1)}") { correct } } }`,
  );
  expect(data.validate).toEqual({ valid: true, grade: null });
  expect(errors).toMatchObject([{ path: ['validate', 'grade'], message: expect.stringContaining('80') }]);
});

test('canonical is shared by copies, and null for a conflict', async () => {
  const { canonical } = await ask(PUZZLE, 'canonical');
  expect(canonical).toMatch(/^[.1-9]{81}$/);
  expect(await ask(transpose(PUZZLE), 'canonical')).toEqual({ canonical });
  expect(await ask(CONFLICTING, 'canonical')).toEqual({ canonical: null });
});

test('each repair comes with its board, which has one solution', async () => {
  const { repairs } = await ask(UNSOLVABLE, 'repairs(first: 2) { cell { row column } value board { text } }');
  expect(repairs).toHaveLength(2);
  expect(repairs[0]).toEqual({ cell: { row: 0, column: 0 }, value: null, board: { text: PUZZLE } });
  expect(countPlainly(repairs[1].board.text, 2)).toBe(1);
  expect(await ask(AMBIGUOUS, 'redundantCells { row }')).toEqual({ redundantCells: null });
  expect((await ask(PUZZLE, 'redundantCells { row }')).redundantCells).toHaveLength(5);
});

test.each([0, 1001])('repairs(first: %i) is refused', async (first) => {
  const refusal = await api.refusal(`{ validate(board: "${UNSOLVABLE}") { repairs(first: ${first}) { value } } }`);
  expect(refusal.message).toContain(`first is ${first}`);
});

test('checkPuzzles judges stated solutions only when asked', async () => {
  const rows = [
    [PUZZLE, SOLUTION],
    [transpose(PUZZLE), '1'.repeat(81)],
    [put(PUZZLE, 0, 7), SOLUTION.slice(1)],
    [put(PUZZLE, 1, 5), ''],
  ];
  await api.import(['quizzes,solutions', ...rows].join('\n'), { fileName: 'a.csv' });
  const check = (statedSolutions) =>
    api.ask(`{ checkPuzzles(statedSolutions: ${statedSolutions}) { checked failures { reason board { text } } } }`);
  expect(await check(false)).toEqual({ checked: 4, failures: [] });
  expect((await check(true)).failures).toEqual([
    { reason: 'WRONG_SOLUTION', board: { text: '1'.repeat(81) } },
    { reason: 'WRONG_SOLUTION', board: null },
  ]);
});
