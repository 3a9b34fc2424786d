import type { Messages, Translated, Values } from '../../language/message.ts';

export const TIME_LEFT = {
  en: '{unit, select, rounds {{left, plural, one {# round} other {# rounds}}} hours {{left, plural, one {# hour} other {# hours}}} other {{left, plural, one {# day} other {# days}}}}',
  it: '{unit, select, rounds {{left} round} hours {{left, plural, one {# ora} other {# ore}}} other {{left, plural, one {# giorno} other {# giorni}}}}',
};
const COUNT = '{value}{max, select, none {} other {/{max}}}';

/** Each has a twin for secrets, which the players are never sent. */
const CLAUSES: Readonly<Record<string, Translated>> = {
  conditionPut: { en: '“{name}”, until it is ended', it: '“{name}”, finché non viene tolta' },
  conditionTimed: { en: `“{name}” for ${TIME_LEFT.en}`, it: `“{name}” per ${TIME_LEFT.it}` },
  conditionOver: { en: '“{name}” ends', it: 'finisce “{name}”' },
  conditionVoid: { en: '“{name}” lasts no time at all', it: '“{name}” non dura nulla' },
  counterSet: { en: `{name} ${COUNT}`, it: `{name} ${COUNT}` },
  counterChanged: { en: `{name} {from} → ${COUNT}`, it: `{name} {from} → ${COUNT}` },
  counterRemoved: { en: '“{name}” is no longer counted', it: '“{name}” non si conta più' },
};

/** The clause `id` about a condition or a counter, for those who may know of it. */
export function said(
  id: string,
  { name, secret }: { readonly name: string; readonly secret?: true },
  values?: Values,
): readonly [string, Values] {
  return [secret ? `${id}InSecret` : id, { name, ...values }];
}

/** Whether a clause tells that a condition has ended, openly or in secret. */
export function endsCondition(id: string): boolean {
  return id.startsWith('core.conditionOver');
}

/** What players may read too. */
export const OPEN_CONDITION_MESSAGES: Messages = {
  ...CLAUSES,
  hoursPassed: {
    en: '{hours, plural, one {An hour passes} other {# hours pass}}',
    it: '{hours, plural, one {Passa un’ora} other {Passano # ore}}',
  },
};

/** The clauses and labels of conditions and counters, for the GM alone. */
export const CONDITION_MESSAGES: Messages = {
  ...Object.fromEntries(
    Object.entries(CLAUSES).map(([id, { en, it }]) => [
      `${id}InSecret`,
      { en: `${en} (secret)`, it: `${it} (in segreto)` },
    ]),
  ),
  'roll.rounds': { en: 'how many rounds it lasts', it: 'la durata in round' },
  'roll.hours': { en: 'how many hours it lasts', it: 'la durata in ore' },
  'roll.days': { en: 'how many days it lasts', it: 'la durata in giorni' },
  'roll.value': { en: 'the counter', it: 'il contatore' },
  'roll.change': { en: 'the change to the counter', it: 'la variazione del contatore' },

  'step.condition': { en: 'Condition', it: 'Condizione' },
  'help.condition': {
    en: 'Put on a condition for some rounds, hours or days, or until it is ended',
    it: 'Assegna una condizione per alcuni round, ore o giorni, o finché non viene tolta',
  },
  'step.end-condition': { en: 'End a condition', it: 'Togli una condizione' },
  'help.end-condition': { en: 'End a condition now', it: 'Toglie subito una condizione' },
  'step.counter': { en: 'Counter', it: 'Contatore' },
  'help.counter': {
    en: 'Start, set or change a count of anything, such as torches',
    it: 'Crea, imposta o cambia un conteggio qualsiasi, come le torce',
  },
  'step.remove-counter': { en: 'Remove a counter', it: 'Togli un contatore' },
  'help.remove-counter': { en: 'Stop counting something', it: 'Smette di contare qualcosa' },
  'step.pass-hours': { en: 'Pass hours', it: 'Fai passare le ore' },
  'help.pass-hours': {
    en: 'Let some hours of the day pass for everyone on stage',
    it: 'Fa passare alcune ore del giorno per tutti quelli in scena',
  },

  'field.conditions': { en: 'Conditions', it: 'Condizioni' },
  'field.counters': { en: 'Counters', it: 'Contatori' },
  'field.roundsLeft': { en: 'Rounds left', it: 'Round rimasti' },
  'field.hoursLeft': { en: 'Hours left', it: 'Ore rimaste' },
  'field.daysLeft': { en: 'Days left', it: 'Giorni rimasti' },
  'field.rounds': { en: 'Rounds', it: 'Round' },
  'field.hours': { en: 'Hours', it: 'Ore' },
  'field.secret': { en: 'Secret', it: 'In segreto' },
  'field.change': { en: 'Change', it: 'Variazione' },
  'field.max': { en: 'Maximum', it: 'Massimo' },
};

export const CONDITION_REFUSALS = {
  oneDuration: {
    en: 'A condition lasts rounds, hours or days: give only one of them.',
    it: 'Una condizione dura round, ore o giorni: indicane uno solo.',
  },
  valueOrChange: {
    en: 'Give a counter a value or a change, not both.',
    it: 'Dai al contatore un valore oppure una variazione, non entrambi.',
  },
  noConditions: { en: '{name} has no conditions.', it: '{name} non ha condizioni.' },
  noCounters: { en: '{name} has no counters.', it: '{name} non ha contatori.' },
  lacks: {
    en: '{name} has no “{typed}”, only: {held}.',
    it: '{name} non ha “{typed}”, ma solo: {held}.',
  },
  tooMany: {
    en: '{name} has {most} {list, select, conditions {conditions} other {counters}} already, which is the limit.',
    it: '{name} ha già {most} {list, select, conditions {condizioni} other {contatori}}: è il limite.',
  },
};
