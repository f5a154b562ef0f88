// The reader beside that of an earlier release, by CPU time, on each layout that both read.

import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { differentPuzzles, toRows } from './boards.js';
import { compare, timeOnCpu } from './measure.js';

const eachLine = (write) => (boards) => boards.map(write).join('\n');
const zeros = (board) => board.replaceAll('.', '0');
const numbers = (board) => toRows(board).map((row) => row.map(Number));
const grid = (board, between) =>
  numbers(board)
    .map((row) => row.join(between))
    .join('\n');
const SAVED = JSON.parse(readFileSync('test/fixtures/storage/0001_puzzles/export.jsonl', 'utf8').split('\n')[0]);
const exported = (board) => ({ ...SAVED, givens: board, board, notes: {}, moves: [], undone: 0 });

/** How many boards to write, and how. */
const LAYOUTS = {
  lines: [50_000, eachLine((board) => board)],
  'lines of zeros': [20_000, eachLine(zeros)],
  'lines with ratings': [8000, eachLine((board) => `00a1b2c3d4e5 ${zeros(board)}  1.2`)],
  CSV: [10_000, (boards) => `id,puzzle,level\n${eachLine((board, at) => `${at},${zeros(board)},easy`)(boards)}`],
  'titled grids': [600, eachLine((board, at) => `Grid ${at}\n${grid(board, '')}`)],
  'CSV grids': [600, eachLine((board) => `${grid(board, ',')}\n`)],
  'JSON Lines': [10_000, eachLine((puzzle, id) => JSON.stringify({ id, puzzle, level: 'easy' }))],
  'a JSON list of strings': [20_000, (boards) => JSON.stringify(boards, null, 2)],
  'a JSON list of grids': [3000, (boards) => JSON.stringify(boards.map(numbers))],
  'our export': [4000, eachLine((board) => JSON.stringify(exported(board)))],
};

function perCpuSecond(count, work) {
  const { result, milliseconds } = timeOnCpu(work);
  assert.equal(result, count);
  return (1000 * count) / milliseconds;
}

export async function compareReaders(roots) {
  const load = (root, file) => import(pathToFileURL(resolve(join(root, 'dist/formats', file))));
  const readers = [];
  for (const root of roots)
    readers.push({ ...(await load(root, 'board-reader.js')), ...(await load(root, 'parse-board.js')) });
  const beside = (work, count, read) =>
    compare(`${work}, beside the release`, ...readers.map((reader) => () => perCpuSecond(count, () => read(reader))), {
      per: 'boards/CPU s',
    });

  const boards = differentPuzzles(50_000);
  for (const [name, [count, write]] of Object.entries(LAYOUTS)) {
    const text = write(boards.slice(0, count));
    await beside(`Reading ${name}`, count, ({ readBoards }) => {
      let read = 0;
      for (const readings of readBoards(text)) for (const { board } of readings) if (board) read++;
      return read;
    });
  }
  const lists = boards.slice(0, 50_000).map(toRows);
  await beside(
    '`parseBoard` on nine lists',
    lists.length,
    ({ parseBoard }) => lists.filter((rows) => parseBoard(rows)).length,
  );
}
