// Sums Vitest's JSON reports into CI's last line. A skipped test, or a suite that did not load, counts as failed.

import { readFileSync } from 'node:fs';

const files = process.argv.slice(2).flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).testResults);
const results = files.flatMap(({ name, status, assertionResults }) =>
  status === 'failed' && assertionResults.every((test) => test.status !== 'failed')
    ? [{ status, fullName: name }]
    : assertionResults,
);
const failed = results.filter(({ status }) => status !== 'passed');

for (const { status, fullName } of failed) console.log(`${status}: ${fullName}`);
console.log(`${results.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 || results.length === 0 ? 1 : 0;
