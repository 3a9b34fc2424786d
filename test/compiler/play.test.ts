import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { declarations } from '../../src/api/views/declarations.ts';
import { Campaign } from '../../src/campaign/campaign.ts';
import { checkRulebook } from '../../src/check/index.ts';
import { offersFor } from '../../src/engine/plan/offers.ts';
import { Rules } from '../../src/engine/rules.ts';
import { effectsOf, sheetsOf } from '../../src/engine/state/status.ts';
import { readRulebook } from '../../src/script/rulebook.ts';
import { tableOf } from './written.ts';

const openIn = ({ clauses }) => clauses.filter(({ open }) => open).map(({ text }) => text);

test('the track in the manual has under 25 lines, and hurts, heals, kills and revives', () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync('docs/rulebook-format.md', 'utf8'));
  expect(text.trim().split('\n').length).toBeLessThan(25);
  const rules = new Rules([]).with(readRulebook(text).rulebook);
  const campaign = new Campaign(rules);
  const told = (step) => campaign.explain(campaign.submit({ who: 'Ada', ...step })).join();
  campaign.submit({ do: 'add', name: 'Ada', vitality: { maximum: 10 } });
  expect(told({ do: 'damage', points: 4 })).toBe('Ada: takes 4 damage, and has 6 left');
  expect(told({ do: 'heal', points: 9 })).toBe('Ada: Health 6 → 10');
  expect(told({ do: 'damage', points: 12 })).toBe('Ada: takes 12 damage, and has 0 left; dies');
  expect(() => told({ do: 'heal', points: 1 })).toThrow('Ada is dead');
  told({ do: 'revive' });
  expect(campaign.status().Ada).toEqual({ dead: false, vitality: { maximum: 10, health: 10 } });
  expect(checkRulebook('vitality', rules, { campaigns: 10 }).findings).toEqual([]);
});

describe('formulas', () => {
  test.each([
    ['1 + 2 * 3 - -4', 11],
    ['(1 + 2) * 3', 9],
    ['-7 / 2', -4],
    ['7 / 0 + mod(7, 0)', 0],
    ['mod(-1, 3) + abs(-2)', 4],
    ['MAX(1; n; 3) × 2 − 1', 9],
    ['min(n, 2, 9)', 2],
    ['999999 * 999999 * 999999', 1_000_000_000],
    ['0 * -1', 0],
    ['if(n > 5, 2, n > 3, 1, 0)', 1],
    ['not n = 4 and n <> 4 or false', true],
    ['n == 5 && !(n != 5) && n >= 5 && n <= 5 && n < 6', true],
    ["count(scars + 'cut' + ['a', 'b'])", 5],
    ["scars - 'cut'", ['burn']],
    ["scars - 'none'", ['cut', 'burn']],
    ["first(scars) = 'cut' and last(scars) = ‘burn’ and 'cut' in scars", true],
    ['first([])', null],
    ["scars = ['cut', 'burn']", true],
    ['twice + twice', 20],
  ])('%s', (formula, value) => {
    const { status } = tableOf(
      `sheet: { n: number, scars: list }\nreadings:\n  it: ${JSON.stringify(formula)}\n  twice: n * 2`,
      { n: 5, scars: ['cut', 'burn'] },
    );
    expect(status().it).toEqual(value);
  });
});

