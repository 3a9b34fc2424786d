import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dated, entriesUntil } from '../../src/campaign/calendar.ts';
import { formerCharacters } from '../../src/campaign/former.ts';
import { exportCampaign } from '../../src/exchange/index.ts';
import { newCampaign, openCampaign } from '../../src/index.ts';
import { inBrowser, openTable } from '../support/browser.ts';
import { scratchCli } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';
import { gmAt, shows, WOUNDS } from './gm.ts';

const add = (name) => ({ do: 'add', name, wounds: WOUNDS });
const hit = (who = 'Mara') => ({ do: 'hit', who, trait: 'PHY', hp: 1 });
const correct = (field, value) => ({ do: 'correct', field, value, reason: 'miscounted' });
const [DAY, SESSION, UNDO, REDO] = ['end-day', 'between-sessions', 'undo', 'redo'].map((name) => ({
  do: name,
}));
const takenBack = (mistake, remedy) => [add('Mara'), hit(), mistake, remedy, hit(), hit(), hit(), hit()];

function onDisk(path = join(scratchFolder(), 'campaign.scarbook')) {
  const campaign = openCampaign(path);
  onTestFinished(() => campaign.close());
  return campaign;
}

function played(steps, campaign = newCampaign()) {
  campaign.ledger.transaction(() => steps.map((step) => campaign.submit(step)));
  return campaign;
}

describe.each([
  ['an undone day', DAY, UNDO, { day: 1 }],
  ['an undone session', SESSION, UNDO, { session: 1 }],
  ['a day that is corrected back', { ...DAY, days: 30 }, correct('day', 1), { day: 1 }],
  ['a session that is corrected back', SESSION, correct('session', 1), { session: 1 }],
])('%s', (_, mistake, remedy, until) => {
  const steps = takenBack(mistake, remedy);

  test('hides nothing of the first', () => {
    const found = entriesUntil(played([...steps, DAY, SESSION, DAY, hit()], onDisk()), until, {});
    expect(found.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, ...(until.session ? [10] : [])]);
  });

  test('has no heading in `scarbook log` or in the Markdown chronicle', async () => {
    const cli = scratchCli();
    const campaign = played(steps, onDisk(cli.campaign));
    expect((await cli.ok('log')).match(/^Session.*/gm)).toEqual(['Session 1, day 1']);
    expect(exportCampaign(campaign, 'chronicle').text.match(/^##.*/gm)).toEqual([
      '## Session 1',
      '### Day 1',
    ]);
  });
});

test('however the calendar is moved, a page holds the latest entries up to that day and session', () => {
  const small = fc.integer({ min: 1, max: 5 });
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const step = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(DAY, DAY, SESSION, UNDO, UNDO, REDO, hit('Mara'), hit('Ivo')) },
    fc.tuple(fc.constantFrom('day', 'session'), small).map(([field, value]) => correct(field, value)),
  );
  const until = fc.record({ day: maybe(small), session: maybe(small) });
  const query = fc.record({
    who: maybe(fc.constantFrom(1, 2)),
    before: maybe(fc.nat(30)),
    limit: maybe(small),
  });
  const pages = fc.array(fc.tuple(until, query), { minLength: 10, maxLength: 10 });
  const check = (steps, asked) => {
    for (const campaign of [newCampaign(), onDisk()]) {
      campaign.submit([add('Mara'), add('Ivo')]);
      for (const each of steps) {
        try {
          campaign.submit(each);
        } catch (error) {
          // Such as a hit on someone whose arrival was undone.
          if (error.name !== 'Refusal') throw error;
        }
      }
      for (const [{ day = 99, session = 99 }, { limit, ...rest }] of asked) {
        const due = campaign
          .log(rest)
          .map(dated)
          .filter((each) => each.day <= day && each.session <= session);
        expect(entriesUntil(campaign, { day, session }, { limit, ...rest })).toEqual(
          due.slice(-(limit ?? 99)),
        );
      }
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 25 }), pages, check), {
    seed: 1,
    numRuns: 15,
  });
});

test('a page of a long log reads few of its entries', () => {
  const campaign = played([...takenBack(DAY, UNDO), ...Array(4000).fill(SESSION)], onDisk());
  const [alone, together] = [vi.spyOn(campaign.ledger, 'entry'), vi.spyOn(campaign.ledger, 'entries')];
  expect(entriesUntil(campaign, { session: 1 }, { limit: 40 })).toHaveLength(9);
  const read = [...alone.mock.results, ...together.mock.results].flatMap(({ value }) => value);
  expect(read.length).toBeLessThan(30);
});

test('a crowd that is removed at once is read once, and each is as they last left', () => {
  const crowd = Array.from({ length: 50 }, (_, index) => `Rat ${index + 1}`);
  const remove = (who) => ({ do: 'remove', who });
  const campaign = played([
    crowd.map(add),
    remove(crowd),
    UNDO,
    { do: 'rename', who: 'Rat 1', name: 'King' },
    DAY,
  ]);
  campaign.submit(remove(crowd.slice(1)));
  campaign.submit(remove('King'));
  const log = vi.spyOn(campaign, 'log');
  const former = [...formerCharacters(campaign)];
  expect(former.map(({ name }) => name)).toEqual(['King', ...crowd.slice(1)].reverse());
  expect(former.map(({ left }) => left.seq)).toEqual([...Array(49).fill(6), 7]);
  expect(log.mock.results.flatMap(({ value }) => value)).toHaveLength(2);
});

inBrowser('the chronicle', () => {
  const headings = (page) => page.locator('.entries > :not(.entry)').allTextContents();

  test('shows all of a day whose end was undone', async () => {
    const { page } = await openTable({ steps: [...takenBack(DAY, UNDO), DAY, hit()], screen: 'chronicle' });
    await expect.poll(() => headings(page)).toEqual(['Session 1', 'Day 2', 'Day 1']);
    await gmAt(page).fill('Up to day', 1, page);
    await expect.poll(() => headings(page)).toEqual(['Session 1', 'Day 1']);
    expect(await page.locator('.entry', { hasText: 'Hit (Mara)' }).count()).toBe(5);
  });

  test('tells of someone who was removed, apart from their namesake', async () => {
    const steps = [
      add('Mara'),
      add('Odo'),
      hit('Odo'),
      DAY,
      { do: 'remove', who: 'Odo' },
      add('Odo'),
      add('Typo'),
      UNDO,
    ];
    const { page } = await openTable({ steps, screen: 'chronicle' });
    const gm = gmAt(page);
    const chooser = page.getByRole('combobox', { name: 'Character' });
    const choices = () => expect.poll(() => chooser.getByRole('option').allTextContents());
    await choices().toEqual(['Everyone', 'Mara', 'Odo', 'Odo (removed on day 2)']);
    await chooser.selectOption('Odo (removed on day 2)');
    await page.reload();
    await shows(gm.main, 'Hit (Odo)');
    expect(await page.locator('.entries').textContent()).not.toContain('Mara');
    await gm.accessible();

    for (const title of [/^Undo: Add/, /^Undo: Remove/]) await gm.press(title, gm.main);
    await choices().toEqual(['Everyone', 'Mara', 'Odo']);
    expect(await chooser.inputValue()).toBe('2');
  });
});
