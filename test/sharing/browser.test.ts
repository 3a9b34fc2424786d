import { expect, test } from 'vitest';
import { LAN, PARTY } from '../server/table.ts';
import { button, expectAccessible, inBrowser, openPage, openTable, PHONE, seen } from '../support/browser.ts';
import { setHidden } from './pages.ts';

const ON_A_PHONE = { viewport: PHONE, hasTouch: true };

const atThePlayersScreen = (options = {}) =>
  openTable({ steps: PARTY, screen: 'players', addresses: () => [LAN], ...options });

/** What a browser does to a page when its phone is locked or woken. */
async function setAsleep(page, asleep) {
  await page.context().setOffline(asleep);
  await page.evaluate(setHidden, asleep);
}

/** The addresses under the QR codes that are showing. It closes them. */
async function scan(gm) {
  await gm
    .getByRole('img', { name: /QR code for/ })
    .first()
    .waitFor();
  await expectAccessible(gm);
  const links = await gm
    .getByRole('dialog')
    .getByRole('textbox')
    .evaluateAll((all) => all.map(({ value }) => value));
  await button(gm, 'Close').click();
  return links;
}

inBrowser('sharing', () => {
  test('a GM and two phones go through a battle with a secret, a sleep and a restart', async () => {
    const { page: gm, address, withCampaign, stop, start } = await atThePlayersScreen();
    const play = (...steps) => withCampaign((campaign) => steps.map((step) => campaign.submit(step)));
    const rowOf = (name) => gm.getByRole('listitem', { name });

    await button(gm, 'Turn sharing on').click();
    await button(gm, 'One for each character').click();
    await rowOf('Ivo').waitFor();
    await button(gm, 'Show the codes').click();
    const links = await scan(gm);
    expect(links.map((link) => new URL(link).hostname)).toEqual([LAN, LAN]);
    const mara = await openPage(links[0], ON_A_PHONE);
    const ivo = await openPage(links[1], { ...ON_A_PHONE, locale: 'it-IT', colorScheme: 'dark' });
    await seen(mara, 'Nothing hinders you');
    await rowOf('Ivo').getByText('Connected', { exact: true }).waitFor();

    play(
      { do: 'encounter-start', terror: [{ side: 'foes', source: 'drowned bell', value: 12, known: false }] },
      { do: 'turn-order', order: ['Wight', 'Mara', 'Ivo'] },
      { do: 'hit', who: 'Wight', trait: 'PHY', hp: 3 },
    );
    const battle = await openPage(`${address}&screen=encounter`);
    const nextTurn = (name) => battle.getByRole('button', { name: `Next turn: ${name}` }).press('Enter');
    await nextTurn('Wight');
    await nextTurn('Mara');
    await Promise.all([seen(mara, 'Your turn, Mara'), seen(ivo, 'Tocca a Mara')]);
    for (const phone of [mara, ivo]) expect(await phone.content()).not.toMatch(/wight|drowned/i);
    await expectAccessible(gm);

    await button(gm, 'Reveal: Drowned bell').click();
    await seen(mara, /Terror 12.*drowned bell/);
    await button(gm, 'Reveal: Wight').click();
    await ivo.getByRole('region', { name: 'Incontri' }).getByText('Wight').waitFor();

    await setAsleep(ivo, true);
    await rowOf('Ivo').getByText('Not connected').waitFor();
    await nextTurn('Ivo');
    await seen(mara.locator('.next-roll'), /TN to social/);
    await stop();
    await seen(mara, 'No word from the GM’s computer');
    play({ do: 'encounter-end' }, { do: 'saved', who: 'Ivo', scar: 'a split lip' });
    await start();
    await seen(mara, 'The battle ends');
    expect(await mara.getByRole('alert').count()).toBe(0);
    expect(await ivo.content()).not.toContain('a split lip');
    await setAsleep(ivo, false);
    await seen(ivo.getByRole('article', { name: 'Ivo' }), 'a split lip');
    await Promise.all([expectAccessible(mara), expectAccessible(ivo)]);

    await button(rowOf('Mara'), 'Revoke').click();
    await button(gm.getByRole('dialog'), 'Revoke').click();
    await seen(mara, 'This link has been revoked');
    expect(await mara.content()).not.toContain('Mara');
    // Nor does the sheet come back when the server, which refused it, goes away.
    await stop();
    await mara.waitForEvent('requestfailed');
    await seen(mara, 'This link has been revoked');
    expect(await mara.content()).not.toContain('Mara');
    expect(await mara.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test('the GM’s phone catches up after a sleep and a restart, and a step whose answer was lost counts once', async () => {
    const { page: gm, withCampaign, stop, start } = await atThePlayersScreen({ share: true });
    await button(gm.getByRole('region', { name: 'Your own phone' }), 'QR code').click();
    const [link] = await scan(gm);
    const phone = await openPage(`${link}&screen=players`, ON_A_PHONE);
    await button(phone, 'Reveal: Wight').waitFor();
    await expectAccessible(phone);

    // The step arrives, but the phone hears nothing more: neither the answer nor the stream.
    await setAsleep(phone, true);
    await phone.context().setOffline(false);
    await phone.evaluate(() => {
      const { fetch } = window;
      window.losing = true;
      window.fetch = (url, init) =>
        fetch(url, init).then((answer) =>
          window.losing && url.includes('/steps') ? Promise.reject(new TypeError('lost')) : answer,
        );
    });
    await button(phone, 'Reveal: Wight').click();
    await seen(phone, 'scarbook is not answering');
    await stop();
    withCampaign((campaign) =>
      ['A', 'B', 'C', 'D', 'E'].map((name) => campaign.submit({ do: 'add', name, npc: true })),
    );
    await start();

    await phone.evaluate(() => (window.losing = false));
    await button(phone, 'Reveal: Wight').click();
    await button(phone, 'Reveal: E').waitFor();
    const steps = withCampaign((campaign) =>
      campaign.log({ after: PARTY.length }).map(({ steps }) => steps[0].do),
    );
    expect(steps).toEqual(['reveal', 'add', 'add', 'add', 'add', 'add']);
  });

  test('a link takes several characters, and the table screen works with sharing off', async () => {
    const more = ['Odo', 'Sefa', '<i>Tam</i>'].map((name) => ({ ...PARTY[1], name }));
    const { page: gm } = await atThePlayersScreen({ steps: [...PARTY, ...more] });
    const opened = async (name) => {
      const link = gm.getByRole('listitem', { name }).getByRole('link', { name: 'Open here' });
      const page = await openPage(await link.evaluate(({ href }) => href));
      await page.getByRole('article').first().waitFor();
      return page;
    };
    const names = (page) => page.getByRole('article').getByRole('heading', { level: 2 }).allTextContents();

    await button(gm, 'Link for a player').click();
    await gm.getByLabel('Player’s name').fill('Ada');
    for (const name of ['Odo', '<i>Tam</i>']) await gm.getByRole('checkbox', { name }).check();
    await expectAccessible(gm);
    await button(gm, 'Save the link').click();
    expect(await names(await opened('Ada'))).toEqual(['Odo', '<i>Tam</i>']);

    await button(gm, 'Table screen').click();
    const screen = await opened('Table screen');
    expect(await names(screen)).toEqual(['Mara', 'Ivo', 'Odo', 'Sefa', '<i>Tam</i>']);
    await expectAccessible(screen);
  });
});
