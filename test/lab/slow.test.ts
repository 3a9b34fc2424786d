import { expect, test } from 'vitest';
import { button, expectAccessible, inBrowser } from '../support/browser.ts';
import { gmAt } from '../web/gm.ts';
import { openLab } from './page.ts';

const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const ADA = { do: 'add', name: 'Ada', wounds };
const ask = [{ field: 'winner' }];
const FIGHT = {
  characters: [
    { name: 'Hero', count: 4, wounds },
    { name: 'Bandit', count: 6, npc: true, wounds },
  ],
  fight: ['party', 'foes'].map((by) => ({ by, target: 'random', do: 'hit', trait: 'PHY', hp: '2d6' })),
  ask,
  vary: [{ fightStep: 1, field: 'chance', values: { from: 0.5, to: 1, step: 0.05 } }],
};
/** Twelve rats that are hurt at random have 10¹² states between them. */
const TOO_LARGE = {
  characters: [
    { name: 'Odo', dcc: { hp: 5 } },
    { name: 'Rat', npc: true, count: 12, dcc: { hp: 9 } },
  ],
  fight: [{ by: 'party', target: 'random', do: 'damage', points: '1d8' }],
  ask,
};

inBrowser('a slow question', () => {
  test('has a simulated answer while it is solved, which outlasts a look at another screen and a cancel', async () => {
    const { page, answer, openFile } = await openLab([ADA]);
    await answer.getByText(/It takes/).waitFor();
    await openFile('fight.yaml', JSON.stringify(FIGHT));
    const solving = page.locator('.lab-results[aria-busy=true]');
    await solving.getByText(/^The chance that the (party wins|foes win) /).waitFor({ timeout: 60_000 });

    const asked = [];
    page.on('request', (request) => request.url().includes('/lab/question') && asked.push(request));
    const gm = gmAt(page);
    await gm.go('Party');
    await gm.go('Odds lab');
    // A solve that had begun again would have no answer to keep.
    await button(page, 'Cancel').click();
    await answer.getByText(/^Simulated, not exact: [\d,]+ runs/).waitFor();
    await button(answer, 'Solve again').waitFor();
    expect(asked).toEqual([]);
    await expectAccessible(page);
  }, 120_000);

  test('keeps the simulated answer if it is too large, and says so', async () => {
    const { answer, openFile, rows } = await openLab([ADA]);
    await openFile('rats.yaml', JSON.stringify(TOO_LARGE));
    await answer.getByText('This question is too large to answer exactly.').waitFor({ timeout: 150_000 });
    expect(await answer.getByRole('alert').count()).toBe(0);
    expect(await rows('How many rounds it takes')).not.toEqual([]);
  }, 180_000);
});
