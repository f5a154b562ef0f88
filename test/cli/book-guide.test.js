import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { put, PUZZLE, SOLUTION, transpose, UNSOLVABLE } from '../support/boards.js';
import { codeBlocks } from '../support/docs.js';
import { describeUnless } from '../support/needs.js';
import { readPdf } from '../support/pdf.js';
import { CLI, runCli } from '../support/process.js';
import { scratchFolder } from '../support/server.js';

const EASY = '6.39............79.8.2.14.3..4.3...8...1.9...7...6.1..3.16.5.9.54............37.4';
const FILES = {
  'ana.csv': [`Frost,${PUZZLE},${SOLUTION}`, `Thaw,${put(EASY, 0, 0)},`, `Sleet,${UNSOLVABLE},`],
  'ben.csv': [`Copy,${transpose(PUZZLE)},${SOLUTION}`, `Hail,${'1'.padEnd(81, '.')},`],
  'corrections.csv': [`Thaw,${EASY},`],
};

describeUnless(process.platform === 'win32' && 'there is no POSIX shell', 'docs/book.md', () => {
  test("its commands turn contributors' files into a book", { timeout: 120_000 }, async () => {
    const cwd = scratchFolder();
    for (const [name, rows] of Object.entries(FILES))
      writeFileSync(join(cwd, name), ['name,puzzle,solution', ...rows].join('\n'));
    const lines = codeBlocks('docs/book.md').flatMap(({ code }) => code.replaceAll('\\\n', '').trim().split('\n'));
    const results = [];
    for (const line of lines) {
      // Nobody is there to answer, so this does as the guide says for a script.
      const unattended = line.includes(' delete ') ? `${line} --yes` : line;
      const script = unattended.replace(/^sudoku-graphql/, () => CLI.map((part) => `'${part}'`).join(' '));
      results.push(await runCli([script], { cwd, command: ['sh', '-c'] }));
    }

    const [check, ...rest] = results;
    expect(check.status).toBe(1);
    expect(check.stdout).toContain('1 passed, 4 failed');
    expect(rest.filter(({ status }) => status !== 0)).toEqual([]);
    expect(rest.filter(({ stdout }) => stdout.startsWith('Wrote'))).toMatchObject([
      { stdout: 'Wrote 6 puzzles on 3 pages to winter.pdf.\n', stderr: '' },
      { stdout: 'Wrote 4 puzzles on 2 pages to killers.pdf.\n', stderr: '' },
    ]);
    const pages = await readPdf(join(cwd, 'winter.pdf'));
    const names = pages.flatMap(({ text }) => text.match(/Frost|Thaw|Sleet|Copy|Hail|Answers/g) ?? []);
    expect(names).toEqual(['Thaw', 'Frost', 'Answers', 'Thaw', 'Frost']);
  });
});
