import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { put, PUZZLE, SOLUTION } from '../support/boards.js';
import { describeInBrowser } from '../support/browser.js';
import { at, SET_CELL, useServer } from '../support/server.js';

const cell = (page, place) => page.getByRole('gridcell').nth(place);
const labelOf = (page, place) => () => cell(page, place).getAttribute('aria-label');
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function accessibilityFaults(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

describeInBrowser('the game', (open) => {
  const api = useServer();
  const lobby = () => new URL('/play', api.url).href;
  const openPuzzle = async (id, options) => {
    const page = await open(`${lobby()}?puzzle=${id}`, options);
    await cell(page, 0).waitFor();
    return page;
  };

  test('starts a new game, which a second window plays along with', async () => {
    const first = await open(lobby());
    await button(first, 'Easy').click();
    await cell(first, 0).waitFor();
    const second = await open(first.url());
    const place = (
      await api.get(new URL(first.url()).searchParams.get('puzzle'), 'givens { text }')
    ).givens.text.indexOf('.');

    await cell(first, place).click();
    await press(first, 'Shift+Digit2', 'n', '7', 'n');
    await expect.poll(labelOf(second, place)).toContain('empty, notes 2 7');
    await press(first, '5');
    await expect.poll(labelOf(second, place)).toMatch(/column \d, 5/);
    await button(second, 'Undo').click();
    await expect.poll(labelOf(first, place)).toContain('empty, notes 2 7');
    await press(first, 'Control+Shift+Z');
    await expect.poll(labelOf(second, place)).toMatch(/column \d, 5/);
  });

  test('says what is wrong with a pasted board, and plays a sound one to its end', async () => {
    const page = await open(lobby());
    const paste = async (text) => {
      await page.getByRole('textbox').fill(text);
      await button(page, 'Play this board').click();
    };
    await paste(PUZZLE.slice(1));
    await page.getByText('The board has 80 cells').waitFor();
    await paste(put(SOLUTION, 1, 0));
    await cell(page, 0).waitFor();
    await press(page, '1', 'ArrowRight', '5');
    await expect.poll(() => page.getByRole('status').innerText()).toContain('Solved');
  });

  test('fast typing never shows an old value, however slow the answers', async () => {
    const id = await api.create();
    const page = await openPuzzle(id);
    await page.route('**/graphql', (route) => setTimeout(() => route.continue(), 30));
    await cell(page, 0).evaluate((element) => {
      globalThis.shown = [];
      new MutationObserver(() => globalThis.shown.push(element.textContent)).observe(element, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    });
    await page.keyboard.type('123456789', { delay: 10 });
    await expect
      .poll(() => api.get(id, 'version board { text }'))
      .toEqual({ version: 9, board: { text: put(PUZZLE, 0, 9) } });
    await page.getByText('9 appears twice in row 1').waitFor();
    const shown = await page.evaluate(() => globalThis.shown);
    expect([shown, shown.at(-1)]).toEqual([shown.toSorted(), '9']);
  });

  test('a hint is shown step by step on the grid, and a wrong entry is pointed out first', async () => {
    let board = (await api.ask('{ generate(difficulty: HARD, seed: "hint") { text } }')).text;
    let hint;
    for (;;) {
      ({ hint } = await api.ask(
        `{ validate(board: "${board}") { hint { cell { row column } value steps { explanation } } } }`,
      ));
      if (hint.steps.length > 1) break;
      board = put(board, hint.cell.row * 9 + hint.cell.column, hint.value);
    }
    const id = await api.create(board);
    const page = await openPuzzle(id);
    await press(page, 'h');
    for (const { explanation } of hint.steps.slice(0, -1)) {
      await page.getByText(explanation).waitFor();
      expect(await page.getByRole('gridcell', { name: /cannot be/ }).count()).toBeGreaterThan(0);
      await button(page, 'Next step').click();
    }
    await button(page, `Place the ${hint.value}`).click();
    await expect.poll(() => api.get(id, 'version mistakes { name }')).toEqual({ version: 1, mistakes: [] });

    await api.ask(SET_CELL, { id, ...hint.cell, value: (hint.value % 9) + 1 });
    await press(page, 'h');
    await page.getByRole('gridcell', { name: /mistake/ }).waitFor();
  });

  test('a lost connection is shown, and moves made meanwhile are saved when it is back', async () => {
    const id = await api.create();
    const page = await openPuzzle(id);
    await api.restart(async () => {
      await page.getByText('Connection lost').waitFor();
      await press(page, '7');
      await page.getByText('Your moves will be saved').waitFor();
    });
    await page.getByText('Connection lost').waitFor({ state: 'hidden' });
    await api.ask(SET_CELL, { id, ...at(1), value: 5 });
    await expect.poll(labelOf(page, 1)).toBe('Row 1, column 2, 5');
    expect((await api.get(id, 'board { text }')).board.text.slice(0, 2)).toBe('75');

    await api.ask(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
    await page.getByText('It has been deleted').waitFor();
  });

  test.each(['light', 'dark'])(
    'works by touch at phone width in %s, names stay text, and axe finds no fault',
    async (colorScheme) => {
      const name = `<img src=x onerror="throw new Error('ran')">`;
      await api.create(PUZZLE, { name });
      const page = await open(lobby(), { colorScheme, hasTouch: true, viewport: { width: 320, height: 640 } });
      await page.getByRole('link', { name }).waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);

      await page.getByRole('link', { name }).tap();
      await cell(page, 1).tap();
      await button(page, '6').tap();
      await page.getByRole('status').getByText('6 appears twice in row 1 (r1c2, r1c3).').waitFor();
      expect(await labelOf(page, 1)()).toBe('Row 1, column 2, 6, conflict');
      expect(
        await cell(page, 1)
          .locator('span')
          .evaluate((digit) => getComputedStyle(digit).textDecorationStyle),
      ).toBe('wavy');
      expect([await page.getByRole('heading', { level: 1 }).innerText(), await page.locator('img').count()]).toEqual([
        name,
        0,
      ]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      expect(await accessibilityFaults(page)).toEqual([]);
    },
  );
});
