import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRules } from '../../src/hosts/node/rulebook-files.ts';
import { builtIn } from '../../src/index.ts';
import { button, inBrowser, openTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { shows } from '../web/gm.ts';

inBrowser('a GM’s rulebook called dcc', () => {
  test('has its own card and its own form, and not ours', async () => {
    const rules = await loadRules([join(ROOT, 'test/fixtures/own-dcc')], builtIn);
    const steps = [{ do: 'add', name: 'Mara', dcc: { hp: 20, damage: 4 } }];
    const { page } = await openTable({ rules, steps, screen: 'party' });
    await shows(page.getByRole('article', { name: 'Mara', exact: true }), /Damage.*4/);
    await button(page, 'Add a character').click();
    await shows(page.getByRole('dialog'), 'Answers');
    expect(await page.getByRole('dialog').textContent()).not.toContain('Stamina');
  });
});
