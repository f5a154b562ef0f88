import assert from 'node:assert';
import { isValidSudoku } from '../dist/library.js';
import { isValidByHashSet, toRows, validBoards } from './boards.js';
import { compare, secondsFor } from './measure.js';

const boards = [...validBoards(10_000)];

const rateOf = (check, inputs, passes) => async () => {
  let valid = 0;
  const seconds = await secondsFor(() => {
    for (let pass = 0; pass < passes; pass++) for (const input of inputs) valid += check(input);
  });
  assert.equal(valid, inputs.length * passes);
  return valid / seconds;
};

for (const [form, inputs] of [
  ['a line', boards],
  ['nine lists', boards.map(toRows)],
]) {
  const work = `\`isValidSudoku\` on ${form}, reading included, beside hash sets`;
  await compare(work, rateOf(isValidSudoku, inputs, 40), rateOf(isValidByHashSet, inputs, 10), { per: 'boards/s' });
}
