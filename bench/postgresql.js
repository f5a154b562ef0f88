import { createPostgresqlDatabase, lacksPostgresql, startPostgresql } from '../test/support/postgresql.js';
import { differentPuzzles } from './boards.js';
import { applyLoad, CLIENTS } from './load.js';
import { pluck, reportRatio, secondsFor, takeTurns } from './measure.js';
import { skip } from './needs.js';
import { checkAll, importBoards, moveOn, savedPuzzles } from './requests.js';
import { databaseOf, startProduct, stopAll } from './servers.js';

const COUNT = 100_000;

async function measure(url) {
  const boards = differentPuzzles(COUNT);
  const own = boards.slice(0, CLIENTS);
  const [first, second, sqlite] = [
    await startProduct(await databaseOf(own, url)),
    await startProduct(url),
    await startProduct(await databaseOf(own)),
  ];
  const [onPostgresql, onSqlite] = [await savedPuzzles(first), await savedPuzzles(sqlite)];
  const play = (servers, puzzles) => () => applyLoad(servers, (client) => moveOn(puzzles[client]));
  const moves = await takeTurns([
    play([first], onPostgresql),
    play([first, second], onPostgresql),
    play([sqlite], onSqlite),
  ]);
  const [one, two, file] = pluck(moves, 'rate');
  reportRatio('`setCell` on PostgreSQL, one instance, beside SQLite', one, file, { per: 'moves/s' });
  reportRatio('Two instances beside one, all on this machine', two, one, { per: 'moves/s' });

  const text = boards.join('\n');
  let books = 0;
  const importAndCheck = (server) => async () => {
    const collection = `Book ${++books}`;
    const importing = await secondsFor(() => importBoards(server, text, collection, COUNT));
    const checking = await secondsFor(() => checkAll(server, COUNT, `filter: { collection: "${collection}" }`));
    return { importPuzzles: COUNT / importing, checkPuzzles: COUNT / checking };
  };
  const results = await takeTurns([first, sqlite].map(importAndCheck));
  for (const field of ['importPuzzles', 'checkPuzzles']) {
    reportRatio(`\`${field}\` of 100,000 on PostgreSQL, beside SQLite`, ...pluck(results, field), { per: 'puzzles/s' });
  }
  await stopAll(first, second, sqlite);
}

if (lacksPostgresql) {
  skip('PostgreSQL', lacksPostgresql);
} else {
  const postgresql = await startPostgresql();
  await measure((await createPostgresqlDatabase(postgresql.url)).url).finally(postgresql.remove);
}
