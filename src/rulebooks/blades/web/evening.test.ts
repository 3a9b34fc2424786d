import { expect, test } from 'vitest';
import { LAN } from '../../../../test/server/table.ts';
import { firstPlayersPage, inBrowser, openTable, PHONE } from '../../../../test/support/browser.ts';
import { gmAt, shows } from '../../../../test/web/gm.ts';

inBrowser('an evening of Blades in the Dark', () => {
  test('from the first screen, through a score and a trauma, to downtime', async () => {
    const { page, status } = await openTable();
    const gm = gmAt(page);
    const card = gm.card('Vesper');
    const throws = async (purpose, ...faces) => {
      for (const face of faces) {
        await shows(page.locator('.die-needed'), purpose);
        await gm.press(String(face), gm.dialog);
      }
    };
    await gm.start('Blades in the Dark', 'The Lamplighters');
    for (const [label, value] of Object.entries({ Name: 'Vesper', Insight: 1, Prowess: 2, Resolve: 1 }))
      await gm.fill(label, value);
    await gm.accessible();
    await gm.confirm();
    await shows(card, 'Prowess2 of 4', 'Stress0 of 9');
    expect(await card.textContent()).not.toMatch(/Harm 1|Healing|Trauma/);

    await gm.press('Push: Vesper');
    await gm.fill('Benefits', 3);
    await gm.confirm();
    await gm.tick('I roll my own', page);
    await gm.press('Harm: Vesper');
    await gm.fill('Level', 4);
    await gm.fill('What it is', 'Shot in the side');
    await gm.pick('Prowess');
    await gm.fill('Armour boxes to mark', 1);
    await gm.press('Confirm');
    await throws('the resistance roll', 3, 1);
    await shows(gm.dialog, 'suffers a trauma. Which one?');
    await page.reload();
    await gm.press('Reckless', gm.dialog);
    await shows(card, 'TraumaReckless', 'Harm 2Shot in the side', 'Stress0 of 9', 'Out of the scene');
    await gm.accessible();
    await gm.press('Come back: Vesper');
    await gm.confirm();
    await gm.button('Come back: Vesper').waitFor({ state: 'detached' });

    await gm.press('Harm: Vesper');
    await gm.fill('Level', 4);
    await gm.confirm();
    await shows(gm.result, 'dies of level 4 harm');
    await gm.press(/^Undo/, gm.result);
    await shows(card, 'Harm 2Shot in the side');

    await gm.go('Between sessions');
    await shows(gm.main, 'Vesper has level 2 harm');
    await gm.press(/^Recover/, gm.main);
    await gm.fill('The healer’s dice', 2);
    await gm.press('Confirm');
    await throws('the recovery roll', 6, 6);
    await shows(gm.main, 'Vesper has level 1 harm');

    await gm.go('Party');
    await shows(card, 'Harm 1Shot in the side', 'Healing1 of 4');
    await gm.more('Vesper', 'Indulge a vice');
    await gm.press('Confirm');
    await throws('the vice roll', 4);
    await gm.press('Vanishing for weeks', gm.dialog);
    await gm.button(/^Gone from the crew/).waitFor();
    await gm.go('Between sessions');
    await gm.press('Come back: Vesper', gm.main);
    await gm.confirm();
    await expect
      .poll(() => status().Vesper.blades)
      .toMatchObject({ harmLevel: 0, traumas: 1, missing: false });
    await gm.go('Your book’s numbers');
    await shows(gm.main, 'developed and authored by John Harper');
  }, 180_000);

  test('the example crew, in Italian on a phone', async () => {
    const { page } = await openTable({ browser: { viewport: PHONE, locale: 'it-IT' } });
    const gm = gmAt(page);
    await gm.tick(/^Blades in the Dark/, page);
    await gm.press('Apri un gruppo di esempio');
    await shows(gm.card('Mara'), 'Danno 2Costole incrinate', 'Guarigione2 su 4');
    await shows(gm.card('Ivo'), 'TraumiTormentato');
    await shows(gm.card('La ronda di notte'), 'Allarme 2/6');
    await gm.accessible();
  });

  test.skipIf(process.env.SCARBOOK_HOST === 'site')('a player sees their harm, with links on', async () => {
    const blades = { insight: 1, prowess: 2, resolve: 1 };
    const steps = [
      { do: 'settings', links: { savedFromDeath: true, traumaFromWounds: true, doubtFromBreakdown: true } },
      ...['Vesper', 'Moth'].map((name) => ({ do: 'add', name, blades, trauma: { will: 0 } })),
      { do: 'harm', who: 'Vesper', level: 3, injury: 'Broken leg' },
    ];
    const { page } = await openTable({ steps, addresses: () => [LAN] });
    const phone = gmAt(await firstPlayersPage(page));
    await shows(phone.card('Vesper'), 'Harm 3Broken leg', 'Healing0 of 4', 'only with help');
    await phone.accessible();
  });
});
