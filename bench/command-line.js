import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { differentPuzzles, PUZZLE } from './boards.js';
import { compare, pluck, report, reportRatio, ROUNDS, takeTurns } from './measure.js';
import { boardsIn, lacksData, scratch, skip } from './needs.js';
import { runCommand, writeBoards } from './product.js';

const counted = (boards) => boards.length.toLocaleString('en-US');
const check = (boards, file, ...flags) =>
  runCommand(['check', '--level', 'unique', ...flags, file], `${counted(boards)} passed`);

if (lacksData) {
  skip('`check` on two threads', lacksData);
} else {
  const hard = Array(60).fill(boardsIn('puzzles/hardest.txt')).flat();
  const [file, single] = [writeBoards('hard.txt', hard), writeBoards('one.txt', [PUZZLE])];
  const rate = (threads) => async () =>
    hard.length / ((await check(hard, file, '--threads', threads)).seconds - (await check([PUZZLE], single)).seconds);
  await compare('`check --level unique` on two threads beside one, start-up aside', rate('2'), rate('1'), {
    per: 'puzzles/s',
  });
}

const million = differentPuzzles(1_000_000);
const sizes = [million, million.slice(0, 100_000)].map((boards) => [
  boards,
  writeBoards(`${boards.length}.txt`, boards),
]);

function save(boards, file) {
  rmSync(join(scratch, 'data'), { recursive: true, force: true });
  return runCommand(['import', file], `${counted(boards)} imported`, {
    DATABASE_URL: `file:${join(scratch, 'data/bench.db')}`,
  });
}

for (const [command, run] of [
  ['`check --level unique`', check],
  ['`import`', save],
]) {
  const results = await takeTurns(
    sizes.map((size) => () => run(...size)),
    Math.min(3, ROUNDS),
  );
  reportRatio(`${command}: time for a million beside 100,000`, ...pluck(results, 'seconds'), { per: 's' });
  report(`${command}: peak memory for a million`, pluck(results, 'megabytes')[0], { unit: ' MB' });
}
