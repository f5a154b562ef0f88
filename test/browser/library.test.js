import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as library from '../../src/library.js';
import { CHAINED, CONFLICTING } from '../support/boards.js';
import { describeInBrowser } from '../support/browser.js';
import { bundle } from '../support/bundle.js';
import { codeBlocks } from '../support/docs.js';

const example = (wanted) => codeBlocks('docs/library.md').find(({ name }) => name === wanted).code;

/** Calls every function. Its source also runs in the page and in the worker. */
function useAll(sudoku, boards) {
  const names = ['isValidSudoku', 'validate', 'solve', 'rate', 'hint', 'canonical', 'toSvg'];
  const results = names.map((name) => boards.map(sudoku[name]));
  results.push(
    boards.map((board) => sudoku.grade(board, board)),
    sudoku.generate({ seed: 'a', difficulty: 'HARD' }),
    sudoku.generate().length,
    sudoku.readBoards(`name,puzzle\n"A, B",${boards[0]}\nC,${boards[0].slice(1)}`),
    sudoku.withRules('1...............', {}),
  );
  try {
    sudoku.generate({ rules: { size: 16 }, difficulty: 'DIABOLICAL', timeLimitMs: 1 });
  } catch (error) {
    results.push(error instanceof sudoku.TimeLimitError);
  }
  return results;
}

const USE_ALL = `import * as sudoku from 'sudoku-graphql/core'; const useAll = ${useAll};`;
const SCRIPTS = {
  '/page.js': example('page'),
  '/worker.js': example('worker'),
  '/all.js': `${USE_ALL} globalThis.useAll = (boards) => useAll(sudoku, boards);`,
  '/all-worker.js': `${USE_ALL} onmessage = ({ data }) => postMessage(useAll(sudoku, data));`,
};

describeInBrowser('the library', (open) => {
  const boards = [CHAINED, CONFLICTING, library.generate({ layout: 'KILLER', rules: { size: 6 }, seed: 'a' })];
  const inNode = useAll(library, boards);
  const server = createServer(async ({ url }, response) => {
    const script = SCRIPTS[url];
    response.setHeader('content-type', `text/${script ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(script ? await bundle(script) : `<!doctype html><script type="module" src="${url}.js"></script>`);
  });
  const openPage = (name) => open(`http://127.0.0.1:${server.address().port}/${name}`);
  beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => new Promise((resolve) => server.close(resolve)));

  test('answers in a page and in a web worker as it does in Node', async () => {
    expect(inNode.at(-1)).toBe(true);
    const page = await openPage('all');
    expect(await page.evaluate((sent) => globalThis.useAll(sent), boards)).toEqual(inNode);
    const askWorker = (sent) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('/all-worker.js', { type: 'module' });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.postMessage(sent);
      });
    expect(await page.evaluate(askWorker, boards)).toEqual(inNode);
  });

  test("the manual's page draws the jigsaw that its worker made", async () => {
    const page = await openPage('page');
    expect(await page.locator('svg title').textContent()).toMatch(/of 36 cells filled, no conflicts/);
    expect(await page.locator('body').innerText()).toMatch(/r\dc\d/);
  });
});
