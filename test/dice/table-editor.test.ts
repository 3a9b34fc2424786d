import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn, loadRules } from '../../dist/index.js';
import { inBrowser, openPage, openTable, PHONE } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { gmAt, shows } from '../web/gm.ts';

async function tableWith(fixture, sheets, options) {
  const rulebookFiles = [join(ROOT, 'test/fixtures', `${fixture}.ts`)];
  const rules = await loadRules(rulebookFiles, builtIn);
  const steps = Object.entries(sheets).map(([name, sheet]) => ({ do: 'add', name, [fixture]: sheet }));
  const table = await openTable({ rules, rulebookFiles, steps, ...options });
  const stored = () => table.withCampaign(({ state }) => state.scene.settings.sanity?.bouts);
  return { ...table, gm: gmAt(table.page), stored };
}
const numbers = (browser?) => tableWith('sanity', { Ada: { power: 50 } }, { screen: 'numbers', browser });
const rowOf = (page, name) => page.getByRole('group', { name, exact: true });
const outline = (table) =>
  table?.rows.map(({ from, to, result, standIn }) => `${from}-${to} ${result}${standIn ? '†' : ''}`);

inBrowser('a table to roll on', () => {
  test('shows its ranges and chances, holds back a gap or an overlap, and is then rolled on', async () => {
    const { page, gm, stored, withCampaign } = await numbers();
    const [form, row] = [page.getByRole('form', { name: 'Bouts' }), (nth) => rowOf(page, `Bouts ${nth}`)];
    await shows(row(2), '60%');
    await gm.fill('Roll', 'd12', form);
    await shows(form, 'No row covers 11–12 on d12.');
    await gm.press('Save: Bouts');
    await gm.press('Add to “Bouts”');
    await gm.fill('Result', 'prays', row(4));
    await gm.fill('Rounds', '1d4!', row(4));
    await gm.fill('From', 10, row(4));
    await shows(form, 'Rows 3 and 4 both cover 10.');
    await gm.accessible();
    expect(stored()).toBeUndefined();

    await gm.fill('From', 11, row(4));
    await gm.fill('To', 12, row(4));
    await page.reload();
    await shows(row(4), '16.7%');
    await gm.press('Same in my book: Bouts 1');
    await gm.press('Save: Bouts');
    await expect
      .poll(() => outline(stored()))
      .toEqual(['1-3 faints', '4-9 flees†', '10-10 rages†', '11-12 prays']);
    const step = { do: 'behold', who: 'Ada', loss: 3, dice: [60, 12, 4, 1] };
    expect(
      withCampaign((campaign) => campaign.preview(step).state.characters[0].sheets.sanity),
    ).toMatchObject({ bout: 'prays', rounds: 5 });

    await gm.press('Back to the default: Bouts');
    await expect.poll(stored).toBeUndefined();
  });

  test('is confirmed whole, in Italian on a phone, and keeps its words untranslated', async () => {
    const { page, gm, stored } = await numbers({ viewport: PHONE, locale: 'it-IT' });
    expect(await rowOf(page, 'Crisi 1').getByLabel('Risultato').inputValue()).toBe('sviene');
    await gm.accessible();
    await gm.press('È così nel manuale: Crisi');
    await expect.poll(() => outline(stored())).toEqual(['1-3 faints', '4-9 flees', '10-10 rages']);
  });

  test('keeps both GMs’ rows when two devices reword it', async () => {
    const { page, gm, stored, address } = await numbers();
    const other = await openPage(`${address}&screen=numbers`);
    await gm.fill('Result', 'weeps', rowOf(page, 'Bouts 1'));
    await gmAt(other).fill('Result', 'laughs', rowOf(other, 'Bouts 3'));
    await gmAt(other).press('Save: Bouts');
    await expect.poll(stored).toBeDefined();
    await gm.press('Save: Bouts');
    await gm.press('Keep both changes');
    await expect.poll(() => outline(stored())).toEqual(['1-3 weeps', '4-9 flees†', '10-10 laughs']);
  });
});

inBrowser('a step’s form', () => {
  test('takes dice not yet rolled, and the table’s own Fudge and exploding dice', async () => {
    const { page, gm, status } = await tableWith('sanity', { Ada: { power: 50, toughness: '1d4!' } });
    await gm.tick('I roll my own', page);
    await gm.press('Maul: Ada');
    await gm.fill('Points', '2dF+9');
    await gm.press('Confirm', gm.dialog);
    await gm.roll(['dF for', '−1'], ['dF for', '0'], ['d4 for soaking', 4], ['d4 again for soaking', 1]);
    await shows(gm.result, '2dF+9 = 8 (rolled −1, 0)', '1d4! = 5 (rolled 4+1 [exploded])');
    expect(status().Ada.sanity.hurt).toBe(3);

    await gm.press('Behold: Ada');
    await gm.fill('Loss', '1d2');
    await gm.press('Confirm', gm.dialog);
    await gm.fill('Face of the d100', 70);
    await gm.press('Enter', gm.dialog);
    await gm.roll(['d2 for the loss', 2]);
    expect(status().Ada.sanity.sanity).toBe(48);
  });

  test('offers the characters as a target', async () => {
    const { gm, withCampaign } = await tableWith('grit', { Ada: { grit: 1, dread: 4 }, Bo: { grit: 1 } });
    await gm.press('Confide: Ada');
    await gm.tick('Bo', gm.dialog.getByRole('group', { name: 'Target' }));
    await gm.accessible();
    await gm.confirm();
    expect(withCampaign((campaign) => campaign.status().Bo.grit.dread)).toBe(4);
  });
});
