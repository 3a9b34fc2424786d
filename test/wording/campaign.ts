import { join } from 'node:path';
import { declarations } from '../../dist/api/views/declarations.js';
import { valueAt } from '../../dist/engine/data.js';
import { settingsOf } from '../../dist/engine/state/settings.js';
import { builtIn, loadRules, Refusal, seededFaces } from '../../dist/index.js';
import { ROOT } from '../support/cli.ts';
import { WOUNDS } from '../web/gm.ts';

export const RULEBOOK_FILES = ['death-saves', 'stress'].map((name) =>
  join(ROOT, 'examples', name, 'rulebook.ts'),
);
export const rules = await loadRules(RULEBOOK_FILES, builtIn);

/** All that the GM types is this, or a name, so that any English comes from the product. */
export const TYPED = 'Zefiro';
const SHEETS = { wounds: WOUNDS, trauma: { will: 0 }, retirement: { luck: 10, trauma: 2 } };
const OWN_SHEETS = { 'death-saves': { maxHp: 10 }, stress: { insight: 1, prowess: 2, resolve: 0 } };
export const LAYOUT = {
  columns: [
    { name: 'Alfa', boxes: 3 },
    { name: 'Beta', boxes: 2, shock: 5, survival: 2 },
  ],
  modifiers: [2, 4, 5],
  critical: 4,
  deathBoxes: 2,
};

/** A step whose short name is shared goes by its full one, as it does from a form. */
const step = (name, who?, fields = {}) => ({ do: name, ...(who && { who }), ...fields });
const hit = (who, trait, hp, fields = {}) => step('hit', who, { trait, hp, ...fields });

