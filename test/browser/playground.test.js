import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { useServer } from '../support/server.js';
import { bearer, SECRET, sign } from '../support/tokens.js';

const EXPECTED = {
  Validate: { validate: { valid: false, conflicts: [{ message: '9 appears twice in row 1 (r1c1, r1c8).' }, {}, {}] } },
  Save: { createPuzzle: { puzzle: { status: 'INCOMPLETE' } } },
  SetCell: { setCell: { valid: false, puzzle: { version: 1 } } },
  Import: { importPuzzles: { imported: 2 } },
  Generate: { generate: { rating: { score: expect.any(Number) } } },
  CheckAll: { checkPuzzles: { checked: expect.any(Number) } },
};

async function openTab(page, tab) {
  await page.getByRole('button', { name: tab, exact: true }).click();
  await page.getByRole('region', { name: 'Operation Editor' }).getByText(tab, { exact: true }).waitFor();
}

async function run(page, tab, field) {
  await openTab(page, tab);
  const answered = page.waitForResponse((response) => response.request().postDataJSON()?.operationName === tab);
  await page.getByRole('button', { name: 'Run operation' }).click();
  const answer = await (await answered).json();
  await page.getByRole('region', { name: 'Result Window' }).getByText(field).waitFor();
  return answer;
}

describeInBrowser('the playground', (open) => {
  const api = useServer();
  const tabs = Object.keys(EXPECTED);

  test.each([[tabs], [tabs.toReversed()]])('runs its tabs unedited, in the order %j', async (order) => {
    const page = await open(new URL('/', api.url).href);
    expect(page.url()).toBe(api.url);
    for (const tab of order) {
      const { data, errors } = await run(page, tab, Object.keys(EXPECTED[tab])[0]);
      expect({ data, errors }).toMatchObject({ data: EXPECTED[tab], errors: undefined });
    }
  });

  test('a subscription in one window shows a move made in another', async () => {
    const [watcher, player] = [await open(api.url), await open(api.url)];
    await openTab(watcher, 'Watch');
    await watcher.getByRole('button', { name: 'Run operation' }).click();
    const shown = () => watcher.getByRole('region', { name: 'Result Window' }).innerText();
    await expect.poll(shown).toMatch(/"version":\s0/);
    await run(player, 'SetCell', 'setCell');
    await expect.poll(shown).toMatch(/"version":\s1/);
  });

  test('shows the id that it filled in, and saves a new example when that one is deleted', async () => {
    const page = await open(api.url);
    const { id } = (await run(page, 'SetCell', 'setCell')).data.setCell.puzzle;
    await page.getByRole('region', { name: 'Variables and Headers' }).getByText(id).waitFor();
    await api.ask(`mutation { deletePuzzle(id: "${id}") { deletedId } }`);
    await page.reload();
    expect((await run(page, 'SetCell', 'setCell')).data.setCell.puzzle.id).not.toBe(id);
  });
});

describeInBrowser('the playground with authentication', (open) => {
  const api = useServer({ authJwtSecret: SECRET });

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
