import { describe, expect, test } from 'vitest';
import { builtIn } from '../built-in.ts';
import { Campaign } from '../campaign/campaign.ts';
import { EMPTY_STATE } from '../engine/state/state.ts';
import { loadRules } from '../hosts/node/rulebook-files.ts';
import { ask } from '../odds/index.ts';
import { scriptOf } from '../script/script.ts';
import { runForecast } from './tasks.ts';
import { labView } from './view.ts';
import { Wording } from './wording.ts';

const wounds = { PHY: 10, MEN: 10, SPI: 10, AST: 10 };
const MARA = { do: 'add', name: 'Mara', wounds, trauma: { will: 3 }, retirement: { luck: 10, trauma: 3 } };
const hit = (hp, dice?) => ({ do: 'hit', who: 'Mara', trait: 'PHY', hp, dice });

function after(...steps) {
  const campaign = new Campaign(builtIn);
  for (const step of [MARA, ...steps]) campaign.submit(step);
  const { state } = campaign;
  const preview = (name, input = {}, language = 'en') =>
    runForecast(
      {
        name,
        input: name === 'steps' ? { steps: [input] } : { who: 1, ...input },
        state,
        language,
      },
      builtIn,
    );
  return { state, preview };
}
const mainIn = ({ characters }) => characters.flatMap(({ main }) => main.map(({ text }) => text));

describe('what a step may do', () => {
  test('names the conditions that it risks, death first, and the stand-ins behind them', () => {
    const forecast = after().preview('steps', hit('8d8'));
    expect(mainIn(forecast).slice(0, 3)).toEqual(['Dies 20%', 'Life: dying 23%', 'Shock 55%']);
    expect(forecast).toMatchObject({ standIn: true, simulated: false });
    expect(mainIn(after().preview('steps', hit('8d8'), 'it')).slice(0, 3)).toEqual([
      'Muore 20%',
      'Vita: in fin di vita 23%',
      'Shock 55%',
    ]);
  });

  test('shows no tiny chance as 0%, and no near certainty as 100%', () => {
    expect(mainIn(after().preview('steps', hit('4d6')))).toContain('Dies <1%');
    const forecast = after().preview('steps', {
      do: 'gain-trauma',
      who: 'Mara',
      points: '7d20',
    });
    expect(mainIn(forecast)).toContain('Degree 0 → 1–6 (>99%)');
  });

  test('marks no stand-in where none decides what is shown', () => {
    expect(after().preview('steps', { do: 'saved', who: 'Mara' })).toMatchObject({ standIn: false });
  });

  test('follows links', () => {
    const shifts = (...steps) => mainIn(after(...steps).preview('steps', hit(25))).join();
    expect(shifts()).not.toContain('Trauma points');
    expect(shifts({ do: 'settings', links: { traumaFromWounds: true } })).toContain('Trauma points 0 → 2');
  });

  test('gives the chance of a new Shock during the turn that Shock is costing', () => {
    const lostTurn = [{ do: 'encounter-start' }, hit(32, [1, 10, 10]), { do: 'turn-start', who: 'Mara' }];
    expect(mainIn(after(...lostTurn).preview('steps', hit('2d6')))).toContain('Shock 56%');
    expect(mainIn(after(...lostTurn).preview('steps', { do: 'turn-end' }))).toEqual(['Shock: no longer']);
  });

  test('keeps back what follows from the rest, and tells harm from good', () => {
    const [{ main, rest }] = after(hit(12, [10])).preview('steps', {
      do: 'heal',
      who: 'Mara',
      trait: 'PHY',
      points: 4,
    }).characters;
    expect(main).toEqual([{ text: 'PHY marked boxes 12 → 8', tone: 'good', standIn: true }]);
    expect(rest.map(({ text }) => text)).toEqual(['PHY column 2 → 1', 'PHY modifier −1 → 0']);
  });

  test('counts the end of a condition only among those who live', async () => {
    const rules = await loadRules(['examples/death-saves/rulebook.ts'], builtIn);
    const campaign = new Campaign(rules);
    campaign.submit({
      do: 'add',
      name: 'Tam',
      'death-saves': { maxHp: 9, damage: 9, successes: 2, failures: 2 },
    });
    const input = { steps: [{ do: 'death-save', who: 'Tam' }] };
    const forecast = runForecast(
      {
        name: 'steps',
        input,
        state: campaign.state,
        language: 'en',
      },
      rules,
    );
    expect(mainIn(forecast).slice(0, 3)).toEqual(['Dies 45%', 'Dying: no longer (55%)', 'Stable 50%']);
  });

  test('tells of a death or a return to life once, with no chance beside what is certain', () => {
    const all = ({ characters: [{ main, rest }] }) => [...main, ...rest].map(({ text }) => text);
    const blow = all(after().preview('steps', hit(200)));
    expect(blow[0]).toBe('Life: dying');
    expect(blow.join()).not.toContain('100%');
    expect(all(after().preview('steps', hit('8d8'))).join()).not.toContain('Life: dead');
    const found = all(after(hit(33, [10, 1])).preview('steps', { do: 'recover-body', who: 'Mara' }));
    expect(found[0]).toBe('Lives again 50%');
    expect(found.join()).not.toContain('Life: alive');
  });

  test('keeps back the end of a flag that is neither good nor bad, and names a trait’s fields in Italian order', () => {
    const treated = after(hit(12, [10]), { do: 'treat', who: 'Mara' });
    const [{ main, rest }] = treated.preview(
      'steps',
      { do: 'end-day', kind: 'rest', days: 30 },
      'it',
    ).characters;
    expect(main[0].text).toBe('Caselle marcate (PHY) 12 → 0');
    expect(rest.map(({ text }) => text)).toContain('Medicato (PHY): non più');
  });

  test('tells of copies once', () => {
    const who = ['Mara', 'Mara 2', 'Mara 3'];
    const { characters } = after({ do: 'copy', who: 'Mara', count: 2 }).preview('steps', { ...hit(5), who });
    expect(characters.map(({ name }) => name)).toEqual(['Mara and 2 others']);
  });

  test('has nothing to say of bookkeeping', () => {
    expect(after().preview('steps', { do: 'rename', who: 'Mara', name: 'M' })).toBeNull();
  });
});

