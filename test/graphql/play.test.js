import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AMBIGUOUS, isValidPlainly, put, PUZZLE, SOLUTION } from '../support/boards.js';
import { at, useServer } from '../support/server.js';

const api = useServer({ shared: true });
const STATE = 'version canUndo canRedo solvedAt board { text } notes { cell { row column } values }';

const call = (id, field, args = {}) =>
  `${field}(puzzleId: "${id}" ${Object.entries(args)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join(' ')})`;
const mutation = (...parts) => `mutation { ${call(...parts)} { valid puzzle { ${STATE} } } }`;
const move = async (...parts) => (await api.ask(mutation(...parts))).puzzle;

test('a wrong digit erases no notes, in its own cell or its peers', async () => {
  const id = await api.create();
  await move(id, 'updateNotes', { ...at(0), add: [7, 2] });
  const { notes } = await move(id, 'updateNotes', { ...at(1), add: [2, 5] });
  expect(notes).toEqual([
    { cell: at(0), values: [2, 7] },
    { cell: at(1), values: [2, 5] },
  ]);
  expect((await move(id, 'setCell', { ...at(0), value: 2 })).notes).toEqual(notes);
  expect((await move(id, 'setCell', { ...at(0), value: null })).notes).toEqual(notes);
});

test('a legal but wrong move is a mistake', async () => {
  const id = await api.create();
  expect(await api.get(id, 'mistakes { name }')).toEqual({ mistakes: [] });
  await move(id, 'setCell', { ...at(0), value: 2 });
  await move(id, 'setCell', { ...at(1), value: 5 });
  expect(await api.get(id, 'board { valid hint { value } } mistakes { name }')).toEqual({
    board: { valid: true, hint: null },
    mistakes: [{ name: 'r1c1' }],
  });
  expect(await api.get(await api.create(AMBIGUOUS), 'mistakes { name }')).toEqual({ mistakes: null });
});

test('solvedAt is the time of the solving move, while the puzzle stays solved', async () => {
  const id = await api.create(put(SOLUTION, 0, 0));
  const { solvedAt } = await move(id, 'setCell', { ...at(0), value: 7 });
  expect(await api.get(id, 'updatedAt')).toEqual({ updatedAt: solvedAt });
  expect((await move(id, 'updateNotes', { ...at(0), add: [1] })).solvedAt).toBe(solvedAt);
  expect((await move(id, 'resetPuzzle')).solvedAt).toBeNull();
  expect((await move(id, 'undo')).solvedAt).not.toBeNull();
});

test.each([
  ['updateNotes', { ...at(2), add: [1] }, 'GIVEN_CELL'],
  ['updateNotes', { ...at(0), add: [0] }, 'BAD_USER_INPUT'],
  ['updateNotes', { ...at(0), add: [1], remove: [1] }, 'BAD_USER_INPUT'],
  ['undo', {}, 'NOTHING_TO_UNDO'],
  ['redo', {}, 'NOTHING_TO_REDO'],
  ['resetPuzzle', { expectedVersion: 1 }, 'VERSION_CONFLICT'],
])('%s with %j gives %s', async (field, args, code) => {
  expect((await api.refusal(mutation(await api.create(), field, args))).code).toBe(code);
});

test('the last 1,000 moves can be undone and redone, and no more are kept', async () => {
  const id = await api.create();
  const repeat = async (times, field, argsFor = () => ({})) => {
    for (let done = 0; done < times; done += 50) {
      await api.ask(
        `mutation { ${Array.from({ length: 50 }, (_, step) => `m${step}: ${call(id, field, argsFor(done + step))} { valid }`).join(' ')} }`,
      );
    }
    return api.get(id, 'canUndo canRedo board { text }');
  };
  const played = await repeat(1050, 'setCell', (step) => ({ ...at(0), value: (step % 9) + 1 }));
  expect(await repeat(1000, 'undo')).toEqual({
    canUndo: false,
    canRedo: true,
    board: { text: put(PUZZLE, 0, (49 % 9) + 1) },
  });
  expect(await repeat(1000, 'redo')).toEqual(played);
  expect(
    await api.sql(`SELECT "slot" FROM "Move" JOIN "Puzzle" ON "seq" = "puzzleSeq" WHERE "id" = '${id}'`),
  ).toHaveLength(1000);
});

