import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { builtIn } from '../../../built-in.ts';
import { Campaign } from '../../../campaign/campaign.ts';
import { scriptText } from '../../../lab/show/script.ts';
import { runForecast } from '../../../lab/tasks.ts';
import { draftOf, questionOf } from '../../../web/lab/draft.ts';
import { retirementOdds } from '../library.ts';
import { table } from './table.ts';

function forecast(place, steps) {
  const campaign = new Campaign(builtIn);
  for (const step of [{ do: 'add', name: 'Mara', retirement: { luck: 10, trauma: 3 } }, ...steps])
    campaign.submit(step);
  const input = { who: 1, rulebook: 'retirement', place };
  return runForecast({ name: 'declared', input, state: campaign.state, language: 'en' }, builtIn);
}
const onCard = (...steps) => forecast('card', steps)[0]?.text;

describe('a retirement’s forecast', () => {
  const BUSY_TABLE = [
    { do: 'add', name: 'Odo', retirement: { luck: 9, trauma: 20 } },
    { do: 'saved', who: 'Odo' },
    { do: 'trauma-check' },
    { do: 'encounter-start' },
  ];
  const retire = { do: 'retire', who: 'Mara', die: 'd8' };

  test('is about the character alone, whoever else is retiring or fighting', () => {
    for (const others of [[], BUSY_TABLE, [{ do: 'shelve', who: 'Mara' }]])
      expect(onCard(retire, ...others)).toBe('Recovers 48%, in about 4 sessions');
  });

  test('gives each die the odds of the short form, under the campaign’s settings', () => {
    const dice = forecast('retire.die', [...BUSY_TABLE, { do: 'settings', retirement: { tie: 'fails' } }]);
    expect(dice).toHaveLength(13);
    for (const { option: sides, chance } of dice) {
      const { recovers } = retirementOdds({ luck: 10, trauma: 3, die: sides, tie: 'fails' }, builtIn);
      expect(chance.value).toBeCloseTo(recovers.chance, 9);
    }
  });

  test('tells someone who may return what staying risks, and the settled nothing', () => {
    const sessions = [
      [1, 20],
      [1, 20],
      [20, 8, 20],
      [1, 20],
    ].map((dice) => ({ do: 'between-sessions', dice }));
    expect(onCard(retire, ...sessions)).toMatch(/^Dies \d+% if they never return$/);
    const quiet = [[1, 20], [1, 20], [1]].map((dice) => ({ do: 'between-sessions', dice }));
    expect(onCard({ ...retire, die: 'd3' }, ...quiet)).toBeUndefined();
  });
});

test('the table’s question comes out of the lab’s forms as it went in', () => {
  const question = table.question({ name: 'retirement' }, { tie: 'fails', population: 'career' });
  expect(parse(scriptText(questionOf(draftOf(question), {}), 'saved'))).toEqual(question);
});
