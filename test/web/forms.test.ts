import { expect, test } from 'vitest';
import { send } from '../server/client.mjs';
import { inBrowser, openPage, openTable, PHONE, startTable } from '../support/browser.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const PARTY = [
  { do: 'campaign', title: 'The Red Ford' },
  ...['Mara', 'Ivo', 'Odo'].map((name) => ({ do: 'add', name, wounds: WOUNDS, trauma: { will: 2 } })),
];
const BATTLE = [...PARTY, { do: 'encounter-start' }];
const STEPS = '**/api/campaigns/*/steps?*';
const LOOKUPS = '**/api/campaigns/*/steps/lookup?*';

async function seat(options = {}) {
  const table = await openTable({ steps: PARTY, ...options });
  const { page, withCampaign } = table;
  const gm = gmAt(page);
  return {
    ...table,
    gm,
    elsewhere: (step) => withCampaign((campaign) => campaign.submit(step)),
    notes: () => withCampaign((campaign) => campaign.character('Mara').notes),
    taken: (name) => withCampaign((campaign) => campaign.log({})).filter(({ steps }) => steps[0].do === name),
    typed: (label) => page.getByLabel(label, { exact: true }).inputValue(),
    /** The next step arrives, but nothing is heard of it until the function that is returned is called. */
    async loseAnswer() {
      await page.route(STEPS, (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await page.route(LOOKUPS, (route) => route.abort());
      return () => page.unroute(LOOKUPS);
    },
    async hit(hp) {
      await gm.press('Hit: Mara');
      await gm.fill('HP', hp);
      await gm.press('Confirm');
    },
  };
}

inBrowser('after a lost answer', () => {
  test('a form that is restored by a reload finds out by itself that its step landed', async () => {
    const { page, gm, hit, loseAnswer, taken } = await seat();
    const mend = await loseAnswer();
    await hit(4);
    await shows(gm.dialog, 'not answering');
    const asked = page.waitForEvent('requestfailed', (request) => request.url().includes('lookup'));
    await page.reload();
    await asked;
    await mend();
    await gm.dialog.waitFor({ state: 'detached' });
    expect(taken('hit')).toHaveLength(1);
  });

  test('Next turn finds out by itself that it landed, and the next press starts the turn that it names', async () => {
    const { gm, loseAnswer, taken } = await seat({ steps: BATTLE, screen: 'encounter' });
    const mend = await loseAnswer();
    await gm.press('Next turn: Mara');
    await gm.button('Next turn: Ivo').waitFor();
    await shows(gm.result, 'not answering');
    await mend();
    await shows(gm.result, 'Start a turn (Mara)');
    expect(taken('turn-start')).toHaveLength(1);
    await gm.press('Next turn: Ivo');
    await shows(gm.result, 'Start a turn (Ivo)');
  });

  test('an identical hit in a new form lands', async () => {
    const { page, gm, hit, loseAnswer, status } = await seat();
    await loseAnswer();
    await hit(4);
    await shows(gm.dialog, 'not answering');
    await page.keyboard.press('Escape');
    await gm.press('Discard');
    await gm.card('Mara').getByRole('img', { name: 'PHY: 4 of 40' }).waitFor();
    await hit(4);
    await gm.dialog.waitFor({ state: 'detached' });
    expect(status().Mara.wounds.PHY.marked).toBe(8);
  });

  test('an edit is kept, and can take the place of the step that had gone through', async () => {
    const { gm, hit, loseAnswer, status, typed } = await seat();
    const mend = await loseAnswer();
    await hit(4);
    await shows(gm.dialog, 'not answering');
    await gm.fill('HP', 5);
    await mend();
    await shows(gm.dialog, 'went through before your last edit');
    expect([await typed('HP'), status().Mara.wounds.PHY.marked]).toEqual(['5', 4]);
    await gm.press('Undo that');
    await shows(gm.dialog, '0/40');
    await gm.confirm();
    expect(status().Mara.wounds.PHY.marked).toBe(5);
  });
});

inBrowser('with a second device', () => {
  test('Notes shows what the other saved, through a reload, and the GM decides', async () => {
    const { page, gm, elsewhere, notes, typed } = await seat();
    const write = async (mine, theirs) => {
      await gm.more('Mara', 'Notes');
      await gm.fill('Notes', mine);
      elsewhere({ do: 'note', who: 'Mara', notes: theirs });
      await page.reload();
      await gm.press('Confirm');
      await shows(gm.dialog.getByRole('alert'), theirs);
      expect([await typed('Notes'), notes()]).toEqual([mine, theirs]);
    };
    await write('is the traitor', 'owes the guild');
    await gm.accessible();
    await gm.press('Keep what is saved, discard mine');
    await write('is the heir', 'has paid');
    await gm.press('Confirm mine anyway');
    await expect.poll(notes).toBe('is the heir');
  });

  test('Notes puts both texts in the box, and saves them once they are edited', async () => {
    const { gm, elsewhere, notes, typed } = await seat({
      steps: [...PARTY, { do: 'note', who: 'Mara', notes: 'a smith' }],
    });
    await gm.more('Mara', 'Notes');
    await gm.fill('Notes', 'a smith\nis the heir');
    elsewhere({ do: 'note', who: 'Mara', notes: 'a smith\nowes the guild' });
    await gm.press('Confirm');
    await gm.press('Keep both texts');
    expect([await typed('Notes'), notes()]).toEqual([
      'a smith\nowes the guild\nis the heir',
      'a smith\nowes the guild',
    ]);
    await gm.confirm();
    expect(notes()).toBe('a smith\nowes the guild\nis the heir');
  });

  test('a campaign that the other archives says so, and is brought back', async () => {
    const { page, gm, address } = await seat();
    const other = gmAt(await openPage(`${address}&screen=campaigns`));
    await other.press('Archive: The Red Ford');
    await shows(page.getByRole('alert'), 'This campaign is archived');
    await gm.accessible();
    await gm.press('Bring back');
    await page.getByRole('alert').waitFor({ state: 'detached' });
  });

  test('a book table keeps the changes that both made to different rows', async () => {
    const { page, gm, address, withCampaign } = await seat({ screen: 'numbers' });
    const phone = await openPage(`${address}&screen=numbers`);
    const type = async (on, row, points) => {
      await gmAt(on).pick('Trauma', on);
      await gmAt(on).fill(
        'Trauma points',
        points,
        on.getByRole('group', { name: `Trauma sources ${row}`, exact: true }),
      );
    };
    const points = () =>
      withCampaign((campaign) =>
        campaign.state.scene.settings.trauma.traumaSources.slice(0, 2).map((each) => each.points),
      );
    await type(page, 1, '1d4');
    await type(phone, 2, '1d8');
    await gmAt(phone).press('Save: Trauma sources');
    await gmAt(phone).button('Back to the default: Trauma sources').waitFor();
    await gm.press('Save: Trauma sources');
    await shows(page.getByRole('alert'), '1d8');
    expect(points()[1]).toBe('1d8');
    await gm.press('Keep both changes');
    await expect.poll(points).toEqual(['1d4', '1d8']);
  });

  test('Turn order is held back by another order, and not by a turn', async () => {
    const { gm, elsewhere, taken } = await seat({ steps: BATTLE, screen: 'encounter' });
    await gm.press('Turn order');
    await gm.fill('Initiative of Odo', 9);
    elsewhere({ do: 'turn-start', who: 'Mara' });
    await gm.confirm();
    await gm.press('Turn order');
    await gm.fill('Initiative of Mara', 20);
    elsewhere({ do: 'turn-order', order: ['Ivo', 'Odo', 'Mara'] });
    await gm.press('Confirm');
    await shows(gm.dialog.getByRole('alert'), /Ivo.*Odo.*Mara/);
    expect(taken('turn-order')).toHaveLength(2);
  });

  test('a roll stays where it began, until the other takes it over', async () => {
    const { gm, address, status } = await seat();
    const phone = gmAt(await openPage(address, { viewport: PHONE }));
    await phone.press('Hit: Mara');
    await phone.tick('I roll my own');
    await phone.fill('HP', '2d4');
    await phone.press('Confirm');
    await phone.press('3', phone.dialog);

    await shows(gm.main, 'Another screen is rolling for “Hit (Mara)”');
    await gm.more('Mara', 'Notes');
    await gm.fill('Notes', 'bleeds');
    await gm.confirm();
    await gm.press('Roll here instead');
    await shows(gm.dialog, 'Rolled so far: 3');
    await phone.dialog.waitFor({ state: 'detached' });
    await gm.press('2', gm.dialog);
    await phone.card('Mara').getByRole('img', { name: 'PHY: 5 of 40' }).waitFor();
    expect([await phone.dialog.count(), status().Mara.wounds.PHY.marked]).toEqual([0, 5]);
  });

  test('a duplicated tab is not asked for the other’s dice', async () => {
    const { page, gm, hit } = await seat();
    await gm.press('Hit: Mara');
    await gm.tick('I roll my own');
    await gm.fill('HP', 1);
    await gm.confirm();
    // A window that a page opens starts with a copy of its session, as a duplicated tab does.
    const [copy] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void open(location.href)),
    ]);
    await hit('2d4');
    await shows(gmAt(copy).main, 'Another screen is rolling for “Hit (Mara)”');
  });
});