describe('fields', () => {
  const BOUNDED = `
    sheet:
      most: { type: number, min: 1, max: 20 }
      points: { type: meter, max: most, start: most }
      level: { type: number, start: 1, lasting: true }
      born: { type: number, start: 20 }
      scars: { type: list, max: 2 }
      tally: { type: number, start: 0, hidden: true, setup: false }
    steps:
      wither:
        do:
          - set: most -= 4
          - set: level += 1
          - set: tally += 1
          - set: scars += 'cut'
      hit: { do: [{ set: points -= 3 }] }`;

  test('a number stays within a bound that moves, and a list within its length', () => {
    const { take, told, status } = tableOf(BOUNDED, { most: 10 });
    expect(told('wither')).toBe('Ada: Most 10 → 6; Points 10 → 6; Level 1 → 2; Scars none → cut');
    take('wither');
    take('wither');
    expect(status()).toMatchObject({ most: 1, points: 1, scars: ['cut', 'cut'] });
  });

  test('a correction moves what it bounds, and cannot pass a bound itself', () => {
    const { take, status } = tableOf(BOUNDED, { most: 10 });
    take('correct', { field: 'test.most', value: 7, reason: 'typo' });
    expect(status().points).toBe(7);
    expect(() => take('correct', { field: 'test.points', value: 8, reason: 'typo' })).toThrow('7');
    expect(() => tableOf(BOUNDED, { most: 10, points: 11 })).toThrow('“points” must be at most 10, not 11.');
    expect(() => tableOf(BOUNDED, { most: 10, tally: 1 })).toThrow('There is no field “tally”');
  });

  test('a copy is unhurt, and keeps what lasts and what no statement sets', () => {
    const { take, status } = tableOf(BOUNDED, { most: 10, born: 31 });
    take('wither');
    take('hit');
    take('copy', { count: 1 });
    expect(status('Ada 2')).toEqual({ most: 6, points: 6, level: 2, born: 31, scars: [], tally: 0 });
  });

  test('a revival that would leave the sheet dead is refused', () => {
    const { take } = tableOf('sheet: { mind: number }\nis: { dead: mind = 0 }', { mind: 0 });
    expect(() => take('revive')).toThrow(/dead/);
  });
});

describe('dice', () => {
  const rolling = (notation, n, dice) => {
    const { take, status } = tableOf(
      `sheet:\n  n: { type: number, min: -9 }\n  own: { type: dice, start: 1d4+1 }\n  total: { type: number, start: 50 }
steps:\n  go:\n    do:\n      - roll: total = ${notation}`,
      { n },
    );
    take('go', dice ? { dice } : {});
    return status().total;
  };

  test.each([
    ['4d6kh3', 0, [1, 4, 5, 6], 15],
    ['1d6! + {n}', -2, [6, 3], 7],
    ['{n}d6', 0, undefined, 0],
    ['{n}d6', -1, undefined, 0],
    ['{n}d6kh2', 1, [4], 4],
    ['2d{n}', 1, undefined, 2],
    ['d{n}', 66, [66], 66],
    ['1d4 + {n}', -9, undefined, 0],
    ['2 * {own}', 0, [3], 8],
  ])('%s with n = %d', (notation, n, dice, total) => expect(rolling(notation, n, dice)).toBe(total));

  test('too many dice refuse the step', () => expect(() => rolling('{n}d6', 101)).toThrow('100'));

  test('a test tells its face, and a rule with no words of its own still has its changes told', () => {
    const { told } = tableOf(`
      sheet: { mind: { type: number, start: 50 } }
      steps:
        one:
          do: [{ test: d100, atMost: mind, for: { en: the sanity test, it: la prova di senno }, fail: [{ set: mind -= 2 }] }]
        two:
          do: [{ test: 2d6, atLeast: 7, pass: [{ set: mind += 1 }] }]`);
    expect(told('one', { dice: [50] })).toBe(
      'Ada: passes the sanity test: 50 on the d100, needing 50 or less',
    );
    expect(told('one', { dice: [51] }, 'it')).toBe(
      'Ada: fallisce la prova di senno: 51 sul d100, serviva 50 o meno; Mind 50 → 48',
    );
    expect(told('two', { dice: [3, 4] })).toContain('passes the test, needing 7 or more; Mind 48 → 49');
    expect(told('two', { dice: [3, 3] })).toContain('fails the test');
  });

  test('a pool keeps each face', () => {
    const { told } = tableOf(`
      steps:
        go:
          takes: { n: number }
          do:
            - pool: dice = {n}d10
            - say: "{highest(dice)} {lowest(dice)} {sum(dice)} {count(dice)} {count(dice, 10)} {count(dice, 8, 10)}"`);
    expect(told('go', { n: 4, dice: [8, 2, 10, 7] })).toBe('Ada: rolls 10, 8, 7, 2 for dice; 10 2 27 4 1 2');
    expect(told('go', { n: 0 })).toBe('Ada: rolls — for dice; 0 0 0 0 0 0');
    expect(() => told('go', { n: 21 })).toThrow('up to 20 dice');
  });

  test('a table has columns, both languages, a modifier and a lookup, and the GM can replace it', () => {
    const { campaign, told, take, status } = tableOf(`
      sheet: { scars: list, days: { type: number, start: 0 } }
      tables:
        injuries:
          dice: 2d6
          standIn: true
          columns: { days: dice }
          rows:
            2-6: { result: Bruised, days: 1 }
            7-11: { result: { en: Broken arm, it: Braccio rotto }, days: 2d6 }
            12: { result: Lost eye, days: 4d6 }
      steps:
        hurt:
          do:
            - { table: injury = injuries, plus: count(scars) }
            - set: scars += injury
            - roll: days += {injury.days}
            - say: has {scars}
        look: { do: [{ table: scars += injuries, at: 99 }] }`);
    expect(told('hurt', { dice: [3, 3] })).toBe(
      'Ada: 2d6 = 6 (rolled 3, 3); injuries: Bruised [stand-in]; has Bruised',
    );
    expect(told('hurt', { dice: [3, 3, 1, 2] }, 'it')).toContain('has Bruised, Braccio rotto');
    take('look');
    expect(status()).toEqual({ scars: ['Bruised', 'Broken arm', 'Lost eye'], days: 4 });
    campaign.submit({
      do: 'settings',
      test: { injuries: { rows: [{ result: 'Cut', days: 0, weight: 2 }] } },
    });
    expect(told('hurt')).toContain('injuries: Cut;');
  });
});

