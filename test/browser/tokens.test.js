import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';
import { bearer, SECRET, sign } from '../support/tokens.js';

describeInBrowser('with authentication', (open) => {
  const api = useServer({ authJwtSecret: SECRET });

  test('the game asks for a token, and shares a puzzle by its address', async () => {
    const owner = await open(new URL('/play', api.url).href);
    for (const [prompt, token] of [
      ['paste your token', 'not.a.token'],
      ['was refused', await sign({ sub: 'a' })],
    ]) {
      await owner.getByLabel(prompt).fill(token);
      await owner.getByRole('button', { name: 'Sign in' }).click();
    }
    await owner.getByText('None yet').waitFor();
    await owner.getByRole('button', { name: 'Easy' }).click();
    await owner.getByRole('grid').waitFor();

    const guest = await open(owner.url());
    await guest.getByText('There is no puzzle with the id').waitFor();
    await owner.getByRole('combobox').selectOption('LINK_VIEW');
    await expect.poll(() => owner.getByRole('combobox').inputValue()).toBe('LINK_VIEW');
    await guest.reload();
    await guest.getByText('shared for looking only').waitFor();
    await owner.getByRole('combobox').selectOption('PRIVATE');
    await guest.getByText('no longer shared').waitFor();
  });

  test('the playground sends the token of its Headers tab, on its socket too', async () => {
    const page = await open(api.url);
    await page.getByRole('button', { name: 'Watch', exact: true }).click();
    await page.getByRole('region', { name: 'Operation Editor' }).getByText('puzzleChanged').waitFor();
    const tools = page.getByRole('region', { name: 'Variables and Headers' });
    await tools.getByText('Headers', { exact: true }).click();
    await tools.locator('.view-lines:visible').click();
    await page.keyboard.insertText(JSON.stringify(bearer(await sign({ sub: 'a' }))));
    await page.getByRole('button', { name: 'Run operation' }).click();
    await expect.poll(() => page.getByRole('region', { name: 'Result Window' }).innerText()).toMatch(/"version":\s0/);
  });
});
