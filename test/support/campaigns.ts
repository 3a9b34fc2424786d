import fc from 'fast-check';
import { Refusal, seededFaces } from '../../src/index.ts';
import { anyTracking, passingHours } from './conditions.ts';

const NAMES = ['Ada', 'Bo', 'Cyr'];
const { constantFrom: pick, constant } = fc;
const int = (min, max) => fc.integer({ min, max });
const one = pick(...NAMES);
const who = fc.oneof({ weight: 4, arbitrary: one }, fc.subarray(NAMES, { minLength: 2 }));
const trait = pick('PHY', 'PHY', 'MEN', 'SPI', 'AST');
const side = pick('party', 'foes');
const rounding = pick('down', 'nearest', 'up');
const flag = fc.boolean();
const amount = (most) => fc.oneof(int(0, most), pick('1d4', '2d3', '1d6-2'));

/** An object with all of `required`, and any of `optional`. */
const fields = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const step = (weight, name, required = {}, optional = {}) => ({
  weight,
  arbitrary: fields({ do: constant(name), ...required }, optional),
});

const ownSheet = {
  columns: [
    { name: 'Light', boxes: 3 },
    { name: 'Heavy', boxes: 2, shock: 5, survival: 2 },
  ],
  modifiers: [2, 4, 5],
  critical: 4,
  deathBoxes: 2,
};
const traitSetup = fc.oneof(
  int(1, 6),
  fields({ score: int(2, 6) }, { multiplier: pick(0.5, 1.5), defence: int(1, 3) }),
  constant({ sheet: ownSheet }),
);
const SHEETS = {
  dcc: fields({ hp: fc.oneof(int(1, 12), constant('2d4')) }, { level: int(0, 3), stamina: int(3, 18) }),
  retirement: fields({ luck: int(3, 18) }, { trauma: int(0, 12) }),
  trauma: fields({ will: int(-3, 4) }, { points: int(0, 12), lasting: int(0, 6) }),
  wounds: fields({ PHY: traitSetup, MEN: traitSetup, SPI: traitSetup, AST: traitSetup }),
};
const character = (name) => fields({ do: constant('add'), name: constant(name) }, { npc: flag, ...SHEETS });
const terror = { side, source: pick('wight', 'numbers'), value: int(0, 12) };
const day = { kind: pick('adventuring', 'travel', 'rest'), unsafe: flag, halvings: int(0, 2), luxury: flag };

/** Any step of the built-in rules, for Ada, Bo and Cyr. Many will be refused where they fall. */
export const anyStep = fc.oneof(
  step(5, 'damage', { who, points: amount(9) }),
  step(2, 'heal', { who, points: amount(6) }, { scar: constant('a split lip') }),
  step(1, 'bleed'),
  step(1, 'level-up', { who, points: amount(8) }),
  step(4, 'saved', { who }, { scar: constant('a limp') }),
  step(1, 'recover-body', { who }, { saved: flag }),
  step(1, 'luck', { who, change: int(-4, 4) }),
  step(1, 'question-mark', { who }),
  step(2, 'trauma-check'),
  step(
    2,
    'retire',
    { who, die: pick('d3', 'd4', 'd8', 'd20') },
    { complications: constant(['debt', 'a feud']) },
  ),
  step(5, 'between-sessions'),
  step(1, 'return', { who }),
  step(1, 'rescue', { who }),
  step(6, 'gain-trauma', { who, points: amount(15) }, { now: flag }),
  step(1, 'remove-trauma', { who, points: int(0, 8) }),
  step(1, 'recover-lasting', { who }, { points: int(0, 4) }),
  step(1, 'factor', { who, name: pick('curse', 'charm'), amount: int(-4, 3) }, { days: int(1, 3) }),
  step(2, 'terror', terror, { known: flag }),
  step(1, 'terror-modifier', { who, amount: int(-3, 3) }),
  step(1, 'mourn', { who: one, target: who, rapport: pick('high', 'medium') }, { again: flag }),
  step(1, 'flee', { who }),
  step(1, 'cornered', { who }),
  step(9, 'hit', { who, trait, hp: amount(14) }),
  step(1, 'hit', { who, trait, critical: constant(true) }),
  step(2, 'treat', { who }, { trait }),
  step(2, 'heal', { who, trait, points: int(0, 10) }),
  step(1, 'defence', { who, trait }, { points: int(0, 4) }),
  step(1, 'wound-sheet', { who, trait, score: int(1, 6) }, { confirm: flag }),
  step(1, 'kill', { who }),
  step(3, 'revive', { who: one }),
  step(1, 'shelve', { who: one }),
  step(2, 'unshelve', { who: one }),
  step(
    4,
    'encounter-start',
    {},
    { kind: pick('battle', 'social'), terror: fc.array(fields(terror), { maxLength: 2 }) },
  ),
  step(1, 'encounter-kind', { kind: pick('battle', 'social') }),
  step(1, 'join', { who, side }, { initiative: int(1, 20) }),
  step(1, 'leave', { who }),
  step(1, 'turn-order', { order: fc.shuffledSubarray([...NAMES, 'the wight']) }),
  step(1, 'roll-initiative', {}, { who, together: flag }),
  step(6, 'turn-start', {}, { who: one }),
  step(1, 'turn-end'),
  step(1, 'phase-end'),
  step(1, 'round-start'),
  step(3, 'encounter-end'),
  step(6, 'end-day', {}, { ...day, days: int(1, 4), each: fields({}, { Ada: fields({}, day) }) }),
  { weight: 1, arbitrary: passingHours },
  { weight: 6, arbitrary: anyTracking(who, ['dazed', 'poisoned']) },
  step(1, 'settings', {
    retirement: fields({ tie: pick('passes', 'fails') }, { scoreDecay: int(0, 2) }),
    trauma: fields({ rounding }),
    wounds: fields({}, { rounding, defence: pick('spent', 'kept'), failedSurvival: pick('dead', 'dying') }),
    links: fields({}, { savedFromDeath: flag, traumaFromWounds: flag, doubtFromBreakdown: flag }),
  }),
);