/** It ends in camp, with someone in each state that a card can show. */
const ON_THE_ROAD = [
  step('campaign', null, { title: TYPED, rulebooks: rules.rulebooks.map(({ name }) => name) }),
  step('settings', null, {
    links: Object.fromEntries(rules.links.flatMap(({ name, always }) => (always ? [] : [[name, true]]))),
  }),
  step('settings', null, { wounds: { sheets: [{ name: TYPED, sheet: LAYOUT }] } }),
  ...['Mara', 'Ivo', 'Brenna', 'Odo', 'Ysolde', 'Pia', 'Ugo', 'Lapo'].map((name) =>
    step('add', null, { name, ...SHEETS }),
  ),
  step('add', null, { name: 'Tam', ...OWN_SHEETS }),
  step('add', null, { name: 'Grul', npc: true, wounds: WOUNDS }),
  step('add-sheet', 'Mara', OWN_SHEETS),
  step('copy', 'Grul', { count: 2 }),
  step('rename', 'Grul 2', { name: 'Zog' }),
  step('remove', 'Grul 3'),
  step('remove-sheet', 'Ugo', { sheet: 'trauma' }),
  step('note', 'Mara', { notes: TYPED }),
  step('usual-attack', 'Mara'),
  step('usual-attack', 'Mara', { action: 'hit', fields: { trait: 'PHY', hp: '2d6' }, chance: 0.6 }),
  step('reveal', 'Grul'),
  step('shelve', ['Ugo', 'Pia']),
  step('unshelve', 'Pia'),

  step('defence', 'Mara', { trait: 'PHY', points: 2 }),
  hit('Mara', 'PHY', '2d6+8'),
  step('treat', 'Mara'),
  step('wounds.heal', 'Mara', { trait: 'PHY', points: 2 }),
  step('hit', 'Ivo', { trait: 'MEN', critical: true, dice: [10, 10] }),
  step('wound-sheet', 'Ivo', { trait: 'SPI', use: TYPED }),
  step('wound-sheet', 'Ivo', { trait: 'AST', sheet: LAYOUT }),
  step('wound-sheet', 'Mara', { trait: 'PHY', score: 12, confirm: true }),
  hit('Pia', 'SPI', 200),
  step('wounds.heal', 'Pia', { trait: 'SPI', points: 30 }),
  step('wounds.heal', 'Pia', { trait: 'AST', points: 30 }),
  step('kill', 'Odo', { cause: TYPED }),
  step('mourn', 'Odo', { rapport: 'high', target: ['Ivo'] }),
  step('revive', 'Odo'),
  step('terror-modifier', 'Mara', { amount: -2 }),

  step('factor', 'Ivo', { name: TYPED, amount: -1, days: 2 }),
  step('factor', 'Mara', { name: TYPED, amount: 1 }),
  step('gain-trauma', ['Mara', 'Ivo'], { points: '1d4+5' }),
  step('gain-trauma', 'Brenna', { points: 30 }),
  step('remove-trauma', 'Brenna', { points: 20 }),
  step('end-day', null, { each: { Mara: { kind: 'rest' } } }),
  step('recover-lasting', 'Ivo'),
  step('end-day', null, { kind: 'travel', unsafe: true }),

  step('saved', 'Ysolde', { scar: TYPED }),
  step('recover-body', 'Mara', { saved: true, dice: [1] }),
  step('luck', 'Ysolde', { change: -2 }),
  step('question-mark', 'Odo'),
  step('trauma-check', ['Odo', 'Ysolde'], { dice: [1, 1] }),
  step('retire', 'Ysolde', { die: 'd30', complications: [TYPED] }),
  step('correct', 'Odo', { field: 'retirement.trauma', value: 0, reason: TYPED }),
  step('retire', 'Odo', { die: 'd3' }),
  step('return', 'Odo'),
  step('between-sessions'),
  step('correct', 'Ysolde', { field: 'retirement.desperate', value: true, reason: TYPED }),
  step('rescue', 'Ysolde'),
  step('undo'),
  step('redo'),
  step('undo'),
  step('correct', 'Odo', { field: 'retirement.trauma', value: 0, reason: TYPED }),
  step('retire', 'Odo', { die: 'd3' }),
  step('kill', ['Zog', 'Lapo']),

  step('stress.resist', 'Tam', { attribute: 'prowess' }),
  step('take-stress', 'Tam', { points: 9 }),
  step('take-stress', 'Tam', { points: 3 }),
  step('clear-stress', 'Tam', { points: 1 }),
  step('death-saves.damage', 'Tam', { points: 10 }),
  step('death-saves.death-save', 'Tam', { dice: [12] }),
  step('death-saves.stabilise', 'Tam'),
  step('regain', 'Tam', { points: '1d4' }),
  step('death-saves.damage', 'Tam', { points: 9 }),
  step('pass-hours', null, { hours: 2 }),

  step('add', null, { name: 'Vanni', dcc: { hp: 9, level: 2, stamina: 3 }, retirement: SHEETS.retirement }),
  step('add', null, { name: 'Nena', dcc: { hp: 4, level: 1 } }),
  step('add', null, { name: 'Topo', npc: true, count: 2, dcc: { hp: '1d4' } }),
  step('dcc.damage', ['Vanni', 'Nena', 'Topo'], { points: '1d4+9' }),
  step('dcc.heal', 'Vanni', { points: 2, scar: TYPED }),
  step('dcc.heal', 'Nena', { points: 1 }),
  step('level-up', 'Vanni', { points: '1d8' }),
  step('dcc.damage', ['Vanni', 'Topo'], { points: 12 }),
  step('recover-body', 'Vanni', { dice: [1, 3] }),
  step('dcc.damage', 'Nena', { points: 1 }),
  step('bleed'),

  step('add', null, { name: 'Lia', 'fifth-edition': { hp: 12, hitDice: 2 } }),
  step('temporary', 'Lia', { points: 2 }),
  step('temporary', 'Lia', { points: 3 }),
  step('reduce-maximum', 'Lia', { points: 1 }),
  step('fifth-edition.damage', 'Lia', { points: 15 }),
  step('fifth-edition.death-save', 'Lia', { dice: [12] }),
  step('fifth-edition.stabilise', 'Lia', { medicine: 14 }),
  step('fifth-edition.heal', 'Lia', { points: '1d4' }),
  step('short-rest', 'Lia'),
  step('long-rest', 'Lia'),
  step('exhaustion', 'Lia'),
  step('fifth-edition.damage', 'Lia', { points: 12 }),
  step('add', null, { name: 'Rino', 'fifth-edition': { hp: 9 } }),

  step('add', null, { name: 'Dora', blades: OWN_SHEETS.stress }),
  step('harm', 'Dora', { level: 4, injury: TYPED, armor: 1, resistance: 'prowess', dice: [2, 1] }),
  step('push', 'Dora'),
  step('blades.resist', 'Dora', { attribute: 'insight', dice: [1] }),
  step('come-back', 'Dora'),
  step('skip-vice', 'Dora'),
  step('indulge', 'Dora'),
  step('new-score'),
  step('recover', 'Dora', { dice: [4] }),
  step('stress', 'Dora', { points: 9 }),

  step('condition', 'Mara', { name: TYPED, rounds: '1d4' }),
  step('condition', ['Ivo', 'Grul'], { name: TYPED, days: 2, secret: true }),
  step('condition', ['Pia', 'Vanni'], { name: TYPED }),
  step('end-condition', 'Pia', { name: TYPED }),
  step('counter', ['Mara', 'Pia'], { name: 'Eolo', value: 3, max: 6 }),
  step('remove-counter', 'Pia', { name: 'Eolo' }),
];

