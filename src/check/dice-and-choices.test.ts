import { expect, test } from 'vitest';
import grit from '../../test/fixtures/grit.ts';
import sanity from '../../test/fixtures/sanity.ts';
import {
  checkRulebook,
  defineRulebook,
  newCampaign,
  Rules,
  rollable,
  rollOn,
  runScript,
  scriptOf,
  table,
  whole,
  z,
} from '../index.ts';

/** A rulebook whose one action has this rule. `omen` is outside its key. */
function omens(rule, action = {}, parts = {}) {
  return defineRulebook({
    name: 'omens',
    sheet: z.object({ doom: whole(0, 3).default(0), omen: whole(0, 1) }),
    settings: z.object({ signs: table({ rows: ['owl', 'crow'] }) }),
    key: ({ doom }) => [doom],
    status: { doom: ({ doom }) => doom },
    actions: { read: { rule, ...action } },
    messages: { die: 'an omen', 'choice.heed': 'Heed it?', 'choice.sign': 'Which of {count}?' },
    ...parts,
  });
}
const check = (book) => checkRulebook('omens', new Rules([book]), { campaigns: 12 });
const heeds = ({ choose }) => choose('heed', { default: false });
const doomed = (sheet, when) => {
  if (when) sheet.doom = 4;
};

/** Its witnesses' dread can pile up past any bound. */
const unbounded = { ...grit, sheet: grit.sheet.extend({ dread: z.int().default(0) }) };

test.each([sanity, unbounded])('$name passes, with every rule reached', (book) => {
  expect(checkRulebook(book.name, new Rules([book]), { campaigns: 15 })).toMatchObject({
    findings: [],
    untried: [],
  });
});

test.each([
  ['one total of kept dice', (sheet, { dice }) => doomed(sheet, dice.amount('5d6kh3', 'die') === 3)],
  ['a long explosion', (sheet, { dice }) => doomed(sheet, dice.amount('1d6!', 'die') === 63)],
  ['one total of Fudge dice', (sheet, { dice }) => doomed(sheet, dice.amount('9dF+9', 'die') === 1)],
  ['a narrow band', (sheet, { dice }) => doomed(sheet, dice.band(1000, [776, 777], 'die') === 1)],
  ['a band of an amount', (sheet, { dice }) => doomed(sheet, dice.band('3d20', [56, 57], 'die') === 1)],
  [
    'a run of answers',
    (sheet, play) =>
      doomed(
        sheet,
        [1, 2, 3, 4, 5, 6].every(() => heeds(play)),
      ),
  ],
  [
    'a GM’s table',
    (sheet, { dice, settings }) => doomed(sheet, rollOn(settings.signs, dice, 'die').result === 'salt'),
  ],
])('a fault behind %s is found, by a script that leads there', (_, rule) => {
  const book = omens(rule);
  const { findings } = check(book);
  expect(findings).toMatchObject([{ kind: 'sheet', at: 'actions.read.rule' }]);
  const campaign = newCampaign(new Rules([book]));
  runScript(scriptOf(findings[0].scripts[0]), campaign);
  expect(campaign.status().Ada.omens.doom).toBe(4);
});

const witnesses = (rule) => ({ others: { who: 'witnesses', rule } });
const tells = (_, { affect }) => affect();
let calls = 0;

