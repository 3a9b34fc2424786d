import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inBrowser, openTable, PHONE } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

const PEASANTS = readFileSync(new URL('fixtures/peasants.txt', import.meta.url), 'utf8');

/** What a Judge does beyond any GM. */
function judgeAt(page) {
  const gm = gmAt(page);
  return {
    ...gm,
    async chooseGame() {
      await gm.tick(/^Dungeon Crawl Classics/, page);
      expect(await page.getByRole('checkbox', { name: /^Retirement/ }).isChecked()).toBe(true);
      await gm.press('Start the campaign');
      await gm.button('Add a character').waitFor();
    },
    /** One tap, a number and Enter. */
    async damage(name, points) {
      await gm.press(`Damage: ${name}`);
      await gm.dialog.waitFor();
      await page.keyboard.type(`${points}\n`);
      await gm.dialog.waitFor({ state: 'detached' });
    },
    async addFoes(name, count, hitDice) {
      await gm.press('Add foes');
      await gm.fill('Name', name);
      await gm.fill('How many', count);
      await gm.fill('Maximum HP or hit dice', hitDice);
      expect(await gm.dialog.getByLabel('Luck', { exact: true }).count()).toBe(0);
      await gm.accessible();
      await gm.press('Confirm');
    },
    /** Gives everyone who is left their turn, and starts round `number`. */
    async playOnTo(number) {
      const next = gm.button(/^Next (turn|round)/);
      const now = () => page.locator('.turns').textContent();
      while (!(await now()).includes(`Round ${number}`)) {
        const before = await now();
        await next.click();
        await expect.poll(now).not.toBe(before);
      }
    },
  };
}

const stepsTaken = (withCampaign) =>
  withCampaign((campaign) => campaign.log().flatMap(({ steps }) => steps.map((step) => step.do)));

