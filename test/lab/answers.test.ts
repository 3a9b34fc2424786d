import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/built-in.ts';
import { reportLines } from '../../src/cli/odds/print.ts';
import { seededFaces } from '../../src/dice/random.ts';
import { reportOf } from '../../src/lab/report/question.ts';
import { csvOf } from '../../src/lab/show/csv.ts';
import { svgOf } from '../../src/lab/show/svg.ts';
import { Wording } from '../../src/lab/wording.ts';
import { compare } from '../../src/odds/index.ts';
import { scriptOf } from '../../src/script/script.ts';

const { document } = parseHTML('<html></html>');
const MARA = { name: 'Mara', wounds: { PHY: 10, MEN: 10, SPI: 10, AST: 10 } };
const BLOW = { characters: [MARA], steps: [{ do: 'hit', who: 'Mara', trait: 'PHY', hp: '8d8' }] };
const DEAD = { who: 'Mara', field: 'dead' };
const WINNER = { field: 'winner' };
/** One blow fells either, so Ada wins 2 times in 3, in 4/3 rounds on average. */
const DUEL = {
  characters: [
    { name: 'Ada', dcc: { hp: 1, level: 0 } },
    { name: 'Rat', npc: true, dcc: { hp: 1 } },
  ],
  fight: ['party', 'foes'].map((by) => ({ by, chance: 0.5, do: 'damage', points: 5 })),
};
const SURVIVAL = {
  who: 'Mara',
  field: 'wounds.PHY.sheet.columns.Grave.survival',
  values: { from: 0, to: 10 },
};

