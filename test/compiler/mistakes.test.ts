import { describe, expect, test } from 'vitest';
import { readRulebook } from '../../src/script/rulebook.ts';
import { mistakesIn } from './written.ts';

/** The statement is on line 7, and its key in column 9. */
const inStep = (statement) =>
  `sheet: { health: number, life: { type: word, options: [up, dying] }, scars: list }
settings: { limit: { type: number, start: 3 } }
steps:
  hit:
    do:
      - ${statement}`;

describe('a mistake is placed, and names what was meant', () => {
  test.each([
    ['set: health = helth - 1', '7:23 Nothing is called “helth” here. Did you mean “health”?'],
    ['set: "health = 1 + helth"', '7:28 Nothing is called “helth” here. Did you mean “health”?'],
    ['set: health = 1 +\n          helth', '8:11 Nothing is called “helth” here. Did you mean “health”?'],
    ['set: Health = 1', '7:14 Nothing is called “Health” here. Did you mean “health”?'],
    ['sett: health = 1', '7:9 There is no “sett” here. Did you mean “set”?'],
    ['set: health = mx(1, 2)', '7:23 There is no function “mx”. Did you mean “max”?'],
    ['set: health = abs(1, 2)', '7:23 “abs” takes at most one value, not 2.'],
    ['set: health = 1 + scars', '7:27 This is a list, where a number is needed.'],
    ["set: life = 'dyng'", '7:21 “dyng” is not one of its options. Did you mean “dying”?'],
    ['set: life = dying', '7:21 Nothing is called “dying” here. For the word, put single quotes around it.'],
    [
      'set: life = first(scars)',
      '7:21 Only these fit: up, dying. This could be any word, as a table’s result can once the GM has changed its rows.',
    ],
    ['set: health -= 1d6', '7:24 A formula cannot roll dice. Roll them first, as in “roll: total = 1d6”.'],
    ['set: health = health * 0.5', '7:32 Numbers are whole, unlike 0.5. For a half, divide by 2.'],
    ['set: health = (1 + 2', '7:29 The formula ends too soon.'],
    ['set: health = 1 2', '7:25 The formula cannot go on with “2”.'],
    ['set: health - 1', '7:9 This needs a name and “=”, as in “health -= points”.'],
    ['set: limit = 1', '7:14 “limit” cannot be set here, since it is a setting.'],
    ['let: health = 1', '7:14 “let” gives a new name its value. To change “health”, use “set”.'],
    [
      'roll: loss = 1d6 + limit',
      '7:28 Among dice, a name goes between braces: {limit}. A roll never comes to less than 0, so to go under it, subtract afterwards with “set”.',
    ],
    ['say: has {helth} left', '7:19 Nothing is called “helth” here. Did you mean “health”?'],
    ['say: { en: fine, it: "ha {helth}" }', '7:35 Nothing is called “helth” here. Did you mean “health”?'],
    ['say: has {health left', '7:18 This brace is never closed.'],
    ["{ if: life = 'ded', then: [] }", '7:15 “ded” is not one of its options. Choose from: up, dying.'],
    ['{ if: health, then: [] }', '7:11 This is a number, where a yes or no is needed.'],
    ['if: health = 0', '7:9 “if” needs “then” too.'],
    ['test: d20', '7:9 A “test” needs either “atLeast” or “atMost”.'],
    [
      '{ test: d20, atMost: 3, then: [] }',
      '7:33 “then” does not go with this statement. Choose from: atLeast, atMost, for, pass, fail.',
    ],
    ['run: rest', '7:9 There is no routine “rest”.'],
    ['table: cut = cuts', '7:22 There is no table “cuts”.'],
    ['affect: true', '7:9 “affect” needs “others” too.'],
    ['pool: dice = 21d6', '7:22 A pool has up to 20 dice, of 2 to 1000 sides.'],
  ])('%s', (statement, mistake) => expect(mistakesIn(inStep(statement))).toEqual([mistake]));

  test.each([
    ['if: health = 0\n        set: health = 1', /^8:9 “set” cannot stand beside “if”.*under “then”/],
    ['say: {health} left', /^7:\d+ .* needs double quotes around it/],
    ["if: 'cut' in scars", /^7:\d+ .* needs double quotes around it/],
    ['say: {health}', /^7:15 “health” stands alone here.*put quotes/],
    ['{ set: health = max(1, 2) }', /^7:32 “2\)” stands alone here/],
    ['roll: loss = 101d6', /^7:22 .*100 dice/],
  ])('%s', (statement, mistake) =>
    expect(mistakesIn(inStep(statement))).toEqual([expect.stringMatching(mistake)]),
  );

  test.each([
    ['sheet: { hp: metre }', '2:10 “metre” is not one of the choices. Did you mean “meter”?'],
    ['sheet: { hp: meter }', '2:10 “meter” needs “max” too.'],
    ['sheet: { hp: { type: number, min: 1, start: 0 } }', '2:38 “hp” must be at least 1, not 0.'],
    ['sheet: { hp: { type: flag, max: 3 } }', '2:28 “max” is only for: number, meter, boxes, list.'],
    ['sheet: { hp: number }\nsettings: { hp: flag }', '3:13 Something else is called “hp” already.'],
    [
      'tables: { t: { rows: [a, b], columns: { e: { type: flag, was: d } } } }',
      '2:58 “was” is only for: sheet, settings, encounter.',
    ],
    [
      "tables: { panic: { rows: [Jumpy, Calm] } }\nsteps: { go: { do: [{ table: effect = panic }, { if: effect = 'Jumpi', then: [] }] } }",
      '3:54 “Jumpi” is not one of its options. Did you mean “Jumpy”?',
    ],
    ['settings: { limit: number }', '2:13 “number” needs “start” too.'],
    ['settings: { on: flag }\nis: { dead: on }', '3:7 “on” cannot be read here, since it is a setting.'],
    ['readings: { a: b + 1, b: a }', '2:26 “a” leads back to itself.'],
    ['routines: { a: [{ run: a }] }\nsteps: { go: { do: [{ run: a }] } }', '2:19 “a” leads back to itself.'],
    ['moments: { dayend: {} }', '2:12 There is no “dayend” here. Did you mean “dayEnd”?'],
    ['effects: [{ roll: n = d6 }]', '2:13 “roll” cannot be used under “effects”. Choose from: let, if, say.'],
    [
      'steps: { go: { takes: { who: number } } }',
      '2:25 scarbook itself uses the name “who” here. Choose another.',
    ],
  ])('%s', (text, mistake) => expect(mistakesIn(text)).toEqual([mistake]));

  test.each([
    ['sheet: { hit-points: number }', /^2:10 “hit-points” cannot be a name/],
    ['steps: { kill: {} }', /^2:10 .*“kill”/],
    ['tables: { cuts: { dice: d6, rows: { 1-2: a, 4-6: b } } }', /^2:45 .*3/],
    ['screens: { icon: { name: sword } }', /^2:12 This must be text/],
    ['screens: { icon: swrd }', /^2:12 .*Did you mean “sword”/],
  ])('%s', (text, mistake) => expect(mistakesIn(text)).toEqual([expect.stringMatching(mistake)]));
});

