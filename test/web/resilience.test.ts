import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { inBrowser, openPage, openTable, startTable } from '../support/browser.ts';
import { MAIN } from '../support/cli.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';
import { SUBMISSIONS } from './network.ts';

const PARTY = ['Mara', 'Ivo', 'Odo'].map((name) => ({
  do: 'add',
  name,
  wounds: WOUNDS,
  trauma: { will: 2 },
}));
const BATTLE = [...PARTY, { do: 'encounter-start' }];

inBrowser('the table', () => {
  test('loses nothing to a reload or a restart: held trauma, a half-filled form, a half-entered roll', async () => {
    const steps = [...BATTLE, { do: 'gain-trauma', who: 'Ivo', points: 4 }];
    const { page, status, stop, start } = await openTable({ steps, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.press('Hit: Mara');
    await gm.tick('I roll my own');
    await gm.pick(/MEN/);
    await gm.fill('HP', 25);
    await page.reload();
    await gm.press('Confirm');
    await gm.press('7', gm.dialog);
    await shows(gm.dialog, 'Rolled so far: 7');

    await stop();
    await start();
    await page.reload();
    await shows(gm.dialog, 'Rolled so far: 7', 'Survival');
    await gm.fill('Face of the d10', 11);
    await page.keyboard.press('Enter');
    await shows(gm.dialog, 'A d10 cannot show 11');
    await gm.fill('Face of the d10', 0);
    await page.keyboard.press('Enter');
    await shows(gm.result, 'Shock: 7', 'Survival: 10');
    await shows(gm.card('Ivo'), '4 trauma lands when the battle ends');
    expect(status().Mara.wounds).toMatchObject({ shock: false, MEN: { marked: 25 } });
    expect(page.url()).not.toContain('key=');
  });

  test('lets a roll be corrected, finished by scarbook, or cancelled when its step has become impossible', async () => {
    const { page, withCampaign } = await openTable({ steps: PARTY, faces: () => 3 });
    const gm = gmAt(page);
    const hit = async (name) => {
      await gm.press(`Hit: ${name}`);
      await gm.tick('I roll my own');
      await gm.fill('HP', '2d4');
      await gm.press('Confirm');
      await gm.press('4', gm.dialog);
      await shows(gm.dialog, 'Rolled so far: 4');
    };
    await hit('Mara');
    await gm.press('Take back the last');
    await page.getByText('Rolled so far').waitFor({ state: 'detached' });

    await gm.press('2', gm.dialog);
    await shows(gm.dialog, 'Rolled so far: 2');
    await gm.press('Roll the rest for me');
    await shows(gm.result, 'rolled 2, 3');

    await hit('Ivo');
    withCampaign((campaign) => campaign.submit({ do: 'remove-sheet', who: 'Ivo', sheet: 'wounds' }));
    await shows(gm.dialog, 'this step is cancelled');
    await gm.press('Cancel the step');
    expect(await gm.dialog.getByLabel('HP', { exact: true }).inputValue()).toBe('2d4');
    expect(withCampaign((campaign) => campaign.log().at(-1).steps[0].do)).toBe('remove-sheet');
  });

  test('goes back to the form when a roll is cancelled, even after a reload, and not when it is finished', async () => {
    const steps = [...PARTY, { do: 'gain-trauma', who: 'Ivo', points: 5 }];
    const { page, status } = await openTable({ steps });
    const gm = gmAt(page);
    await gm.press('Hit: Mara');
    await gm.tick('I roll my own');
    await gm.pick(/MEN/);
    await gm.fill('HP', 21);
    await gm.press('Confirm');
    await shows(gm.dialog, 'd10 for Shock');
    await page.reload();
    await gm.press('Cancel the step');
    expect(await gm.dialog.getByLabel('HP', { exact: true }).inputValue()).toBe('21');
    await gm.fill('HP', 12);
    await gm.press('Confirm');
    await gm.roll(['Shock', 9]);
    expect(status().Mara.wounds.MEN.marked).toBe(12);

    await gm.go('Camp');
    await gm.fill('Days', 3, page);
    await gm.press('End 3 days');
    await gm.press('Cancel the step');
    await gm.button('End 3 days').waitFor();
  });

  test('counts a double click once, however quickly the server answers', async () => {
    const { page, withCampaign } = await openTable({ steps: BATTLE, screen: 'encounter' });
    const gm = gmAt(page);
    await gm.button('Next turn: Mara').hover();
    // The second click of a pair, sent only once the first has been answered and drawn.
    await gm.button('Next turn: Mara').evaluate(async (button) => {
      const [first, second] = [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail }));
      button.dispatchEvent(first);
      while (!button.textContent.includes('Ivo')) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      button.dispatchEvent(second);
    });
    await gm.press('Hit: Odo');
    await gm.fill('HP', 3);
    await gm.button('Confirm').dblclick();
    await shows(gm.result, 'Hit (Odo)');
    const taken = withCampaign((campaign) => campaign.log({ after: BATTLE.length }));
    expect(taken.map(({ steps }) => steps[0].do)).toEqual(['turn-start', 'hit']);
  });

  test('shows a step from the command line or from another tab at once', async () => {
    const { page, file, folder, address } = await openTable({ steps: PARTY });
    const [gm, other] = [gmAt(page), gmAt(await openPage(address))];
    await Promise.all([gm, other].map((each) => each.card('Mara').waitFor()));
    await promisify(execFile)(process.execPath, [MAIN, 'hit', 'Mara', 'phy', '5', '--campaign', file], {
      env: { ...process.env, SCARBOOK_HOME: folder },
    });
    await gm.card('Mara').getByRole('img', { name: 'PHY: 5 of 40' }).waitFor();
    await other.press(/^Undo/, other.result);
    await shows(gm.result, 'Redo');
    await gm.card('Mara').getByRole('img', { name: 'PHY: 0 of 40' }).waitFor();
  });

  test('says when the server is gone, catches up, and closes a form whose step had gone through', async () => {
    const { page, stop, start, withCampaign, status } = await openTable({ steps: PARTY });
    const gm = gmAt(page);
    await gm.press('Hit: Mara');
    await gm.fill('HP', 4);
    // The step arrives, and its answer is lost.
    await page.route(
      SUBMISSIONS,
      (route) =>
        route
          .fetch()
          .then(stop)
          .then(() => route.abort()),
      { times: 1 },
    );
    await gm.press('Confirm');
    await shows(gm.dialog, 'scarbook is not answering');
    const banner = page.getByText('The server is not answering');
    await banner.waitFor();

    withCampaign((campaign) => campaign.submit({ do: 'rename', who: 'Odo', name: 'Odo the Bold' }));
    await start();
    await banner.waitFor({ state: 'detached' });
    await gm.dialog.waitFor({ state: 'detached' });
    await gm.card('Odo the Bold').waitFor();
    expect(status().Mara.wounds.PHY.marked).toBe(4);
  });

  test('refuses a step from a screen that has fallen behind', async () => {
    const { page, withCampaign } = await openTable({ steps: BATTLE, screen: 'encounter' });
    const gm = gmAt(page);
    const meanwhile = (route) => {
      withCampaign((campaign) => campaign.submit({ do: 'turn-start', who: 'Mara' }));
      return route.continue();
    };
    await page.route(SUBMISSIONS, meanwhile, { times: 1 });
    await gm.press('Next turn: Mara');
    await shows(gm.result, 'This screen was behind', 'Mara');
    expect(withCampaign((campaign) => campaign.ledger.head().seq)).toBe(BATTLE.length + 1);
  });

  test('shows nothing without the key, and opens once the printed address is pasted', async () => {
    const { port, address } = await startTable({ steps: PARTY });
    const page = await openPage(`http://127.0.0.1:${port}/`);
    const gm = gmAt(page);
    await shows(gm.main, 'The table is closed', 'key');
    await gm.accessible();
    await page.goto(address);
    await gm.card('Mara').waitFor();
  });
});
