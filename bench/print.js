import { join } from 'node:path';
import { differentPuzzles } from './boards.js';
import { pluck, report, takeTurns } from './measure.js';
import { scratch } from './needs.js';
import { runCommand, writeBoards } from './product.js';

const rows = differentPuzzles(1000).map((board, at) => `Головоломка дня ${at + 1},${board}`);
const file = writeBoards('book.csv', ['name,puzzle', ...rows]);
const print = () =>
  runCommand(['print', file, '--solutions', '--per-page', '1', '--out', join(scratch, 'book.pdf')], '1,000 puzzles');

const results = await takeTurns([print]);
report('`print`: time for 1,000 named puzzles, one a page, with answers', pluck(results, 'seconds')[0], {
  unit: ' s',
});
report('`print`: peak memory for the same', pluck(results, 'megabytes')[0], { unit: ' MB' });