test('every mistake is reported once, from the top down, and one causes no other', () => {
  expect(
    mistakesIn(
      `steps:
  hit:
    do:
      - let: spare = nope
      - roll: loss = 1d
      - set: hp -= spare + loss + half
      - if: wrong
        then: [{ set: hp = true }]
readings: { half: hp / }
sheet: { hp: number, bad: meter }`,
      'it',
    ).map((each) => each.split(' ')[0]),
  ).toEqual(['5:22', '6:22', '8:13', '9:28', '10:23', '11:22']);
});

describe('limits', () => {
  const doubling = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
  test.each([
    ['a long file', `about: ${'x'.repeat(100_000)}`, '100,000 characters'],
    ['a long formula', `initiative: ${'1 + '.repeat(200)}1`, '500 characters'],
    ['deep brackets', `initiative: ${'('.repeat(30)}1${')'.repeat(30)}`, 'more than 20 deep'],
    [
      'deep statements',
      `effects: ${'[{ if: true, then: '.repeat(22)}[]${' }]'.repeat(22)}`,
      'more than 20 deep',
    ],
    ['many fields', `sheet:\n${doubling(201, (at) => `  f${at}: flag`)}`, 'more than 200 entries'],
    [
      'readings that double',
      `readings:\n  r0: 1\n${doubling(15, (at) => `  r${at + 1}: r${at} + r${at}`)}`,
      '1,000 terms',
    ],
    [
      'routines that double',
      `steps: { go: { do: [{ run: r0 }] } }\nroutines:\n  r18: []\n${doubling(18, (at) => `  r${at}: [{ run: r${at + 1} }, { run: r${at + 1} }]`)}`,
      '5,000 statements',
    ],
    [
      'repeats within repeats',
      `steps: { go: { do: ${'[{ repeat: 30, do: '.repeat(9)}[]${' }]'.repeat(9)} } }`,
      '5,000 statements',
    ],
    ['an alias that holds itself', 'effects: &loop [{ if: true, then: *loop }]', /nested|anchors/],
    [
      'aliases that double',
      `x0: &a0 "${'x'.repeat(9000)}"\n${doubling(8, (at) => `x${at + 1}: &a${at + 1} [*a${at}, *a${at}]`)}`,
      /characters|anchors/,
    ],
    [
      'effects on others without end',
      'steps: { go: { others: { who: witnesses, do: [{ repeat: 30, do: [{ say: hurts }] }] }, do: [{ repeat: 30, do: [{ repeat: 3, do: [{ affect: true }] }] }] } }',
      '5,000 statements',
    ],
    [
      'sentences that swell',
      `steps: { go: { do: [{ repeat: 30, do: [{ repeat: 3, do: [{ say: "${'{1}'.repeat(100)}" }] }] }] } }`,
      '5,000 statements',
    ],
    [
      'a costly bound that is often applied',
      `readings: { a: ${'1+'.repeat(200)}1 }\nsheet: { n: { type: meter, max: a } }\nsteps: { go: { do: [{ repeat: 30, do: [{ repeat: 30, do: [{ set: n = 1 }] }] }] } }`,
      '100,000 terms',
    ],
    [
      'a card without end',
      `sheet: { n: flag }\nscreens: { card: [[${'n, '.repeat(60)}n], [${'n, '.repeat(60)}n]] }`,
      'up to 100 items',
    ],
    ['a control character', 'title: "\\e[2J"', 'control character'],
    ['a prototype', 'sheet: { __proto__: flag }', 'cannot be used as a name'],
  ])('%s', (_, text, cause) => expect(mistakesIn(text).join()).toMatch(cause));
});

test.each(['', 'just words', '- a list'])('“%s” is not a rulebook', (text) => {
  expect(() => readRulebook(text)).toThrow('This is not a rulebook.');
});