test('random moves, notes, undos, redos, resets and restarts match a plain model', async () => {
  const anyCell = fc.constantFrom(0, 1, 3, 80);
  const anyDigits = fc.subarray([1, 2, 7]);
  const anyAction = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({ field: fc.constant('setCell'), cell: anyCell, value: fc.constantFrom(null, 2, 4, 7) }),
    },
    {
      weight: 6,
      arbitrary: fc.record({ field: fc.constant('updateNotes'), cell: anyCell, add: anyDigits, remove: anyDigits }),
    },
    {
      weight: 12,
      arbitrary: fc.record({ field: fc.constantFrom('undo', 'undo', 'undo', 'redo', 'redo', 'resetPuzzle') }),
    },
    { weight: 1, arbitrary: fc.constant({ field: 'restart' }) },
  );
  const property = fc.asyncProperty(fc.array(anyAction, { minLength: 30, maxLength: 60 }), async (actions) => {
    const id = await api.create();
    const start = { text: PUZZLE, notes: Array(81).fill([]) };
    let [states, now, version] = [[start], 0, 0];
    for (const { field, cell, ...args } of actions) {
      const { text, notes } = states[now];
      args.remove &&= args.remove.filter((digit) => !args.add.includes(digit));
      const answer =
        field === 'restart'
          ? await api.restart()
          : await api.send(mutation(id, field, cell === undefined ? {} : { ...at(cell), ...args }));

      const target = now + ({ undo: -1, redo: 1 }[field] ?? 0);
      expect(answer?.errors?.[0].extensions.code).toBe(
        states[target] ? undefined : `NOTHING_TO_${field.toUpperCase()}`,
      );
      const next = {
        setCell: () => ({ notes, text: put(text, cell, args.value) }),
        updateNotes: () => ({
          text,
          notes: notes.with(
            cell,
            [1, 2, 7].filter(
              (digit) => args.add.includes(digit) || (notes[cell].includes(digit) && !args.remove.includes(digit)),
            ),
          ),
        }),
        resetPuzzle: () => start,
      }[field]?.();
      if (next && (next.text !== text || next.notes.join('|') !== notes.join('|')))
        [states, now, version] = [[...states.slice(0, now + 1), next], now + 1, version + 1];
      else if (target !== now && states[target]) [now, version] = [target, version + 1];

      const expected = {
        ...{
          version,
          canUndo: now > 0,
          canRedo: now < states.length - 1,
          solvedAt: null,
          board: { text: states[now].text },
        },
        notes: states[now].notes.flatMap((values, place) => (values.length > 0 ? [{ cell: at(place), values }] : [])),
      };
      expect(await api.get(id, STATE)).toEqual(expected);
      if (answer?.data[field])
        expect(answer.data[field]).toEqual({ valid: isValidPlainly(states[now].text), puzzle: expected });
    }
  });
  await fc.assert(property, { numRuns: 12 });
});

test('moves and undos that share a commit keep one history', async () => {
  const id = await api.create();
  await Promise.all(
    Array.from({ length: 60 }, (_, step) =>
      api.send(
        step % 3 === 2 ? mutation(id, 'undo') : mutation(id, 'setCell', { ...at(step % 2), value: (step % 9) + 1 }),
      ),
    ),
  );
  let puzzle = await api.get(id, STATE);
  while (puzzle.canUndo) puzzle = await move(id, 'undo');
  expect(puzzle.board.text).toBe(PUZZLE);
});
