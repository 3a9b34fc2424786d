import { expect, onTestFinished, test } from 'vitest';
import { inBrowser, startTable } from '../support/browser.ts';
import { serveSite } from '../support/file-server.mjs';
import { launchProfile } from '../support/launch.ts';
import { scratchFolder } from '../support/scratch.ts';
import { openSite } from '../support/site.ts';
import { shows } from '../web/gm.ts';
import { aim, closest, editEntry, startFight, vary } from './builder.ts';
import { labAt } from './page.ts';

const steps = [{ do: 'add', name: 'Ada', dcc: { hp: 1, level: 0 } }];

async function visit(profile, address) {
  const page = await (await launchProfile(profile)).newPage();
  await page.goto(address);
  return page;
}

/** Each gives the lab in a browser with a profile of its own, and the static site that links go to. */
const HOSTS = {
  async server() {
    const [{ address }, site, profile] = [await startTable({ steps }), await serveSite(), scratchFolder()];
    onTestFinished(site.stop);
    const lab = `${address}&screen=lab`;
    return { page: await visit(profile, lab), profile, lab, site };
  },
  async site() {
    const { page, profile, site } = await openSite({ steps, screen: 'lab' });
    return { page, profile, lab: page.url(), site };
  },
};

inBrowser('a designer', () => {
  test.each(Object.keys(HOSTS))(
    'builds a fight on the %s, tunes it, finds it again, and sends it',
    async (host) => {
      const { page, profile, lab, site } = await HOSTS[host]();
      await labAt(page).startFrom(/your own/);
      await startFight(page);
      // One blow kills either, so Ada dies in p / (1 + p) of fights: a fifth, if the foe hits a quarter of the time.
      await editEntry(page, 1, { percent: 50, typed: { 'Hit points': '100' } });
      await editEntry(page, 2, { typed: { 'Hit points': '100' } });
      await vary(page, '2. The foes: Damage', 'Chance', '10%, 25%, 50%');
      await aim(page, 20, 'Any of the party: Dead');
      await shows(labAt(page).answer, '25%', '20.0%');
      await closest(page).click();
      await labAt(page).saveAs('A fair duel');
      await page.context().close();

      const again = await visit(profile, lab);
      await labAt(again).startFrom(/^A fair duel$/);
      await shows(labAt(again).answer, '80.0%', '20.0%');
      const link = await labAt(again).copyLink({ site: site.address, secret: true });
      expect(link.startsWith(site.address)).toBe(true);

      const reader = await visit(scratchFolder(), link);
      await shows(labAt(reader).answer, 'A fair duel', '80.0%', '20.0%');
    },
    120_000,
  );
});
