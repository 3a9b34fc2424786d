import type { Messages } from 'scarbook/contract';

export const CREDIT = {
  en: '“Trauma and Forced Retirement in DCC”, Take on Rules, 2017: a house rule for Dungeon Crawl Classics',
  it: '“Trauma and Forced Retirement in DCC”, Take on Rules, 2017: una regola opzionale per Dungeon Crawl Classics',
};

/** The names of steps, fields and values, for help texts and forms. */
export const LABELS: Messages = {
  title: { en: 'Retirement', it: 'Ritiro' },
  credit: CREDIT,
  about: {
    en: 'Each brush with death brings retirement nearer, and unfinished business may catch up. A Dungeon Crawl Classics house rule.',
    it: 'Ogni volta che si sfiora la morte il ritiro si avvicina, e i conti in sospeso possono tornare. Una regola opzionale per Dungeon Crawl Classics.',
  },

  'step.saved': { en: 'Saved', it: 'In salvo' },
  'help.saved': {
    en: 'Save someone from bleeding out: Trauma, a question mark and a scar',
    it: 'Salva qualcuno dal dissanguamento: Trauma, punto interrogativo e cicatrice',
  },
  'step.recover-body': { en: 'Recover the body', it: 'Recupera il corpo' },
  'help.recover-body': {
    en: 'Roll the body over: a d20 no higher than Luck finds them alive',
    it: 'Rigira il corpo: vive con un d20 pari o inferiore alla Fortuna',
  },
  'step.luck': { en: 'Change Luck', it: 'Cambia la Fortuna' },
  'help.luck': { en: 'Burn or restore Luck', it: 'Brucia o recupera Fortuna' },
  'step.question-mark': { en: 'Set the question mark', it: 'Segna il punto interrogativo' },
  'help.question-mark': {
    en: 'Make someone face the next Trauma check, without adding Trauma',
    it: 'Obbliga alla prossima prova di Trauma, senza aggiungere Trauma',
  },
  'step.trauma-check': { en: 'Trauma check', it: 'Prova di Trauma' },
  'help.trauma-check': {
    en: 'Roll for everyone with a question mark, or for those named',
    it: 'Tira per chi ha il punto interrogativo, o per chi è indicato',
  },
  'step.retire': { en: 'Retire', it: 'Ritiro' },
  'help.retire': {
    en: 'Write the retirement record, with a complication die',
    it: 'Compila il registro del ritiro, con un dado delle complicazioni',
  },
  'step.return': { en: 'Return to play', it: 'Torna in gioco' },
  'help.return': {
    en: 'Bring back a retired character whose Trauma is 0',
    it: 'Riporta in gioco chi è in ritiro con Trauma 0',
  },
  'step.rescue': { en: 'Rescue', it: 'Soccorri' },
  'help.rescue': {
    en: 'Lift Desperate, because the heroes helped',
    it: 'Toglie la disperazione, perché gli eroi sono intervenuti',
  },

  'field.status': { en: 'Status', it: 'Stato' },
  'field.luck': { en: 'Luck', it: 'Fortuna' },
  'field.luckModifier': { en: 'Luck modifier', it: 'Modificatore di Fortuna' },
  'field.trauma': { en: 'Trauma score', it: 'Punteggio di Trauma' },
  'field.questionMark': { en: 'Question mark', it: 'Punto interrogativo' },
  'reading.questionMark': { en: 'Trauma check due', it: 'Prova di Trauma da fare' },
  'field.scar': { en: 'Scar', it: 'Cicatrice' },
  'field.scars': { en: 'Scars', it: 'Cicatrici' },
  'field.saved': { en: 'Living counts as being saved', it: 'Se vive, conta come salvataggio' },
  'field.change': { en: 'Change', it: 'Variazione' },
  'field.die': { en: 'Complication die', it: 'Dado delle complicazioni' },
  'field.complications': { en: 'Possible complications', it: 'Possibili complicazioni' },
  'field.score': { en: 'Complication score', it: 'Punteggio delle complicazioni' },
  'field.desperate': { en: 'Desperate', it: 'In disperazione' },
  'field.trouble': { en: 'The trouble', it: 'Il guaio' },
  'field.mayReturn': { en: 'May return', it: 'Può tornare' },
  'field.settled': { en: 'Settled', it: 'Vita assestata' },
  'field.fallen': { en: 'Found dead', it: 'Corpo senza vita' },
  'field.record': { en: 'Retirement record', it: 'Registro del ritiro' },
  'field.past': { en: 'Past retirements', it: 'Ritiri passati' },
  'field.tie': { en: 'A tie with the complication score', it: 'Il pareggio con il punteggio' },
  'field.checkDie': { en: 'Die for the Trauma check', it: 'Dado della prova di Trauma' },
  'field.traumaPerSave': { en: 'Trauma for each save', it: 'Trauma per ogni salvataggio' },
  'field.complicationFrom': {
    en: 'Lowest face that adds to the score',
    it: 'Faccia minima che aumenta il punteggio',
  },
  'field.scoreDecay': {
    en: 'Taken off the score after a pass',
    it: 'Calo del punteggio dopo una prova riuscita',
  },

  'word.active': { en: 'active', it: 'in avventura' },
  'word.retiring': { en: 'retiring', it: 'verso il ritiro' },
  'word.retired': { en: 'retired', it: 'in ritiro' },
  'word.dead': { en: 'dead', it: 'senza vita' },
  'word.passes': { en: 'passes', it: 'riesce' },
  'word.fails': { en: 'fails', it: 'fallisce' },
};
