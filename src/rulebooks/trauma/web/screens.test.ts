import { expect, test } from 'vitest';
import { inBrowser, openPage, openTable, PHONE } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

inBrowser('the book’s degrees and sources', () => {
  test('replace a stand-in row by row, reach play, and can be put back', async () => {
    const steps = [{ do: 'add', name: 'Ivo', trauma: { will: 0, points: 10 } }];
    const { page, withCampaign } = await openTable({ steps, screen: 'numbers' });
    const gm = gmAt(page);
    const settings = () => withCampaign((campaign) => campaign.state.scene.settings.trauma);
    const group = (name) => page.getByRole('group', { name, exact: true });

    await gm.fill('INT', -4, group('Degree 2'));
    await gm.tick('6', group('Degree 2').getByRole('group', { name: 'Flees on d6' }));
    await gm.press('Same in my book: Degree 1');
    expect(await page.getByRole('radio', { name: 'Links' }).count()).toBe(0);
    await gm.accessible();
    await gm.press('Save: Degree table');
    await gm.button('Back to the default: Degree table').waitFor();
    expect(settings().degrees.map(({ standIn }) => standIn)).toEqual([
      undefined,
      undefined,
      true,
      true,
      true,
    ]);

    await gm.fill('Trauma points', 'lots', group('Trauma sources 1'));
    await gm.press('Save: Trauma sources');
    await shows(page.getByRole('alert'), 'lots');
    await gm.fill('Trauma points', '1d4', group('Trauma sources 1'));
    await gm.press('Save: Trauma sources');
    await gm.button('Back to the default: Trauma sources').waitFor();
    await gm.press('Same in my book: A battle makes the day unsafe');
    await gm.button('Back to the default: A battle makes the day unsafe').waitFor();

    await gm.go('Party');
    await shows(gm.card('Ivo'), 'INT −4', 'flees on a d6 of 6');
    expect(await gm.card('Ivo').textContent()).not.toContain('stand-in');
    await gm.press('Trauma: Ivo');
    await page.getByRole('radio', { name: 'A skirmish 1d4', exact: true }).waitFor();
    await page.getByRole('radio', { name: /^A hard battle 3 ?stand-in$/ }).waitFor();
    await page.keyboard.press('Escape');

    await gm.go('Your book’s numbers');
    await gm.press('Back to the default: Degree table');
    await shows(group('Degree 2'), 'stand-in');
    expect(Object.keys(settings())).toEqual(['traumaSources', 'unsafeAfterBattle']);
  });
});

inBrowser('a battle', () => {
  test.each(['End the encounter', 'Call a truce'])(
    'gives its trauma to someone who fled: %s',
    async (end) => {
      const party = ['Mara', 'Ivo', 'Brenna', 'Odo'].map((name) => ({
        do: 'add',
        name,
        trauma: { will: 4 },
      }));
      const start = { do: 'encounter-start', sides: { party: ['Mara', 'Ivo', 'Brenna'] } };
      const fled = [
        { do: 'gain-trauma', who: 'Ivo', points: 2 },
        { do: 'flee', who: 'Ivo' },
        { do: 'leave', who: 'Ivo' },
      ];
      const { page, status } = await openTable({ steps: [...party, start, ...fled], screen: 'encounter' });
      const gm = gmAt(page);
      await gm.press(end);
      await shows(gm.dialog, 'Held trauma lands now: Ivo 2');
      await gm.pick(/A hard battle/);
      await gm.confirm();
      expect(Object.values(status()).map(({ trauma }) => trauma.points)).toEqual([3, 5, 3, 0]);
    },
  );
});

const friends = ['Mara', 'Ivo', 'Brenna', 'Odo'].map((name) => ({ do: 'add', name, trauma: { will: 4 } }));
const pointsOf = (status) => Object.values(status()).map(({ trauma }) => trauma.points);

