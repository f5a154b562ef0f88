// Plays each public variant puzzle to its end by hints.

import { digitAt, isFull, rulesOf, withDigit } from '../dist/core/board.js';
import { findHint } from '../dist/core/reasoning/hint.js';
import { readOnePuzzle } from '../dist/formats/board-reader.js';
import { LIMITS } from '../dist/limits.js';
import { report } from './measure.js';
import { dataText, lacksData, skip } from './needs.js';

function followHints({ name, fpuzzles, solution, solo }) {
  let { board } = readOnePuzzle(JSON.stringify(fpuzzles));
  const { size } = rulesOf(board);
  const indexOf = ({ row, column }) => row * size + column;
  const result = { name, isSolo: Boolean(solo), isRight: true, isReasoned: true, slowest: 0 };
  while (result.isRight && !isFull(board)) {
    const start = performance.now();
    const { cell, value, steps } = findHint(board);
    result.slowest = Math.max(result.slowest, performance.now() - start);
    const eliminations = steps.flatMap((step) => step.eliminations);
    result.isRight =
      digitAt(board, indexOf(cell)) === 0 &&
      value === solution[indexOf(cell)] &&
      !eliminations.some((each) => each.values.includes(solution[indexOf(each.cell)]));
    result.isReasoned &&= steps.every(({ technique }) => technique !== 'Trial and error');
    board = withDigit(board, indexOf(cell), value);
  }
  return result;
}

function reportShare(work, results, passes, atLeast) {
  const count = results.filter(passes).length;
  report(work, [(100 * count) / results.length], { unit: '%', atLeast, detail: `${count} of ${results.length}` });
}

if (lacksData) {
  skip('Hints on variants', lacksData);
} else {
  const results = dataText('variants/puzzles.jsonl')
    .trim()
    .split('\n')
    .map((line) => followHints(JSON.parse(line)));
  const isFinished = ({ isRight, isReasoned }) => isRight && isReasoned;
  reportShare('Hints follow the solution', results, ({ isRight }) => isRight, 100);
  reportShare(
    "Solo's puzzles finished without trial and error",
    results.filter(({ isSolo }) => isSolo),
    isFinished,
    100,
  );
  reportShare(
    'Other puzzles finished without trial and error',
    results.filter(({ isSolo }) => !isSolo),
    isFinished,
    50,
  );
  const { name, slowest } = results.reduce((most, each) => (each.slowest > most.slowest ? each : most));
  report('Slowest hint', [slowest], { unit: ' ms', atMost: LIMITS.solveMilliseconds, detail: name });
}
