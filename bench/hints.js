// The CPU time of each hint on the way through public puzzles that Sukaku Explainer rates from 4.2 to 9.0.

import { followHints } from './follow-hints.js';
import { figure, median, percentile, report } from './measure.js';
import { dataText, lacksData, skip } from './needs.js';

function reportTimes(work, hints) {
  const times = hints.map(({ milliseconds }) => milliseconds);
  const detail = `${figure(times.length)} hints; median ${figure(median(times))} ms, slowest ${figure(percentile(times, 1))} ms`;
  report(`${work}: 95th percentile`, [percentile(times, 0.95)], { unit: ' ms', detail });
}

if (lacksData) {
  skip('Hints on puzzles up to 9.0', lacksData);
} else {
  const all = [...dataText('puzzles/exchange-hard.txt').matchAll(/(\d{81}) +([\d.]+)/g)]
    .filter(([, , score]) => Number(score) <= 9)
    .map(([, board]) => board.replaceAll('0', '.'));
  const count = Math.min(all.length, Number(process.env.COUNT ?? Infinity));
  const puzzles = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
  const hints = puzzles.flatMap((puzzle) =>
    Array.from(followHints(puzzle), ({ milliseconds, steps }) => ({
      milliseconds,
      isHard: steps.some(({ score }) => score >= 4.2),
    })),
  );
  reportTimes('Hints on puzzles up to 9.0', hints);
  reportTimes(
    'Those with a step of 4.2 or more',
    hints.filter(({ isHard }) => isHard),
  );
}
