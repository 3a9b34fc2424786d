import { expect, test } from 'vitest';
import { openTable, PARTY } from '../server/table.ts';
import { expectAccessible, inBrowser, openPage } from '../support/browser.ts';

const NAMES = ['Mara', 'Ivo', 'Odo the Bold', 'Brenna', 'Sefa', 'Jean-Luc D’Arcy', 'Tam', 'Wren'];
const hero = (name) => ({ ...PARTY[1], name, trauma: { will: 1, points: 8 }, retirement: { luck: 9 } });

/** How many cards end below the window, and the sizes in pixels of a name and of the smallest label. */
const measure = (page) =>
  page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const least = (selector) =>
      Math.min(...all(selector).map((each) => Number.parseFloat(getComputedStyle(each).fontSize)));
    const cutOff = all('.card').filter((card) => card.getBoundingClientRect().bottom > innerHeight).length;
    return { cutOff, name: least('.card h2'), label: least('.card .caps') };
  });

inBrowser('the table screen', () => {
  test('gives a small party long bars and its degrees on one line, and names in the window whoever dies', async () => {
    const { home, link, play } = await openTable({
      steps: NAMES.slice(0, 4).map(hero),
      faces: ({ sides }) => sides,
    });
    await play({ do: 'hit', who: 'Mara', trait: 'PHY', hp: 10 }, { do: 'treat', who: 'Mara' });
    const viewport = { width: 1280, height: 720 };
    const screen = await openPage(home + (await link('screen', null)).path, { viewport });
    const box = (selector) => screen.locator(selector).first().boundingBox();
    await expect.poll(async () => (await box('.meter')).width).toBeGreaterThan(80);
    const [label, figure] = [await box('.degree .caps'), await box('.degree .figure')];
    expect(figure.x).toBeGreaterThan(label.x + label.width - 1);

    await play({ do: 'kill', who: 'Ivo' });
    const fallen = await screen.getByRole('region', { name: 'Fallen' }).getByText('Ivo').boundingBox();
    expect(fallen.y + fallen.height).toBeLessThan(viewport.height);
    await expectAccessible(screen);
  });

  test('at 1280×720 shows eight hurt characters in large print, and whoever joins the battle late', async () => {
    const steps = [...NAMES.map(hero), PARTY[3], { do: 'encounter-start' }, { do: 'leave', who: 'Wren' }];
    const { home, link, play } = await openTable({ steps, faces: ({ sides }) => sides });
    await play({ do: 'turn-order', order: ['Wight', ...NAMES.slice(0, 7)] });
    const viewport = { width: 1280, height: 720 };
    const screen = await openPage(home + (await link('screen', null)).path, { viewport, locale: 'it-IT' });
    const order = () =>
      screen.getByRole('list', { name: 'Ordine dei turni' }).getByRole('listitem').allTextContents();
    await expect.poll(order, { timeout: 20_000 }).toEqual(NAMES.slice(0, 7));

    await play(...NAMES.map((who) => ({ do: 'hit', who, trait: 'PHY', hp: 22 })), {
      do: 'join',
      who: 'Wren',
      side: 'party',
    });
    await expect.poll(order, { timeout: 20_000 }).toEqual(NAMES);
    await expectAccessible(screen);
    const small = await measure(screen);
    expect(small.cutOff).toBe(0);
    expect(small.name).toBeGreaterThanOrEqual(24);
    expect(small.label).toBeGreaterThanOrEqual(14);

    await screen.setViewportSize({ width: 1920, height: 1080 });
    await expect
      .poll(async () => (await measure(screen)).name, { timeout: 20_000 })
      .toBeGreaterThanOrEqual(36);
    expect((await measure(screen)).cutOff).toBe(0);
  });
});
