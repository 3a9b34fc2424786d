import { expect, test } from 'vitest';
import { inBrowser, openTable, PHONE } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const BRENNA = { do: 'add', name: 'Brenna', wounds: WOUNDS, retirement: { luck: 11 } };
const SAVED = { do: 'saved', who: 'Brenna' };
const BATTLE = { do: 'encounter-start' };
const RETIRE = { do: 'retire', who: 'Brenna', die: 'd8' };

async function between(steps, browser?) {
  const table = await openTable({ steps: [BRENNA, ...steps], screen: 'sessions', browser });
  const session = () => table.withCampaign((campaign) => campaign.state.scene.session);
  return { ...table, gm: gmAt(table.page), session };
}

inBrowser('closing a session', () => {
  test.each([
    ['a Trauma check is due', [SAVED], 'The Trauma check has not been rolled for Brenna'],
    ['a battle is open', [BATTLE], 'A battle is still going on'],
    ['a parley is open', [{ ...BATTLE, kind: 'social' }], 'A parley is still going on'],
  ])('asks first if %s', async (_, steps, question) => {
    const { gm, session } = await between(steps);
    await gm.press('Close session 1');
    await shows(gm.dialog, question);
    await gm.press('Cancel');
    expect(session()).toBe(1);
    await gm.press('Close session 1');
    await gm.press('Close session 1', gm.dialog);
    await gm.button('Close session 2').waitFor();
    expect(session()).toBe(2);
  });

  test('asks nothing once all is settled', async () => {
    const { gm } = await between([
      SAVED,
      { do: 'trauma-check', dice: [20] },
      BATTLE,
      { do: 'encounter-end' },
    ]);
    await gm.press('Close session 1');
    await gm.button('Close session 2').waitFor();
  });

  test('asks about both at once, and drops the question if another screen closes the session', async () => {
    const { gm, session, withCampaign } = await between([SAVED, BATTLE], {
      viewport: PHONE,
      locale: 'it-IT',
    });
    await gm.press('Chiudi la sessione 1');
    await shows(gm.dialog, 'Una battaglia è ancora in corso', 'Manca la prova di Trauma per Brenna');
    await gm.accessible();
    withCampaign((campaign) => campaign.submit({ do: 'between-sessions' }));
    await gm.dialog.waitFor({ state: 'detached' });
    expect(session()).toBe(2);
  });
});

inBrowser('news from home', () => {
  test.each([
    ['is killed', [{ do: 'kill', who: 'Brenna' }]],
    ['dies of wounds', Array(2).fill({ do: 'hit', who: 'Brenna', trait: 'AST', hp: 200 })],
  ])('tells of someone retired who %s, until the players know', async (_, death) => {
    const { page, gm, status } = await between([RETIRE, ...death]);
    const news = page.getByRole('region', { name: 'News from home' });
    expect(status().Brenna).toMatchObject({ dead: true, retirement: { status: 'retired' } });
    await shows(news, 'Brenna has died in retirement');
    await gm.press(/^Reveal/, news);
    await gm.confirm();
    await shows(news, 'No news');
  });

  test('does not tell of someone who died adventuring', async () => {
    const { page } = await between([{ do: 'kill', who: 'Brenna' }]);
    await shows(page.getByRole('region', { name: 'News from home' }), 'No news');
  });
});