/** The report in English, once it has been drawn in every way in both languages. */
function answer(question, options = {}) {
  const script = scriptOf(question);
  const comparison = compare(script, builtIn, { ...options, faces: seededFaces(1) });
  const [en, it] = ['en', 'it'].map((language) => {
    const report = reportOf(script, comparison, new Wording(builtIn, language));
    const [text, csv, svg] = [reportLines(report, 100).join('\n'), csvOf(report), svgOf(report, document)];
    for (const each of [text, csv, svg]) expect(each).not.toMatch(/NaN|undefined|null|Infinity|\[object/);
    return { ...report, text, csv, svg, titles: report.figures.map(({ title }) => title) };
  });
  return { ...en, it };
}

const rowsOf = ({ rows }) => rows.map((row) => row.map(({ text }) => text).join(' '));

test('a fight opens with its winner, and its endings do not repeat that', () => {
  const { lead, titles, figures, it } = answer({ ...DUEL, ask: [WINNER] });
  expect(lead).toEqual(['The chance that the party wins is 66.7%, after 1.3 rounds on average.']);
  expect(it.lead).toEqual(['Il gruppo vince con probabilità 66,7%, dopo 1,3 round in media.']);
  expect(titles).toEqual(['Who wins', 'How many rounds it takes']);
  expect(rowsOf(figures[0])).toEqual(['party 66.7%', 'foes 33.3%']);

  const unasked = answer({ ...DUEL, ask: [{ who: 'Ada', field: 'dead' }] });
  expect(rowsOf(unasked.figures[1])).toEqual([
    'Nobody in the party is standing 33.3% 1.33',
    'Nobody among the foes is standing 66.7% 1.33',
  ]);
});

test.each([
  [{ any: 'party', field: 'dying' }, 'someone in the party is dying', 'Qualcuno nel gruppo è in fin di vita'],
  [
    { all: ['Ada', 'Rat'], field: 'standing' },
    'everyone among Ada, Rat is standing',
    'Ognuno tra Ada, Rat è in piedi',
  ],
  [
    { not: { any: 'foes', field: 'dead' } },
    'nobody among the foes is dead',
    'Nessuno tra i nemici è senza vita',
  ],
  [
    { count: 'party', field: 'dead', atLeast: 2 },
    'at least 2 in the party are dead',
    'Almeno 2 nel gruppo sono senza vita',
  ],
  [
    { count: 'Rat*', field: 'dcc.hp', each: { atMost: 0 }, atLeast: 1 },
    'at least 1 among Rat has HP ≤ 0',
    'Almeno 1 tra Rat ha PF ≤ 0',
  ],
  [{ who: 'Ada', field: 'dead', is: false }, 'Ada is not dead', 'Ada non è senza vita'],
  [{ who: 'Ada', field: 'dcc.hp', not: 1 }, 'Ada does not have HP 1', 'Ada non ha PF 1'],
  [{ who: 'Ada', field: 'dcc.hp', atLeast: 1, not: true }, 'Ada does not have HP ≥ 1', 'Ada non ha PF ≥ 1'],
  [{ field: 'winner', not: 'foes' }, 'the foes do not win', 'I nemici non vincono'],
  [{ field: 'winner', is: null }, 'no side wins', 'Nessuna fazione vince'],
])('%j is put into words', (asked, english, italian) => {
  const { lead, it } = answer({ ...DUEL, ask: [asked] });
  expect(lead[0]).toContain(`The chance that ${english} is `);
  expect(it.lead[0]).toContain(`${italian} con probabilità`);
});

test('a repeat whose ask only describes its end opens with its length', () => {
  const repeat = {
    steps: [{ do: 'damage', who: 'Ada', points: 5, chance: 0.25 }],
    until: [{ who: 'Ada', field: 'dead', is: true }],
  };
  const { lead, titles } = answer({
    characters: DUEL.characters,
    repeat,
    ask: [{ who: 'Ada', field: 'dcc.life' }],
  });
  expect(lead).toEqual(['It takes 4 rounds on average, and then the chance that Ada is dead is 100%.']);
  expect(titles[0]).toBe('How many rounds it takes');
});

test('a count is a number of people', () => {
  const { lead, titles } = answer({ ...DUEL, ask: [{ count: 'foes', field: 'dead' }] });
  expect(lead[0]).toMatch(/^On average, 0.67 among the foes are dead/);
  expect(titles[0]).toBe('How many among the foes are dead');
});

test('runs that the limit cuts off have not ended', () => {
  const { figures } = answer({ ...DUEL, rounds: 2, ask: [WINNER] });
  expect(rowsOf(figures[0]).at(-1)).toBe('undecided 6.3%');
  expect(rowsOf(figures[1])).toEqual(['0 0%', '1 75.0%', '2 93.8%']);

  const asked = answer({ ...DUEL, rounds: 2, ask: [{ field: 'rounds' }] });
  expect(asked.lead).toEqual(['It takes at least 1.3 rounds on average.']);
  expect(rowsOf(asked.figures[0])).toEqual(['1 75.0%', '2 18.8%']);
  expect(asked.text).toContain('Cut off at the round limit 6.3%');
});

test('a yes or no has no table beside its sentence, and a fixed length no rounds', () => {
  const { text, csv, titles } = answer({
    characters: [MARA],
    repeat: { steps: BLOW.steps, rounds: 1 },
    ask: [DEAD],
  });
  expect(text).toContain('The chance that Mara is dead is 20.5%.');
  expect(text).not.toContain('█');
  expect(titles).toEqual(['Mara: Dead']);
  expect(csv).toMatch(/yes,0\.20\d{5}/);
});

test('death has one colour in every chart, which nothing else has', () => {
  const RED = '#9c2f24';
  const life = { who: 'Mara', field: 'wounds.life' };
  const hp = { step: 1, field: 'hp', values: ['6d8', '8d8'] };
  const rounding = { setting: 'wounds.rounding', values: ['down', 'up'] };
  for (const vary of [[], [hp], [hp, rounding]]) {
    for (const asked of [DEAD, life, { ...life, is: 'dead' }])
      expect(answer({ ...BLOW, vary, ask: [asked] }).svg).toContain(RED);
    const others = [
      { ...life, not: 'dead' },
      { who: 'Mara', field: 'dying' },
      { who: 'Mara', field: 'wounds.PHY.marked' },
    ];
    expect(answer({ ...BLOW, vary, ask: others }).svg).not.toContain(RED);
  }
});

test.each([
  [{ fightStep: 2, field: 'chance', values: [0.25, 0.5] }, 'Chance (Damage, foes)', '25%'],
  [{ who: 'Rat', field: 'count', values: [1, 2] }, 'Rat: How many', '1'],
  [{ who: 'party', field: 'dcc.hp', values: [1] }, 'party: HP', '1'],
  [{ field: 'rounds', values: [1, 2] }, 'Round limit', '1'],
  [{ setting: 'trauma.degrees.3.dex', values: [-1] }, 'Degree table › 3 › DEX', '−1'],
])('the axis %j is named', (axis, head, first) => {
  const { figures, lead } = answer({ ...DUEL, ask: [WINNER], vary: [axis] });
  expect([figures[0].columns[0], figures[0].rows[0][0].text]).toEqual([head, first]);
  expect(lead[0]).toMatch(/^The chance that the party wins (runs from|is 66.7% in every case)/);
});

describe('an aim', () => {
  const aimed = (chance, more = [], options = {}) =>
    answer(
      {
        characters: [MARA],
        steps: [{ ...BLOW.steps[0], hp: '4d10' }],
        ask: [DEAD],
        vary: [SURVIVAL, ...more],
        aim: { chance },
      },
      options,
    );

  test('leads with the closest value, which its curve marks', () => {
    const { lead, figures, text, svg } = aimed(0.2);
    const nearest = figures[0].rows.toSorted(
      (a, b) => Math.abs(a[1].value - 0.2) - Math.abs(b[1].value - 0.2),
    );
    const [value, chance] = nearest[0].map(({ text }) => text);
    expect(lead).toEqual([
      `Closest to 20% is “Mara: PHY sheet › Columns › Grave › Survival” = ${value}, where the chance that Mara is dead is ${chance}.`,
    ]);
    expect(figures).toHaveLength(1);
    expect(text).toContain(`▶ ${chance}`);
    expect(svg).toContain('Aim 20%');
  });

  test('says when it is out of reach, and when a sample cannot choose', () => {
    expect(aimed(0.99).lead[1]).toMatch(/Nothing that was tried reaches the aim: every chance is below 99%/);
    expect(aimed(0.2, [], { simulate: 50 }).lead[1]).toMatch(/^This sample cannot tell it from \d/);
  });

  test('is marked on a heat map where two things vary', () => {
    const { figures } = aimed(0.2, [{ step: 1, field: 'hp', values: ['3d10', '4d10'] }]);
    expect(figures[0].chart.kind).toBe('heat');
    expect(figures[0].rows.flat().filter(({ picked }) => picked)).toHaveLength(1);
  });
});
