import { expect, test } from 'vitest';
import { ask, builtIn, checkRulebook, defineRulebook, list, scriptOf, whole, z } from '../../src/index.ts';

const FEARS = ['fire', 'water', 'heights'];
const mind = (tuning) =>
  defineRulebook({
    name: 'mind',
    sheet: z.object({ hours: whole(0, 3).default(0), fears: z.array(z.enum(FEARS)).default([]) }),
    ...tuning,
    status: { mad: ({ hours }) => hours > 0, hours: ({ hours }) => hours, fears: list('fears', FEARS) },
    actions: {
      bout: {
        rule(sheet, { dice }) {
          sheet.hours = dice.roll(3, 'hours');
          const fear = FEARS[dice.band(6, [4, 5], 'fear')];
          sheet.fears = FEARS.filter((each) => each === fear || sheet.fears.includes(each));
        },
      },
    },
    moments: {
      hoursPass: {
        rule(sheet, _, { hours }) {
          sheet.hours = Math.max(0, sheet.hours - hours);
        },
      },
    },
    messages: { hours: 'the hours', fear: 'the fear' },
  });
const grouped = mind({ key: () => [], beyondKey: [['mad', 'hours'], 'fears'] });

test.each(['mad', 'fears.length', 'fears.water'])(
  'a key leaves the odds of %s as they are without one',
  (field) => {
    const question = scriptOf({
      characters: [{ name: 'Ada', mind: {} }],
      steps: [{ do: 'bout', who: 'Ada' }, { do: 'bout', who: 'Ada' }, { do: 'pass-hours' }],
      ask: { who: 'Ada', field: `mind.${field}` },
    });
    const [plain, keyed] = [mind({}), grouped].map(
      (book) => ask(question, builtIn.with(book)).answers[0].values,
    );
    expect(keyed).toEqual(plain.map(({ value, chance }) => ({ value, chance: expect.closeTo(chance, 12) })));
  },
);

test('the checker wants a reading grouped with the one that tells its future', () => {
  const faults = (book) =>
    checkRulebook('mind', builtIn.with(book), { campaigns: 20, seed: 1 }).findings.map(({ kind }) => kind);
  expect(faults(mind({ key: () => [], beyondKey: ['mad', 'hours', 'fears'] }))).toContain('key');
  expect(faults(grouped)).toEqual([]);
});