test.each([
  ['error', 'read.rule', 'An amount is text', omens((_, { dice }) => dice.amount(3, 'die'))],
  ['error', 'read.rule', 'a list of numbers', omens((_, { dice }) => dice.band(6, 'low', 'die'))],
  [
    'error',
    'read.keep',
    'cannot be thrown',
    omens(() => {}, { needs: 'encounter', keep: (_, __, { dice }) => dice.amount('d', 'die') }, { kept: 0 }),
  ],
  [
    'message',
    'read.rule',
    'no message “loss”',
    omens((_, { dice }, { loss }) => dice.amount(loss, 'loss'), { fields: { loss: rollable() } }),
  ],
  [
    'chance',
    'read.rule',
    'two different results',
    omens((_, { dice }) => dice.amount(`1d${2 + (calls++ % 2)}!`, 'die')),
  ],
  [
    'chance',
    'read.rule',
    'two different results',
    omens((_, { choose }) => choose('heed', { default: calls++ % 2 === 0 })),
  ],
  [
    'error',
    'read.rule',
    'needs a default',
    omens((_, { choose }) => choose('heed', { options: ['a'], default: 'b' })),
  ],
  [
    'error',
    'read.rule',
    'needs the message “choice.flee”',
    omens((_, { choose }) => choose('flee', { default: true })),
  ],
  [
    'message',
    'read.rule',
    '"count" was not provided',
    omens((_, { choose }) => choose('sign', { default: true })),
  ],
  ['listener', 'read.rule', 'say or emit', omens((_, play) => play.say && heeds(play))],
  [
    'loop',
    'read.rule',
    'asks for ever',
    omens((_, play) => {
      for (;;) heeds(play);
    }),
  ],
  ['error', 'read.rule', 'declares “others”', omens(tells)],
  [
    'error',
    'read.rule',
    'Each value is a number',
    omens(
      (_, { affect }) => affect({ signs: [1] }),
      witnesses(() => {}),
    ),
  ],
  ['error', 'read.others.rule', 'declares “others”', omens(tells, witnesses(tells))],
  [
    'sheet',
    'read.others.rule',
    'at most 3',
    omens(
      tells,
      witnesses((sheet) => doomed(sheet, true)),
    ),
  ],
  [
    'key',
    'read.rule',
    'affects others',
    omens(
      ({ omen }, { affect }) => affect({ omen }),
      witnesses(() => {}),
    ),
  ],
  [
    'key',
    'read.rule',
    'different chances',
    omens((sheet, { dice }) => {
      sheet.doom = dice.band(100, [50 + sheet.omen], 'die');
    }),
  ],
  [
    'key',
    'read.rule',
    'different chances',
    omens((sheet, { dice }) => {
      sheet.doom = dice.amount(sheet.omen ? '2d3kh' : '1d3', 'die');
    }),
  ],
  // Over both answers together, the two sheets fare alike.
  [
    'key',
    'read.rule',
    'different chances',
    omens((sheet, play) => {
      sheet.doom = Number(heeds(play) === (sheet.omen === 1));
    }),
  ],
  [
    'key',
    'read.rule',
    'different chances',
    omens((sheet, play) => {
      if (heeds(play)) sheet.doom = sheet.omen;
    }),
  ],
])('%s in %s: %s', (kind, at, text, book) => {
  expect(check(book).findings[0]).toMatchObject({
    kind,
    at: `actions.${at}`,
    text: { en: expect.stringContaining(text) },
  });
});

test('a choice that bears only on what the key leaves out is no fault', () => {
  const rule = (sheet, play) => {
    if (sheet.omen === 0 && heeds(play)) sheet.omen = 1;
  };
  expect(check(omens(rule)).findings).toEqual([]);
});

test('a rule for others that nothing sets off is named as untried', () => {
  expect(
    check(
      omens(
        () => {},
        witnesses(() => {}),
      ),
    ),
  ).toMatchObject({ findings: [], untried: ['actions.read.others'] });
});

test.each(['creation', 'hoursPass', 'recovery'])('a fault in the moment %s is found', (moment) => {
  const rule = (sheet, { dice }) => doomed(sheet, dice.amount('2d4', 'die') === 8);
  const rescue = defineRulebook({
    name: 'rescue',
    sheet: z.object({}),
    status: {},
    actions: { search: { decidesDeath: true, rule() {} } },
  });
  const rules = new Rules([omens(() => {}, {}, { moments: { [moment]: { rule } } }), rescue]);
  const { findings } = checkRulebook('omens', rules, { campaigns: 12 });
  expect(findings).toMatchObject([{ kind: 'sheet', at: `moments.${moment}.rule` }]);
});

test('each word of a list reading must be among its values', () => {
  const listing = (words) =>
    omens(() => {}, {}, { status: { signs: { read: () => words, show: 'list', values: ['owl'] } } });
  expect(check(listing(['owl'])).findings).toEqual([]);
  expect(check(listing(['owl', 'bat'])).findings[0].text.en).toContain('"bat"');
});