test('a choice is asked in words, and takes its default where nobody answers', () => {
  const { campaign, take, status } = tableOf(`
    sheet:
      armour: { type: boxes, max: 2, start: 1 }
      broken: { type: list, options: [arm, leg] }
    steps:
      hit:
        do:
          - ask: soak
            question: Does {name} use one of {armour}?
            default: armour > 0
          - if: soak
            then: [{ set: armour -= 1 }, { stop: true }]
          - { ask: limb, question: Which limb?, options: [arm, leg], default: leg }
          - set: broken += limb`);
  expect(campaign.explain(take('hit')).join()).toContain('Does Ada use one of 1? Yes');
  take('hit');
  take('hit', { answers: { limb: 'arm' } });
  expect(status()).toEqual({ armour: 0, broken: ['leg', 'arm'] });
});

test('a routine reads what it is given, and a stop in it or in a repeat ends the step', () => {
  const { told } = tableOf(`
    sheet: { stress: { type: boxes, max: 5 } }
    routines:
      mark:
        - set: stress += points
        - { if: stress = 5, then: [{ say: breaks }, { stop: true }] }
    steps:
      push:
        do:
          - repeat: 2
            do:
              - { run: mark, with: { points: 2 } }
              - say: at {stress}
          - say: holds`);
  expect(told('push')).toBe('Ada: at 2; at 4; holds');
  expect(told('push')).toBe('Ada: breaks');
});

test('a refusal keeps a step from being offered, unless it depends on the form', () => {
  const { campaign, take } = tableOf(`
    sheet: { luck: { type: number, start: 1 } }
    steps:
      burn:
        takes: { points: number }
        refuse:
          - { if: luck = 0, say: "{name} is out of luck." }
          - { if: points > luck, say: "{name} has only {luck}." }
        do: [{ set: luck -= points }]`);
  const offers = () => offersFor(campaign.character('Ada'), campaign.state, campaign.rules);
  expect(offers()).toContain('test.burn');
  expect(() => take('burn', { points: 2 })).toThrow('Ada has only 1.');
  take('burn', { points: 1 });
  expect(offers()).not.toContain('test.burn');
});

