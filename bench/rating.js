import { difficultyOf, rate } from '../dist/core/reasoning/rate.js';
import { report } from './measure.js';
import { dataText, lacksData, skip } from './needs.js';

function reportAgreement(work, puzzles, agrees, atLeast) {
  const count = puzzles.filter(agrees).length;
  report(work, [(100 * count) / puzzles.length], { unit: '%', atLeast, detail: `${count} of ${puzzles.length}` });
}

if (lacksData) {
  skip('Ratings beside Sukaku Explainer', lacksData);
} else {
  const puzzles = [...dataText('puzzles/exchange-rated.txt').matchAll(/(\d{81}) +([\d.]+)/g)].map(
    ([, board, score]) => ({
      ours: rate(board.replaceAll('0', '.')),
      score: Number(score),
    }),
  );
  reportAgreement(
    'Same difficulty as Sukaku Explainer',
    puzzles,
    ({ ours, score }) => ours.difficulty === difficultyOf(score),
    97,
  );
  reportAgreement(
    'Same score, below 4.5',
    puzzles.filter(({ score }) => score < 4.5),
    ({ ours, score }) => ours.score === score,
    90,
  );
}