inBrowser('an address', () => {
  test('that names a character and no campaign opens that character', async () => {
    const { page } = await seat({ screen: 'character&who=2' });
    await page.waitForURL(/campaign=/);
    expect(page.url()).toContain('who=2');
  });
});

inBrowser('a dialog', () => {
  test('asks before Escape, Back or × drops typed text', async () => {
    const { page, gm, typed } = await seat();
    await gm.more('Mara', 'Notes');
    await gm.fill('Notes', 'is the traitor');
    for (const close of [() => page.keyboard.press('Escape'), () => page.goBack(), () => gm.press('Close')]) {
      await close();
      await gm.press('Keep editing');
      expect(await typed('Notes')).toBe('is the traitor');
    }
    for (let press = 0; press < 5; press++) await page.keyboard.press('Escape');
    await page.reload();
    expect(await typed('Notes')).toBe('is the traitor');
    await gm.press('Close');
    await gm.press('Discard');
    await gm.dialog.waitFor({ state: 'detached' });
  });

  test('is closed by Back, which stays on its screen, and leaves no idle step in the history', async () => {
    const { page, gm } = await seat({ screen: 'chronicle' });
    await gm.go('Party');
    await gm.more('Mara', 'Notes');
    await page.goBack();
    await gm.dialog.waitFor({ state: 'detached' });
    expect(await page.title()).toBe('The Red Ford · The party · scarbook');
    await page.goBack();
    await expect.poll(() => page.title()).toMatch(/chronicle/i);
  });

  test('selects what is filled in already, so that typing replaces it', async () => {
    const { page, gm, status } = await seat();
    for (const [step, keys] of [
      ['Copy', '5'],
      ['Rename', 'Oddone'],
    ]) {
      await gm.more('Odo', step);
      await page.keyboard.type(keys);
      await gm.confirm();
    }
    expect(Object.keys(status())).toHaveLength(8);
    expect(status()).toHaveProperty('Oddone');
  });
});

inBrowser('the GM’s phone, once its link is revoked,', () => {
  test('goes blank and keeps no draft', async () => {
    const { port, key } = await startTable({ steps: [...PARTY, { do: 'add', name: 'Wight', npc: true }] });
    const home = `http://127.0.0.1:${port}`;
    const { opened } = (await send(`${home}/api/campaigns`, { key })).json;
    const link = (method) => send(`${home}/api/campaigns/${opened}/sharing/gm-phone`, { key, method });
    const page = await openPage(home + (await link('PUT')).json.gmPhone, { viewport: PHONE });
    const phone = gmAt(page);
    await phone.more('Wight', 'Notes');
    await phone.fill('Notes', 'is the abbot');
    await link('DELETE');
    await shows(phone.main, 'The table is closed');
    const left = await page.evaluate(() =>
      JSON.stringify([document.documentElement.outerHTML, sessionStorage, localStorage]),
    );
    expect(left).not.toMatch(/Wight|abbot|Red Ford/);
    await page.reload();
    await shows(phone.main, 'For a phone');
  });
});
