import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inBrowser, openTable } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { shows } from '../web/gm.ts';
import { authorAt } from './page.ts';

const TUTORIAL = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
const NAME = String.raw`\*\*([^*]+)\*\*`;
const CODE = '`([^`]+)`';
const YAML = '[^`]*```yaml\\n([^`]+)```';

inBrowser('the tutorial', () => {
  test('works when followed to the letter', async () => {
    const { page, withCampaign } = await openTable();
    const author = authorAt(page);
    const front = async () => ((await author.dialog.count()) > 0 ? author.dialog : page);
    let dieAsked = false;
    const instructions = {
      [`under ${NAME}, set ${NAME} to ${CODE}`]: (group, label, value) =>
        author.fill(
          label,
          value,
          page.getByRole('group', { name: new RegExp(`(^|[a-z] )${group}$`) }).first(),
        ),
      [`set ${NAME} to ${CODE}`]: (label, value) => author.fill(label, value),
      [`for the [^,]+, press ${NAME}`]: async (face) => {
        // A second die is asked for in the same dialog.
        if (dieAsked)
          await author.dialog.getByRole('button', { name: '12', exact: true }).waitFor({ state: 'detached' });
        dieAsked = true;
        await author.press(face, author.dialog);
      },
      [`press ${NAME}`]: async (label) => {
        const [name, within] = [new RegExp(`^${label}\\b`), await front()];
        dieAsked = false;
        await within.getByRole('button', { name }).or(within.getByRole('link', { name })).first().click();
      },
      [`choose ${NAME}`]: (name) => author.pick(name, page),
      [`tick ${NAME}`]: (name) => author.tick(name),
      [`replace all of the text${YAML}`]: (text) => author.paste(text),
      [`add this at the end${YAML}`]: async (text) => {
        await author.paste(text, 'ControlOrMeta+End');
        await shows(page.locator('.errors[aria-busy=false]'), 'No errors');
      },
      [`change ${CODE} to ${CODE}`]: async (from, to) =>
        author.paste((await author.text()).replace(from, to)),
      '^> (.*)': (text) => shows(page.locator('body'), text),
    };

    let rest = TUTORIAL;
    for (const [found] of TUTORIAL.matchAll(new RegExp(Object.keys(instructions).join('|'), 'gim'))) {
      const pattern = Object.keys(instructions).find((each) => new RegExp(`^${each}`, 'i').test(found));
      await instructions[pattern](...found.match(new RegExp(pattern, 'i')).slice(1));
      rest = rest.replace(found, '');
    }
    expect(rest, 'an instruction that was not followed').not.toMatch(/\*\*|```/);
    await page.getByRole('navigation').waitFor();
    const { scene, characters } = withCampaign((campaign) => campaign.state);
    expect([scene.rulebooks, characters]).toEqual([['corruption'], []]);
  });
});
