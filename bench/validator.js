import assert from 'node:assert';
import { isValid } from '../dist/core/validator.js';
import { isValidSudoku } from '../dist/library.js';
import { isValidByHashSet, toRows, validBoards } from './boards.js';
import { reportRatio, secondsFor, takeTurns } from './measure.js';

const boards = [...validBoards(10_000)];
const lists = boards.map(toRows);

const rateOf = (check, inputs, passes) => async () => {
  let valid = 0;
  const seconds = await secondsFor(() => {
    for (let pass = 0; pass < passes; pass++) for (const input of inputs) valid += check(input);
  });
  assert.equal(valid, inputs.length * passes);
  return valid / seconds;
};

const [core, library, hashSet] = await takeTurns([
  rateOf(isValid, boards, 200),
  rateOf(isValidSudoku, lists, 20),
  rateOf(isValidByHashSet, lists, 10),
]);
reportRatio("The core's yes/no check, beside hash sets", core, hashSet, { per: 'boards/s', atLeast: 15 });
reportRatio('`isValidSudoku` on nine lists, reading included, beside hash sets', library, hashSet, { per: 'boards/s' });
