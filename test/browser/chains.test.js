import { expect, test } from 'vitest';
import { CHAINED, GROUPED, PUZZLE } from '../support/boards.js';
import { accessibilityFaults, describeInBrowser } from '../support/browser.js';
import { button, cell, press } from '../support/game-page.js';
import { useServer } from '../support/server.js';

const LINKS = 'hint { steps { links { places from { ...end } to { ...end } } } }'.replaceAll(
  '...end',
  'cell { row column name } value',
);

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

describeInBrowser('a hint on the grid', (open) => {
  const api = useServer({ shared: true });
  async function openHint(id, options) {
    const page = await open(new URL(`/play?puzzle=${id}`, api.url).href, options);
    await cell(page, 0).waitFor();
    await press(page, 'h');
    await page.getByRole('region', { name: 'Hint' }).waitFor();
    return page;
  }

  test('shades the cells of its unit', async () => {
    const page = await openHint(await api.create(PUZZLE));
    const shaded = await page
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.flatMap((each, at) => (each.matches('.in-unit') ? at : [])));
    expect(shaded).toEqual([0, 1, 2, 9, 10, 11, 18, 19, 20]);
    expect(await page.getByRole('group', { name: 'Chain' }).count()).toBe(0);
  });

  test('rings and names every cell of a group, and a long name leaves the panel its size', async () => {
    const page = await openHint(await api.create(GROUPED));
    const panel = page.getByRole('region', { name: 'Hint' });
    const box = await panel.boundingBox();
    for (let step = 0; step < 5; step++) await button(page, 'Next step').click();
    await press(page, 'End');
    await panel.getByText('r2c5 and r2c6 are not 2, so r1c5 is 2.').waitFor();
    const arrow = page.locator('.chain g').last();
    const counts = ['circle.ruled-out', 'circle.placed', '.group'].map((part) => arrow.locator(part).count());
    expect(await Promise.all(counts)).toEqual([2, 1, 1]);
    expect(await panel.boundingBox()).toEqual(box);
  });

  test('says so while it is slow to come', async () => {
    const page = await open(new URL(`/play?puzzle=${await api.create(PUZZLE)}`, api.url).href);
    await cell(page, 0).waitFor();
    const notice = page.getByText('Looking for a hint…');
    await page.route('**/graphql', async (route) => {
      if (route.request().postData()?.includes('query Help')) await notice.waitFor();
      await route.continue();
    });
    await press(page, 'h');
    await page.getByRole('region', { name: 'Hint' }).waitFor();
    expect(await notice.count()).toBe(0);
  });

  test('draws and words a chain one link at a time, between its candidates, at any width', async () => {
    const id = await api.create(CHAINED);
    const [{ links }] = (await api.get(id, LINKS)).hint.steps;
    const page = await openHint(id);
    const arrows = page.locator('.chain g');
    async function expectLink(at) {
      const { from, to, places } = links[at];
      const words = page.getByRole('group', { name: 'Chain' }).locator('[aria-live]');
      await expect
        .poll(() => words.textContent())
        .toContain(`Link ${at + 1} of ${links.length} ${at === 0 ? 'If ' : ''}`);
      expect(await words.textContent()).toContain(`${from.cell.name} is ${places ? 'not ' : ''}${from.value},`);
      expect(await words.textContent()).toContain(`${to.cell.name} is ${places ? '' : 'not '}${to.value}.`);
      expect(await arrows.count()).toBe(at + 1);
      for (const [nth, end] of [from, to].entries()) {
        const note = cell(page, end.cell.row * 9 + end.cell.column).locator(`[data-digit="${end.value}"]`);
        const [x, y] = centreOf(await note.boundingBox());
        const [circleX, circleY] = centreOf(await arrows.last().locator('circle').nth(nth).boundingBox());
        expect(Math.hypot(x - circleX, y - circleY)).toBeLessThan(1.5);
      }
    }

    await expectLink(0);
    await press(page, 'ArrowLeft', 'ArrowRight');
    await expectLink(1);
    await button(page, 'Next link').click();
    await expectLink(2);
    await page.setViewportSize({ width: 375, height: 667 });
    await press(page, 'End', 'ArrowRight');
    await expectLink(links.length - 1);
    await button(page, 'Previous link').click();
    await expectLink(links.length - 2);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, 'Next step').click();
    await button(page, 'Back').click();
    await expectLink(0);
    await press(page, 'Escape');
    await expect.poll(() => arrows.count()).toBe(0);
  });
});