test('witnesses and targets are reached with the values that are passed', () => {
  const { campaign, take, status } = tableOf(`
    sheet: { dread: { type: number, start: 0 } }
    steps:
      scream:
        takes: { points: amount }
        do: [{ if: points >= 5, then: [{ affect: true, with: { horror: points } }] }]
        others: { who: witnesses, do: [{ roll: "dread += d{horror}" }] }
      console:
        do: [{ set: dread += count(target) }, { affect: true }]
        others: { who: target, refuse: [{ if: dread = 0, say: "{name} is calm." }], do: [{ set: dread -= 1 }] }`);
  campaign.submit({ do: 'add', name: 'Bo', test: {} });
  expect(() => take('console', { target: 'Bo' })).toThrow('Bo is calm.');
  take('scream', { points: 4 });
  take('scream', { points: 6, dice: [6] });
  take('console', { target: 'Bo' });
  expect([status().dread, status('Bo').dread]).toEqual([1, 5]);
});

test('moments read the day, the hours, and what the encounter keeps', () => {
  const { campaign, status } = tableOf(`
    sheet: { cold: { type: number, start: 0 }, awake: { type: number, start: 0 } }
    encounter: { frost: { type: number, start: 0, secret: true }, known: flag }
    screens:
      secrets: [{ if: frost > 0 and not known, name: Frost, about: "It bites for {frost}", reveal: { do: show } }]
    steps:
      freeze: { who: everyone, needs: encounter, keep: [{ roll: frost += 1d4 }] }
      show: { who: everyone, keep: [{ set: known = true }] }
    moments:
      turnStart: { do: [{ set: cold += frost }] }
      hoursPass: { do: [{ set: awake += moment.hours }] }
      dayEnd:
        takes: { fires: { type: number, start: 1 } }
        kinds: { adventuring: {}, rest: { fires: 2 } }
        do: [{ set: cold -= fires }, { if: moment.kind = 'rest', then: [{ set: awake = 0 }] }]`);
  campaign.submit([
    { do: 'encounter-start', kind: 'battle', sides: { party: ['Ada'] } },
    { do: 'freeze', dice: [4] },
  ]);
  const { secrets } = campaign.rules.rulebook('test').screens;
  expect(secrets(campaign.state.scene.encounter.kept.test)).toMatchObject([{ name: 'Frost' }]);
  campaign.submit([{ do: 'show' }, { do: 'turn-start', who: 'Ada' }]);
  expect(secrets(campaign.state.scene.encounter.kept.test)).toEqual([]);
  campaign.submit([{ do: 'encounter-end' }, { do: 'end-day' }]);
  expect(status()).toEqual({ cold: 3, awake: 24 });
  campaign.submit({ do: 'end-day', kind: 'rest' });
  expect(status()).toEqual({ cold: 1, awake: 0 });
});

describe('secrets', () => {
  const CURSED = `
    sheet:
      curse: { type: number, start: 3, secret: true }
      health: { type: meter, max: 10 - curse, start: 5 }
    readings:
      doomed: { is: curse > 2, show: condition }
      pale: { is: curse > 1, show: condition, secret: false }
    effects:
      - { if: doomed, then: [{ say: is doomed }] }
      - { if: pale, then: [{ say: looks pale }] }
    routines:
      tell: [{ say: "given {value}" }]
    steps:
      silent: { do: [{ set: curse += 1 }, { set: health -= 1 }] }
      loud:
        do:
          - say: health {health}
          - say: curse {curse}
          - let: twice = curse * 2
          - say: twice {twice}
          - let: marked = false
          - if: doomed
            then: [{ say: hears whispers }, { say: shivers, secret: false }, { set: marked = true }]
          - say: marked {marked}
          - { run: tell, with: { value: curse } }
          - { run: tell, with: { value: 1 } }
          - { say: aside, secret: true }`;

  test('nothing that follows from a secret field is said to the players', () => {
    const { take } = tableOf(CURSED);
    expect(openIn(take('loud'))).toEqual(['health 5', 'shivers', 'given 1']);
    expect(openIn(take('silent'))).toEqual(['Health 5 → 4']);
  });

  test('nor is what follows a stop, or an effect on others, that a secret decides', () => {
    const { campaign, take } = tableOf(`
      sheet: { cursed: { type: flag, start: true, secret: true } }
      steps:
        pray: { do: [{ say: prays }, { if: not cursed, then: [{ stop: true }] }, { say: feels the curse }] }
        touch:
          do: [{ say: reaches out }, { if: cursed, then: [{ affect: true }] }]
          others: { who: witnesses, do: [{ say: catches the curse }] }`);
    campaign.submit({ do: 'add', name: 'Bo', test: {} });
    const [prayed, touched] = [take('pray'), take('touch')];
    expect([prayed.clauses.length, touched.clauses.length]).toEqual([2, 2]);
    expect([openIn(prayed), openIn(touched)]).toEqual([['prays'], ['reaches out']]);
  });

  test('nor is it on their card', () => {
    const { campaign } = tableOf(CURSED);
    const [open] = sheetsOf(campaign.character('Ada'), campaign.state.scene, campaign.rules.rulebooks);
    const shown = Object.entries(open.book.status).filter(([, reading]) => reading.open);
    expect(shown.map(([name, { max }]) => [name, max])).toEqual([
      ['health', undefined],
      ['pale', undefined],
    ]);
    expect(openIn({ clauses: effectsOf(open, campaign.rules.catalog) })).toEqual(['looks pale']);
  });
});