inBrowser('the aftermath', () => {
  test('takes several sources, each for its own people, as one entry', async () => {
    const { page, status } = await openTable({
      steps: [...friends, { do: 'encounter-start' }],
      screen: 'encounter',
    });
    const gm = gmAt(page);
    const further = (number) => page.getByRole('group', { name: `Trauma ${number}` });
    await gm.press('End the encounter');
    await gm.pick(/A hard battle/);
    await gm.press('Trauma: add another');
    await further(2).getByLabel('Source').selectOption('a terrible sight');
    await shows(gm.dialog, 'Choose whom each one is for');
    await gm.tick('Ivo', further(2));
    await gm.tick('Odo', further(2));
    await gm.press('Trauma: add another');
    await gm.fill('Trauma points', 4, further(3));
    await gm.tick('Odo', further(3));
    await page.reload();
    await shows(gm.dialog, 'Trauma points 0 → 9');
    await gm.accessible();
    await gm.confirm();
    expect(pointsOf(status)).toEqual([3, 5, 3, 9]);
    await gm.press(/^Undo/, gm.result);
    await gm.button('End the encounter').waitFor();
    expect(pointsOf(status)).toEqual([0, 0, 0, 0]);
  });
});

inBrowser('a death', () => {
  test('gives the rest of the party a Rapport in one tap, and leaves those who have the other', async () => {
    const { page, status } = await openTable({ steps: friends });
    const gm = gmAt(page);
    const rapport = (name) => gm.dialog.getByRole('group', { name: `${name} Rapport` });
    await gm.press('Kill: Odo');
    await gm.confirm();
    await gm.press('Friends’ trauma: Odo');
    await gm.tick('Mara', rapport('High'));
    await gm.press('Whole party', rapport('Medium'));
    await gm.confirm();
    expect(pointsOf(status).slice(0, 3)).toEqual([12, 3, 3]);
  });

  test('offers the friends’ trauma on every device, once, through a reload, until it is undone', async () => {
    const { page, address, status, withCampaign } = await openTable({ steps: friends });
    const gm = gmAt(page);
    const phone = gmAt(await openPage(`${address}&screen=chronicle`, { viewport: PHONE }));
    const offer = 'Friends’ trauma: Odo';
    const rapport = (at, name) => at.dialog.getByRole('group', { name: `${name} Rapport` });
    await shows(phone.main, 'Odo');
    await gm.press('Kill: Odo');
    await gm.confirm();
    await phone.press(offer);
    await phone.tick('Brenna', rapport(phone, 'High'));
    await phone.accessible();

    await page.reload();
    await gm.press(offer);
    await gm.tick('Mara', rapport(gm, 'Medium'));
    await gm.tick('Ivo', rapport(gm, 'Medium'));
    await gm.tick('Mara', rapport(gm, 'High'));
    await gm.confirm();
    expect(pointsOf(status)).toEqual([12, 3, 0, 0]);
    await shows(phone.dialog, 'Nobody can take this step now');
    expect(await gm.button(offer).count()).toBe(0);

    withCampaign((campaign) => campaign.undo());
    await gm.button(offer).waitFor();
    expect(pointsOf(status)).toEqual([0, 0, 0, 0]);
    withCampaign((campaign) => campaign.undo());
    await gm.button(offer).waitFor({ state: 'detached' });
    withCampaign((campaign) => campaign.redo());
    await gm.press('Not now');
    await gm.button(offer).waitFor({ state: 'detached' });
  });
});

inBrowser('a mistake', () => {
  test('in the trauma given is mended with today’s count, which the card shows', async () => {
    const { page, status } = await openTable({
      steps: [
        { do: 'add', name: 'Ivo', trauma: { will: 4 } },
        { do: 'gain-trauma', who: 'Ivo', points: 10 },
      ],
    });
    const gm = gmAt(page);
    await shows(gm.card('Ivo'), '10 new trauma today: some of it will last');
    await gm.more('Ivo', 'Correct by hand');
    await gm.dialog.getByLabel('What to correct').selectOption('trauma.points');
    await gm.fill('Trauma points', 1);
    await gm.fill('Reason', 'misheard');
    await shows(gm.dialog, 'Also mend Trauma › New trauma today, 10 → 1');
    await gm.confirm();
    await shows(gm.card('Ivo'), '1 new trauma today');
    expect(status().Ivo.trauma).toMatchObject({ points: 1, today: 1 });
  });
});
