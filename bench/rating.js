import assert from 'node:assert';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { difficultyOf, rate } from '../dist/core/reasoning/rate.js';
import { compare, report, secondsFor } from './measure.js';
import { dataText, lacksData, skip } from './needs.js';

function reportAgreement(work, puzzles, agrees, atLeast) {
  const count = puzzles.filter(agrees).length;
  report(work, [(100 * count) / puzzles.length], { unit: '%', atLeast, detail: `${count} of ${puzzles.length}` });
}

async function compareWithRelease(puzzles) {
  const work = 'Rating below 5.0 on one thread, beside the release';
  if (!process.env.RELEASE) return skip(work, 'RELEASE does not name a built checkout of one');
  const release = await import(pathToFileURL(join(process.env.RELEASE, 'dist/core/reasoning/rate.js')));
  const summaryOf = ({ score, technique }) => [score, technique];
  const expected = puzzles.map(({ ours }) => summaryOf(ours));
  const speedOf = (rateBoard) => async () => {
    let ratings;
    const seconds = await secondsFor(() => (ratings = puzzles.map(({ board }) => rateBoard(board))));
    assert.deepEqual(ratings.map(summaryOf), expected);
    return puzzles.length / seconds;
  };
  await compare(work, speedOf(rate), speedOf(release.rate), { per: 'puzzles/s', atLeast: 3 });
}

if (lacksData) {
  skip('Ratings beside Sukaku Explainer', lacksData);
} else {
  const puzzles = [...dataText('puzzles/exchange-rated.txt').matchAll(/(\d{81}) +([\d.]+)/g)].map(
    ([, board, score]) => ({
      board: board.replaceAll('0', '.'),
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
  await compareWithRelease(puzzles.filter(({ ours }) => ours.score < 5));
}
