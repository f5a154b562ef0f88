export const ROUNDS = Number(process.env.ROUNDS ?? 5);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
export const median = (values) => percentile(values, 0.5);
export const figure = (value) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

export async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The work's result, and the CPU time that it took. */
export function timeOnCpu(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, milliseconds: (user + system) / 1000 };
}

/** Prints one row of the table. */
export function report(work, values, { unit = '×', detail = '' } = {}) {
  const middle = median(values);
  const spread = values.length > 1 ? ` (${figure(Math.min(...values))}–${figure(Math.max(...values))})` : '';
  console.log(`| ${work} | ${figure(middle)}${unit}${spread} | ${detail} |`);
}

/** Runs each side in turn, round after round, after one round to warm up. Resolves to each side's results. */
export async function takeTurns(sides, rounds = ROUNDS) {
  const results = sides.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, side] of sides.entries()) {
      const result = await side();
      if (round > 0) results[at].push(result);
    }
  }
  return results;
}

/** One figure from each result of each side. */
export const pluck = (sides, name) => sides.map((results) => results.map((result) => result[name]));

/** Reports the ratio of two figures that were measured in the same rounds. */
export function reportRatio(work, ours, theirs, { per }) {
  const detail = `${figure(median(ours))} and ${figure(median(theirs))} ${per}`;
  report(
    work,
    ours.map((value, round) => value / theirs[round]),
    { detail },
  );
}

export async function compare(work, ours, theirs, options) {
  reportRatio(work, ...(await takeTurns([ours, theirs])), options);
}
