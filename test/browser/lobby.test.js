import { expect, test } from 'vitest';
import { put, PUZZLE, SOLUTION } from '../support/boards.js';
import { describeInBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

describeInBrowser('the lobby', (open) => {
  const api = useServer();
  const lobby = () => new URL('/play', api.url).href;

  test('says what is wrong with a pasted board, and plays a valid one to its end', async () => {
    const page = await open(lobby());
    const paste = async (text) => {
      await page.getByRole('textbox').fill(text);
      await button(page, 'Play this board').click();
    };
    await paste(PUZZLE.slice(1));
    await page.getByText('The board has 80 cells').waitFor();
    await paste(put(SOLUTION, 1, 0));
    await page.getByRole('grid').waitFor();
    for (const key of ['1', 'ArrowRight', '5']) await page.keyboard.press(key);
    await expect.poll(() => page.getByRole('status').innerText()).toContain('Solved');
  });
});