/** The steps that change who is in the campaign, write on sheets by hand, or travel through the log. */
export const bookkeepingStep = fc.oneof(
  step(6, 'undo'),
  step(4, 'redo'),
  { weight: 2, arbitrary: one.chain(character) },
  step(1, 'copy', { who: one, count: int(1, 2) }),
  step(1, 'rename', { who: constant('Cyr'), name: constant('Cyrène') }),
  step(1, 'remove', { who: one }),
  ...Object.entries(SHEETS).map(([name, sheet]) => step(1, 'add-sheet', { who: one, [name]: sheet })),
  step(1, 'remove-sheet', { who: one, sheet: pick(...Object.keys(SHEETS)) }),
  step(1, 'note', { who: one, notes: pick('', 'owes the guild') }),
  step(1, 'reveal', { who: one }),
  step(1, 'usual-attack', { who }, { action: constant('treat'), chance: pick(0.5, 1) }),
  step(2, 'correct', {
    who: one,
    field: pick(
      'wounds.PHY.marked',
      'wounds.MEN.death',
      'wounds.PHY.score',
      'trauma.will',
      'retirement.trauma',
    ),
    value: int(0, 9),
    reason: constant('miscounted'),
  }),
);

/** Runs of steps that lead where single ones seldom get by chance. */
const phrase = one.chain((who) => {
  const session = { do: 'between-sessions' };
  const retire = (die) => ({ do: 'retire', who, die });
  return pick(
    [{ do: 'encounter-start' }, { do: 'flee', who }, { do: 'cornered', who }],
    [
      { do: 'kill', who },
      { do: 'mourn', who, target: NAMES.filter((name) => name !== who), rapport: 'high' },
    ],
    [
      { do: 'counter', who, name: 'Torches', value: 3 },
      { do: 'remove-counter', who, name: 'Torches' },
    ],
    [retire('d30'), session, session, { do: 'rescue', who }],
    [retire('d3'), session, session, session, { do: 'return', who }],
  );
});

/** `{ seed, steps }`: three characters are added, Ada with every sheet, and then about `length` steps at most follow. */
export function anyCampaign({ length = 60, bookkeeping = true } = {}) {
  const played = fc.oneof({ weight: 25, arbitrary: anyStep }, phrase);
  const next = bookkeeping ? fc.oneof({ weight: 5, arbitrary: played }, bookkeepingStep) : played;
  const ada = fields({ do: constant('add'), name: constant('Ada'), ...SHEETS });
  return fc
    .tuple(
      fc.nat(),
      ada,
      character('Bo'),
      character('Cyr'),
      fc.array(next, { maxLength: length, size: 'max' }),
    )
    .map(([seed, ...steps]) => ({ seed, steps: steps.flat(2) }));
}

/** Plays one of those into a campaign. `each` gets `{ step, before, outcome }`, with no outcome for a refusal. */
export function playInto(campaign, { seed, steps }, each = (_played) => {}) {
  const faces = seededFaces(seed);
  for (const step of steps) {
    const before = campaign.state;
    let outcome: unknown;
    try {
      outcome = campaign.submit(step, { faces });
    } catch (error) {
      if (!(error instanceof Refusal) || error.name !== 'Refusal') throw error;
    }
    each({ step, before, outcome });
  }
  return campaign;
}
