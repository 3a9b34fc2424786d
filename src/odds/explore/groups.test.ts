import { expect, test } from 'vitest';
import { ask, builtIn, scriptOf } from '../../index.ts';

const NAMES = ['A', 'B', 'C', 'D', 'E', 'F'];
const fighters = (names, score = 10) =>
  names.map((name) => ({ name, wounds: { PHY: score, MEN: score, SPI: score, AST: score } }));
const blow = (who, hp = '2d6') => ({ do: 'hit', who, trait: 'PHY', hp });
const life = (who) => ({ who, field: 'wounds.life' });
const falls = (who) => ({ who, field: 'wounds.PHY.death', atLeast: 1 });
const odds = (question) => ask(scriptOf(question), builtIn);
const close = (values) => values.map(({ value, chance }) => ({ value, chance: expect.closeTo(chance, 12) }));

// Six such characters together would have some 10¹⁶ states, so an answer at all shows that they were kept apart.
test.each([
  ['their own blows', NAMES.map((name) => blow(name))],
  ['one blow for all', [blow(NAMES)]],
])('six characters who take %s are each answered alone', (_, steps) => {
  const alone = odds({
    characters: fighters(['A']),
    repeat: { steps: [blow('A')], rounds: 6 },
    ask: [life('A')],
  });
  const six = odds({ characters: fighters(NAMES), repeat: { steps, rounds: 6 }, ask: NAMES.map(life) });
  for (const { values } of six.answers) expect(values).toEqual(close(alone.answers[0].values));
});

test('until the first of six falls: all are still up with the sixth power of one’s chance', () => {
  const question = (names) => ({
    characters: fighters(names),
    repeat: { steps: names.map((name) => blow(name)), until: names.map(falls) },
    ask: names.map(life),
  });
  const [alone, six] = [odds(question(['A'])), odds(question(NAMES))];
  for (const round of [3, 4, 5])
    expect(1 - six.rounds.endedBy[round]).toBeCloseTo((1 - alone.rounds.endedBy[round]) ** 6, 12);
  expect(six.answers[5].values).toEqual(close(six.answers[0].values));
  expect(six.answers[0].values.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test('racing characters apart gives what following them together does', () => {
  const question = (count) => ({
    characters: fighters(['A', 'B'], 2),
    repeat: {
      steps: [blow('A', '1d4-1'), blow('B', '1d3'), { do: 'end-day' }],
      until: [falls('A'), falls('B')],
      count,
    },
    ask: [life('A'), life('B')],
  });
  // A count keeps them in one chain.
  const [apart, together] = [odds(question([])), odds(question([falls('A')]))];
  expect(apart.answers.map(({ values }) => values)).toEqual(
    together.answers.map(({ values }) => close(values)),
  );
  expect(apart.endings[1].rounds).toBeCloseTo(together.endings[1].rounds, 11);
  expect(apart.rounds.mean).toBeCloseTo(together.rounds.mean, 11);
});

test('a shared roll ties characters who can end the run', () => {
  const down = (who) => ({ who, field: 'wounds.PHY.marked', atLeast: 2 });
  const question = {
    characters: fighters(['A', 'B']),
    repeat: { steps: [blow(['A', 'B'], '1d2')], until: [down('A'), down('B')] },
  };
  expect(odds({ ...question, ask: [life('A')] }).rounds.mean).toBeCloseTo(1.5, 14);
});

test('bystanders who could refuse a step, but never do, are left out', () => {
  const retiree = (name) => ({ name, retirement: { luck: 10, trauma: 10 } });
  const question = (names) => ({
    characters: names.map(retiree),
    steps: [{ do: 'retire', who: names, die: 'd8' }],
    repeat: { steps: [{ do: 'between-sessions' }], rounds: 30 },
    ask: [{ who: 'A', field: 'dead' }],
  });
  expect(odds(question(NAMES)).answers[0].values).toEqual(close(odds(question(['A'])).answers[0].values));
});

test('six characters in one battle are answered apart, although each could refuse a turn', () => {
  const question = (names) => ({
    characters: fighters(names, 4).map((each) => ({ ...each, trauma: { will: 2, points: 14 } })),
    steps: [...names.map((who) => ({ do: 'gain-trauma', who, points: '2d10' })), { do: 'encounter-start' }],
    repeat: { steps: names.flatMap((who) => [{ do: 'turn-start', who }, blow(who, '1d4')]), rounds: 4 },
    ask: names.map((who) => ({ who, field: 'trauma.nerve' })),
  });
  const [alone] = odds(question(['A'])).answers;
  for (const { values } of odds(question(NAMES)).answers) expect(values).toEqual(close(alone.values));
});

test('a bystander who may refuse a step is followed', () => {
  const { answers, skipped } = odds({
    characters: fighters(['A', 'B']),
    steps: [blow('A', 1), blow('B', '1d4-1'), { do: 'treat', who: ['A', 'B'] }],
    ask: [{ who: 'A', field: 'wounds.PHY.treated' }],
  });
  expect(answers[0].values).toEqual([
    { value: false, chance: 0.25 },
    { value: true, chance: 0.75 },
  ]);
  expect(skipped).toMatchObject([
    { in: 'steps', step: 3, do: 'treat', times: 0.25, reason: { en: 'B has no wound to treat.' } },
  ]);
});