/** It ends in mid-round. */
const INTO_BATTLE = [
  step('encounter-start', null, { kind: 'social' }),
  step('terror', null, { side: 'party', source: TYPED, value: 7 }),
  step('terror', null, { side: 'foes', source: 'Eolo', value: '2d4', known: false }),
  step('encounter-kind', null, { kind: 'battle' }),
  step('leave', ['Pia', 'Tam']),
  step('join', 'Tam', { side: 'Ponente', newSide: true }),
  step('roll-initiative'),
  step('turn-order', null, { order: ['Mara', 'Orco', 'Ivo', 'Grul'] }),
  step('phase-end'),
  step('turn-start', 'Mara'),
  hit('Grul', 'PHY', 25),
  step('gain-trauma', 'Mara', { points: 3 }),
  step('turn-end'),
  step('turn-start', null, { foe: 'Orco' }),
  step('turn-start', 'Grul'),
  step('flee', ['Ivo', 'Brenna']),
  step('cornered', 'Ivo'),
  step('round-start'),
  step('turn-start', 'Mara'),
];

const HOME_AGAIN = [
  step('encounter-end'),
  step('end-day', null, { kind: 'rest', luxury: true, days: 12 }),
  ...Array(4).fill(step('between-sessions')),
  step('kill', 'Odo'),
  step('reveal', 'Odo'),
  step('correct', null, { field: 'day', value: 40, reason: TYPED }),
  step('correct', null, { field: 'session', value: 9, reason: TYPED }),
  step('rulebook', null, { definition: { name: 'gelo', title: 'Gelo' } }),
  step('remove-rulebook', null, { rulebook: 'gelo' }),
  step('save-question', null, { name: 'Gelo', text: 'ask: []' }),
  step('save-question', null, { name: 'Gelo', text: 'ask: []', simulate: 1000 }),
  step('rename-question', null, { question: 'Gelo', name: 'Brina' }),
  step('remove-question', null, { question: 'Brina' }),
];

export const ACTS = [ON_THE_ROAD, INTO_BATTLE, HOME_AGAIN];

export function play(campaign, steps) {
  const faces = seededFaces(1);
  campaign.ledger.transaction(() => {
    for (const each of steps) campaign.submit(each, each.dice ? {} : { faces });
  });
  return campaign;
}

/** Other values that a form's control can give, likely or not. */
export function othersThan(value, form) {
  switch (form.type) {
    case 'flag':
      return [!value];
    case 'number':
      return [(value ?? 0) + 1, form.min ?? 0, Math.min(form.max ?? 500, 500)];
    case 'choice':
      return form.options;
    case 'die':
      return form.options?.slice(0, 2) ?? ['d12', TYPED];
    case 'amount':
    case 'rollable':
      return ['2d6', TYPED];
    case 'list':
      return [
        [],
        (value ?? []).toReversed(),
        ...othersThan(value?.[0], form.item).map((first) => [first, ...(value ?? []).slice(1)]),
      ];
    case 'group':
      return Object.entries(form.fields).flatMap(([name, inner]) =>
        othersThan(value?.[name], inner).map((other) => ({ ...value, [name]: other })),
      );
    case 'map':
      return [];
    default:
      return [TYPED];
  }
}

/** Steps that correct each value of each sheet, and that change and restore each setting. Many are refused. */
export function edits(campaign) {
  const { rulebooks, settings } = declarations(rules, 'en');
  const flags = Object.fromEntries(['npc', 'killed', 'revealed'].map((name) => [name, { type: 'flag' }]));
  const fields = Object.entries(Object.assign(flags, ...rulebooks.map(({ correctable }) => correctable)));
  const corrections = ['Mara', 'Ysolde', 'Vanni'].flatMap((who) => {
    const character = campaign.character(who);
    return (
      fields
        // One trait stands for all four.
        .filter(([field]) => !/MEN|SPI|AST/.test(field))
        .flatMap(([field, form]) => {
          const now = valueAt({ ...character, ...character.sheets }, field.split('.'));
          const values = now === undefined ? [] : othersThan(now, form);
          return values.map((value) => step('correct', who, { field, value, reason: TYPED }));
        })
    );
  });
  const changes = rules.configurables.flatMap((owner) =>
    Object.entries(settings[owner.name]).flatMap(([name, form]) => [
      ...othersThan(settingsOf(owner, campaign.state.scene)[name], form).map((value) =>
        step('settings', null, { [owner.name]: { [name]: value } }),
      ),
      step('settings', null, { reset: [`${owner.name}.${name}`] }),
    ]),
  );
  return [...corrections, ...changes];
}

/** The refusal that `work` throws, if it throws one. */
export function refusalIn(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Takes each of those edits, and then undoes it unless it is to a setting, which the next ones restore. */
export function playEdits(campaign) {
  campaign.ledger.transaction(() => {
    for (const edit of edits(campaign)) {
      refusalIn(() => campaign.submit(edit).entry && edit.do === 'correct' && campaign.undo());
    }
  });
  return campaign;
}