describe('days until fit', () => {
  const rest = { day: { kind: 'rest' } };
  const shaken = { do: 'gain-trauma', who: 'Mara', points: 12 };

  test('waits for the slowest harm, and agrees with play', () => {
    const steps = [shaken, hit(2)];
    expect(after(...steps).preview('fit', rest).lines).toEqual(['Fit in 5 days']);
    const points = (days) =>
      after(...steps, { do: 'end-day', kind: 'rest', days }).state.characters[0].sheets.trauma.points;
    expect([points(4), points(5)]).toEqual([3, 0]);
    expect(after(shaken, hit(8)).preview('fit', rest).lines).toEqual(['Fit in 8 days']);
  });

  test('says so when no rest would do', () => {
    const ugo = { do: 'add', name: 'Ugo', trauma: { will: 0, points: 3 } };
    expect(after(ugo).preview('fit', { ...rest, who: 2 }).lines).toEqual([
      'Never fit at this pace',
      'Even undisturbed rest would not be enough',
    ]);
  });

  test('says nothing of rest where no kind of day is one', async () => {
    const rules = await loadRules(['test/fixtures/siege.ts'], builtIn);
    const campaign = new Campaign(rules);
    campaign.submit({ do: 'add', name: 'Ada', siege: { grit: 5, strain: 4 } });
    const lines = (kind) =>
      runForecast(
        { name: 'fit', input: { who: 1, day: { kind } }, state: campaign.state, language: 'en' },
        rules,
      ).lines;
    expect(lines('watch')).toEqual(['Never fit at this pace']);
    expect(lines('leave')).toEqual(['Fit in 2 days']);
  });

  test('counts the days that come first', () => {
    const first = { kind: 'rest', unsafe: true, days: 3 };
    expect(after(shaken).preview('fit', { ...rest, first }).lines).toEqual(['Fit in 7 days']);
  });

  test('warns of a wound that will kill, and of days that mend nothing', () => {
    expect(after(hit(22, [10, 10, 10])).preview('fit', rest)).toEqual({
      lines: ['Dies in 28 days', 'After “Treat”: fit in 22 days'],
      remedy: 'wounds.treat',
      fatal: true,
      standIn: true,
    });
    expect(after(shaken).preview('fit', { day: { kind: 'rest', halvings: 2 } }).lines).toEqual([
      'Never fit at this pace',
      'With undisturbed rest: fit in 5 days',
    ]);
    expect(after().preview('fit', rest).lines).toEqual([]);
  });
});

test('a live character, copied into a script, has the odds that they have in the campaign', () => {
  const { state } = after(
    hit(14, [10]),
    { do: 'factor', who: 'Mara', name: 'faith', amount: 2, days: 3 },
    { do: 'retire', who: 'Mara', die: 'd6' },
    { do: 'between-sessions', dice: [20, 5, 20] },
    { do: 'settings', wounds: { rounding: 'up' }, retirement: { checkDie: 'd12', scoreDecay: 1 } },
  );
  const { characters, settings } = labView(state, new Wording(builtIn, 'en'));
  const question = {
    steps: [hit('3d6'), { do: 'between-sessions' }, { do: 'gain-trauma', who: 'Mara', points: '2d8' }],
    ask: ['wounds.MEN.marked', 'retirement.score', 'trauma.degree'].map((field) => ({ who: 'Mara', field })),
  };
  expect(ask(scriptOf({ ...question, characters, settings }), builtIn, { from: EMPTY_STATE })).toEqual(
    ask(scriptOf(question), builtIn, { from: state }),
  );
});