inBrowser('an evening of DCC', () => {
  test('a funnel of twenty imported peasants', async () => {
    const { page, status, withCampaign } = await openTable();
    const judge = judgeAt(page);
    await judge.chooseGame();
    await page.getByRole('link', { name: 'Import from a file' }).click();
    await judge.fill('Paste here, or drop files', PEASANTS, page);
    await judge.press('Preview');
    await judge.press('Import', judge.dialog);
    await judge.go('Party');
    await expect.poll(() => page.getByRole('article').count()).toBe(20);
    await shows(judge.card('Cooper'), 'HP 3 of 3', 'Level 0', /Str \d+Agi \d+Sta \d+Init/, 'Luck8');
    expect(await judge.card('Cooper').locator('.card-actions').textContent()).toBe('Damage');
    await judge.accessible();

    // A pit, before any battle.
    await judge.press('Damage: Baker');
    await judge.fill('Hit points', 2);
    for (const name of ['Cooper', 'Drover', 'Miller']) await judge.tick(name);
    await judge.confirm();
    await shows(judge.card('Cooper'), 'HP 1 of 3');
    await judge.button('Recover the body: Baker').waitFor();

    await judge.go('Encounter');
    await judge.press('Start the battle');
    await judge.tick('I roll my own', page);
    await judge.addFoes('Beastman', 3, '1d8');
    await judge.roll(['the hit dice', 3], ['the hit dice', 8], ['the hit dice', 5]);
    await page.getByRole('checkbox', { name: 'I roll my own' }).uncheck();
    await judge.press('Roll initiative');
    await judge.button('Roll initiative').waitFor({ state: 'detached' });
    for (const name of ['Farrier', 'Glover', 'Potter', 'Beastman']) await judge.damage(name, 3);
    await judge.damage('Ostler', 3);
    await judge.damage('Beastman 2', 6);
    await judge.accessible();
    await judge.playOnTo(2);
    for (const name of ['Beastman 2', 'Beastman 3']) await judge.damage(name, 5);

    await judge.tick('I roll my own', page);
    await judge.press('Recover the body: Glover');
    await judge.press('Confirm');
    await judge.roll(['lives on 16 or under', 16], ['the ability that suffers', 3]);
    await shows(judge.result, 'groggy', 'loses 1 Stamina for good; now 13');
    await judge.press('Recover the body: Potter');
    await judge.press('Confirm');
    await judge.roll(['lives on 10 or under', 11]);
    await judge.button('Recover the body: Potter').waitFor({ state: 'detached' });
    await judge.press('End the encounter');
    await judge.button('Start the battle').waitFor();

    await judge.go('Camp');
    await judge.press('End the day');
    await expect.poll(() => status().Glover.dcc).toMatchObject({ hp: 2, groggy: false, stamina: 13 });
    const dead = Object.entries(status()).flatMap(([name, { dead }]) => (dead ? name : []));
    expect(dead.join()).toBe('Baker,Drover,Farrier,Miller,Potter,Beastman,Beastman 2,Beastman 3');

    await judge.go('Party');
    await judge.more('Ostler', 'Level up');
    await judge.fill('Hit points', 6);
    await judge.tick('Cooper');
    await judge.confirm();
    await shows(judge.card('Ostler'), 'HP 8 of 10', 'Level 1');
    await shows(judge.card('Cooper'), 'Level 1');
    await judge.button(/^Not yet laid to rest \(4\)/).waitFor();
    await judge.button(/^The dead \(1\)/).waitFor();
    await judge.press('Remove the 3 dead NPCs');
    await judge.confirm();
    await judge.button(/^Dead NPCs/).waitFor({ state: 'detached' });
    expect(stepsTaken(withCampaign)).not.toContain('correct');
  }, 180_000);

  test('a level 2 party’s fight, from initiative to a retirement', async () => {
    const { page, status, withCampaign } = await openTable();
    const judge = judgeAt(page);
    await judge.chooseGame();
    for (const [name, hp, bonus] of [
      ['Mara', 15, 2],
      ['Ivo', 7, 0],
      ['Odo', 9, -1],
    ]) {
      await judge.press('Add a character');
      const sheet = {
        Name: name,
        'Maximum HP or hit dice': hp,
        Level: 2,
        'Initiative bonus': bonus,
        Luck: 11,
      };
      for (const [label, value] of Object.entries(sheet)) await judge.fill(label, value);
      await judge.confirm();
    }
    await judge.go('Encounter');
    await judge.press('Start the battle');
    await judge.tick('I roll my own', page);
    await judge.addFoes('Ghoul', 2, '2d6');
    await judge.roll(...[3, 4, 6, 5].map((face) => ['the hit dice', face]));
    await judge.press('Roll initiative');
    await judge.roll(...[10, 11, 3, 17].map((face) => [/initiative/i, face]));
    const order = page.getByRole('list', { name: 'Turn order' }).getByRole('heading');
    await expect.poll(() => order.allTextContents()).toEqual(['Ghoul', 'Ghoul 2', 'Mara', 'Ivo', 'Odo']);

    await judge.press('Next turn: Ghoul');
    await judge.damage('Ivo', 8);
    await shows(judge.card('Ivo'), 'rounds left: 2', 'Dies unless healed');
    await judge.damage('Ghoul', 7);
    await judge.playOnTo(2);
    await judge.damage('Odo', 12);
    await judge.playOnTo(3);
    await shows(judge.result, 'this is the last round to heal them');
    await shows(judge.card('Ivo'), /last round/i);
    await judge.accessible();

    await judge.press('Heal: Ivo');
    await judge.fill('Hit points', '1d8');
    await judge.fill('The scar that it leaves (optional)', 'a torn ear');
    await judge.press('Confirm');
    await judge.roll(['the hit points', 4]);
    await shows(judge.result, 'a lower Stamina modifier', 'Trauma 0 → 1', 'a new scar: a torn ear');
    expect(await judge.result.textContent()).not.toContain('the bleeding stops');
    await shows(judge.card('Ivo'), 'Trauma check due');
    await judge.damage('Ghoul 2', 11);

    await judge.press('End the encounter');
    await shows(judge.dialog, 'Odo is still bleeding out');
    await judge.button('Recover the body: Odo', judge.dialog).waitFor();
    await judge.press('Heal: Odo', judge.dialog);
    await judge.fill('Hit points', 1);
    await judge.press('Confirm');
    await shows(judge.dialog, 'The aftermath');
    await judge.confirm();

    await judge.go('Party');
    await shows(judge.card('Ivo'), 'HP 4 of 7', 'Stamina −1', 'a torn ear');
    await judge.card('Ivo').getByRole('img', { name: 'with a question mark' }).waitFor();
    await judge.accessible();
    await judge.go('Between sessions');
    await judge.press('Roll the Trauma check');
    await judge.roll(['retires on 1 or under', 1], ['retires on 1 or under', 2]);
    await judge.press('Write the record for Ivo');
    await judge.pick('d6');
    await judge.confirm();
    expect(status()).toMatchObject({
      Ivo: { dcc: { hp: 4, life: 'up' }, retirement: { status: 'retired', trauma: 1 } },
      Odo: { dcc: { hp: 1 }, retirement: { status: 'active', trauma: 1, questionMark: false } },
    });
    expect(stepsTaken(withCampaign)).not.toContain('correct');
  }, 180_000);
});

inBrowser('a retirement campaign', () => {
  const steps = ['Mara', 'Ivo', 'Odo'].map((name) => ({ do: 'add', name, retirement: { luck: 10 } }));

  test('gains hit points in one form, with one undo', async () => {
    const { page, status } = await openTable({ steps, browser: { viewport: PHONE } });
    const gm = gmAt(page);
    await gm.button('Goes down: Mara').waitFor();
    await gm.press('Fill them in');
    await gm.fill('Maximum HP: Mara', 15);
    await gm.fill('Level: Mara', 2);
    await page.reload();
    await gm.fill('Maximum HP: Ivo', 3);
    await gm.press('Confirm');
    expect(await gm.dialog.locator('input:invalid').count()).toBe(1);
    await gm.fill('Level: Ivo', 0);
    await gm.fill('Stamina: Mara', 13);
    await gm.accessible();
    await gm.confirm();
    expect(status()).toMatchObject({
      Mara: { dcc: { hp: 15, level: 2, stamina: 13 } },
      Ivo: { dcc: { hp: 3, level: 0 } },
    });
    expect(status().Odo.dcc).toBeUndefined();
    await gm.button('Damage: Mara').waitFor();
    await gm.button('Goes down: Odo').waitFor();
    await gm.press(/^Undo/, gm.result);
    await expect.poll(() => Object.values(status()).some(({ dcc }) => dcc)).toBe(false);
  });

  test('is not asked again once the Judge has declined', async () => {
    const { page } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.press('No, thanks');
    await page.reload();
    await gm.card('Mara').waitFor();
    expect(await gm.button('Fill them in').count()).toBe(0);
  });
});