test('a setting of ours is marked once in a step, until the GM sets it', () => {
  const { campaign, told } = tableOf(`
    sheet: { stress: { type: number, start: 0 } }
    settings: { cost: { type: number, start: 2, standIn: true, label: Cost } }
    steps: { push: { do: [{ set: stress += cost }, { set: stress += cost }] } }`);
  expect(told('push')).toBe('Ada: Cost: 2 [stand-in]; Stress 0 → 4');
  campaign.submit({ do: 'settings', test: { cost: 1 } });
  expect(told('push')).toBe('Ada: Stress 4 → 6');
});

test('the author’s text stays text', () => {
  const { campaign, told } = tableOf(`
    title: "It's {odd} '{"
    steps:
      go:
        takes: { what: word }
        do: [{ say: "l'eroe's '{what}' } #1 <b>" }, { say: "plain ' }" }]`);
  expect(told('go', { what: '{v0}' })).toBe("Ada: l'eroe's '{v0}' } #1 <b>; plain ' }");
  expect(campaign.rules.catalog.say('test.title', 'it')).toBe("It's {odd} '{");
});

test('two steps may give one name different labels, in their forms and for their dice', () => {
  const { campaign, take } = tableOf(`
    steps:
      hurt: { takes: { points: { type: amount, label: Damage } } }
      heal: { takes: { points: { type: amount, label: Healing } } }`);
  const { steps, labels } = declarations(campaign.rules, 'en');
  const labelIn = (step) =>
    labels.test[steps.find(({ name }) => name === step).fields.points.labelledAs ?? 'points'];
  expect([labelIn('test.hurt'), labelIn('test.heal')]).toEqual(['Damage', 'Healing']);
  expect(() => take('heal', { points: '1d4', dice: [5] })).toThrow('d4 for Healing');
});

test('a step that would fill the log is refused', () => {
  const { campaign } = tableOf(`
    moments: { sessionEnd: { do: [{ repeat: 30, do: [{ repeat: 30, do: [{ say: ${'x'.repeat(500)} }] }] }] } }`);
  campaign.submit({ do: 'copy', who: 'Ada', count: 25 });
  expect(() => campaign.submit({ do: 'between-sessions' })).toThrow('explanation is limited');
});

test('a roll is told with what it was for, to the GM alone', () => {
  const { campaign, take } = tableOf(`
    steps: { go: { do: [{ roll: a = d20, for: "the hero's {save}" }, { roll: b = 2d6, for: luck }, { roll: c = d4 }] } }`);
  const outcome = take('go', { dice: [7, 1, 2, 3] });
  expect(campaign.explain(outcome)).toEqual([
    "Ada: d20 for the hero's {save}: 7; 2d6 for luck: 3 (rolled 1, 2); d4 = 3 (rolled 3)",
  ]);
  expect(openIn(outcome)).toEqual([]);
});
