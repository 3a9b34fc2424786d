import type { Screens } from 'scarbook/contract';

const betweenSessions: Screens['betweenSessions'] = {
  tasks: [
    {
      step: 'trauma-check',
      title: { en: 'The Trauma check', it: 'La prova di Trauma' },
      nobody: { en: 'Nobody has a question mark.', it: 'Nessuno ha il punto interrogativo.' },
      each: '{name} (Trauma {trauma}?)',
      all: { en: 'Roll the Trauma check', it: 'Tira la prova di Trauma' },
      reminder: {
        en: 'The Trauma check has not been rolled for {names}. The question mark will stay, and the check will wait.',
        it: 'Manca la prova di Trauma per {names}. Il punto interrogativo resterà, e la prova sarà rimandata.',
      },
    },
    {
      step: 'retire',
      when: { status: 'retiring' },
      title: { en: 'The retirement record', it: 'Il registro del ritiro' },
      nobody: { en: 'Nobody is retiring.', it: 'Nessuno si sta ritirando.' },
      each: { en: 'Write the record for {name}', it: 'Compila il registro di {name}' },
      reminder: {
        en: 'Write every retirement record first.',
        it: 'Prima compila tutti i registri del ritiro.',
      },
      required: true,
    },
  ],
  rolls: {
    when: { status: 'retired', settled: false },
    text: { en: 'Rolls for everyone retired: {names}.', it: 'Tira per chi è in ritiro: {names}.' },
    nobody: {
      en: 'There is nobody in retirement to roll for.',
      it: 'Non c’è nessuno in ritiro per cui tirare.',
    },
  },
  news: {
    title: { en: 'News from home', it: 'Notizie da casa' },
    nobody: {
      en: 'No news: nobody is Desperate, and nobody is ready to return.',
      it: 'Nessuna notizia: nessuno è in disperazione, e nessuno può ancora tornare.',
    },
    items: [
      {
        when: { dead: true, away: true },
        text: { en: '{name} has died in retirement', it: '{name} ha trovato la morte in ritiro' },
        tone: 'harm',
        icon: 'skull',
      },
      {
        when: { status: 'retired', desperate: true },
        text: {
          en: '{name} is Desperate{trouble, select, null {} other {: {trouble}}}',
          it: '{name} è in disperazione{trouble, select, null {} other {: {trouble}}}',
        },
        tone: 'warning',
        step: 'rescue',
      },
      {
        when: { mayReturn: true },
        text: {
          en: '{name} may return: ask their old player',
          it: '{name} può tornare: chiedi a chi ne teneva la scheda',
        },
        tone: 'good',
        icon: 'road',
        step: 'return',
      },
    ],
  },
};

export const screens: Screens = {
  icon: 'house',
  order: 30,
  glance: ['luck', 'questionMark'],
  steps: {
    saved: { icon: 'heart' },
    'recover-body': { icon: 'drop', onCard: true },
    retire: { icon: 'house', onCard: { status: 'retiring' } },
    return: { icon: 'road', onCard: true },
    rescue: { icon: 'flag', onCard: true },
  },
  away: { en: 'Retired', it: 'In ritiro' },
  neverShown: {
    en: 'Complications are never shown, nor are their die and score.',
    it: 'Le complicazioni non vengono mai mostrate, e nemmeno il loro dado e punteggio.',
  },
  betweenSessions,
  example: {
    party: {
      Mara: { luck: 13, trauma: 1 },
      Ivo: { luck: 8 },
      Brenna: { luck: 16 },
      Odo: { luck: 11, trauma: 3 },
      Ysolde: { luck: 12, trauma: 4 },
    },
    story: [
      { do: 'saved', who: 'Mara', scar: { en: 'a burnt jaw', it: 'una mascella ustionata' } },
      { do: 'saved', who: 'Odo', scar: { en: 'a limp', it: 'un’andatura zoppa' } },
      {
        do: 'retire',
        who: 'Ysolde',
        die: 6,
        complications: [
          { en: 'owes the guild 400 gold', it: 'deve 400 monete d’oro alla gilda' },
          { en: 'the cult remembers', it: 'il culto non dimentica' },
        ],
      },
    ],
  },
};
