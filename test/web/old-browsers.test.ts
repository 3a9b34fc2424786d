import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import config from '../../vite.config.ts';
import { inBrowser, openPage, startTable } from '../support/browser.ts';
import { gmAt, shows } from './gm.ts';

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = config.build.target.map((target) => {
  const [, name, version] = target.match(/^([a-z]+)(.+)$/);
  return [name === 'ios' ? 'safari_ios' : name, Number(version)];
});

const everywhere = ({ __compat: { support } }) =>
  OLDEST.every(([browser, version]) =>
    [support[browser]]
      .flat()
      .some(
        (each) =>
          !each.flags &&
          !each.prefix &&
          Number.parseFloat(String(each.version_added).replace('≤', '')) <= version,
      ),
  );

const lackedIn = (owner, feature, pathTo) => [
  ...(everywhere(feature) ? [] : [owner]),
  ...Object.entries(feature)
    .filter(([name, member]) => name !== '__compat' && member.__compat && !everywhere(member))
    .flatMap(([name]) => pathTo(name)),
];

/** The dotted name of every global, and every member of one, that MDN says one of the build's targets lacks. */
const MISSING = [
  ...Object.entries(api).flatMap(([owner, feature]) =>
    lackedIn(owner, feature, (name) =>
      owner === 'Window'
        ? name
        : name.endsWith('_static')
          ? `${owner}.${name.replace('_static', '')}`
          : `${owner}.prototype.${name}`,
    ),
  ),
  ...Object.entries(javascript.builtins).flatMap(([owner, feature]) =>
    lackedIn(owner, feature, (name) => [`${owner}.${name}`, `${owner}.prototype.${name}`]),
  ),
].map((name) => name.split('.'));

/** Runs in the page, before its own scripts. */
function remove(missing) {
  const holders = missing.map((path) => path.slice(0, -1).reduce((at, part) => at?.[part], globalThis));
  for (const [index, holder] of holders.entries())
    if (holder) Reflect.deleteProperty(holder, missing[index].at(-1));
}

inBrowser('without all that the oldest supported browsers lack', () => {
  test('a GM plays, visits every screen, and a player follows', async () => {
    const { address } = await startTable();
    const page = await openPage('about:blank');
    await page.context().addInitScript(remove, MISSING);
    await page.goto(address);
    const gone = await page.evaluate(() => [document.body.checkVisibility, Object.groupBy, [].values().map]);
    expect(gone).toEqual([undefined, undefined, undefined]);

    const gm = gmAt(page);
    for (const rulebook of [/^Wounds/, /^Trauma/, /^Retirement/]) await gm.tick(rulebook, page);
    await gm.press('Open an example party');
    await gm.press('Hit: Odo');
    await gm.fill('HP', '1d4');
    await gm.confirm();
    await shows(gm.result, 'Hit (Odo)');

    const screens = await page.evaluate(() =>
      [...document.querySelectorAll('nav a')].map((link) => link.textContent),
    );
    expect(screens).toContain('Odds lab');
    for (const screen of screens) {
      await gm.go(screen);
      await gm.main.getByRole('heading', { level: 1 }).waitFor();
      if (screen === 'Odds lab') await gm.main.locator('.lab-chart svg').first().waitFor();
    }
    await gm.go('Players');
    await gm.press('One for each character');
    const link = page.getByRole('listitem', { name: 'Odo' }).getByRole('link', { name: 'Open here' });
    await page.goto(await link.evaluate(({ href }) => href));
    await gm.card('Odo').waitFor();
  });
});
