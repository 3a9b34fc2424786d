import type { Messages } from 'scarbook/contract';

export const LAB_MESSAGES: Messages = {
  'report.odds': {
    en: 'What becomes of one character who retires',
    it: 'Che ne è di un personaggio che si ritira',
  },
  'odds.title': {
    en: 'Retiring with Luck {luck}, Trauma {trauma} and a {die}',
    it: 'Ritiro con Fortuna {luck}, Trauma {trauma} e un {die}',
  },
  'odds.recovers': {
    en: 'Recovers: {chance}{ever, select, true {, after {checks} checks on average} other {}}. That is being alive at Trauma 0, and so free to return.',
    it: 'Si riprende: {chance}{ever, select, true {, in media dopo {checks} prove} other {}}. Significa arrivare in vita a Trauma 0, e quindi poter tornare.',
  },
  'odds.ends': {
    en: 'Recovery, and the two ends for someone who never returns',
    it: 'La ripresa, e i due esiti per chi non torna mai',
  },
  'odds.outcome': { en: 'Outcome', it: 'Esito' },
  'odds.chance': { en: 'Chance', it: 'Probabilità' },
  'odds.recovery': { en: 'Recovers', it: 'Si riprende' },
  'odds.uneventful': { en: 'Never returns: uneventful', it: 'Se non torna: vita tranquilla' },
  'odds.dead': { en: 'Never returns: dead', it: 'Se non torna: muore' },
  'odds.checks': { en: 'Mean checks', it: 'Prove in media' },
  'odds.desperate': { en: 'Of those, Desperate', it: 'Di cui in disperazione' },
  'odds.tie': {
    en: 'A tie with the complication score {tie, select, passes {passes} other {fails}}.',
    it: 'Un pareggio con il punteggio delle complicazioni {tie, select, passes {riesce} other {fallisce}}.',
  },
  'odds.otherTie': {
    en: 'The published table needs ties to fail, so it is not comparable with these odds.',
    it: 'La tabella pubblicata richiede che i pareggi falliscano, quindi non è confrontabile con queste probabilità.',
  },

  'report.table': { en: 'The published retirement table', it: 'La tabella del ritiro pubblicata' },
  'field.population': { en: 'Who retires', it: 'Chi si ritira' },
  'table.word.fails': { en: 'Fails, as published', it: 'Fallisce, come nell’articolo' },
  'table.word.published': { en: 'As published', it: 'Come nell’articolo' },
  'table.word.career': { en: 'As in a real career', it: 'Come in una vera carriera' },
  'table.title': { en: 'The retirement table', it: 'La tabella del ritiro' },
  'table.figure': {
    en: 'How retirement ends for someone who never returns, by starting die',
    it: 'Come finisce il ritiro per chi non torna mai, secondo il dado iniziale',
  },
  'table.die': { en: 'Die', it: 'Dado' },
  'table.uneventful': { en: 'Uneventful', it: 'Vita tranquilla' },
  'table.dead': { en: 'Dead', it: 'Morte' },
  'table.uneventfulChecks': { en: 'Checks to settle', it: 'Prove per assestarsi' },
  'table.deadChecks': { en: 'Checks to death', it: 'Prove fino alla morte' },
  'table.desperateChecks': { en: 'Desperate checks', it: 'Prove in disperazione' },
  'table.published': { en: '{column}, published', it: '{column}, articolo' },
  'table.same': {
    en: 'Our exact figures, beside the published ones, under the assumptions that reproduce them.',
    it: 'I nostri valori esatti accanto a quelli pubblicati, con le ipotesi che li riproducono.',
  },
  'table.differs': {
    en: 'These are not the published table’s assumptions, so the two sets of figures are not expected to agree: it needs {tie, select, passes {ties to fail} other {}}{both, select, true { and } other {}}{population, select, career {Trauma t to have weight 20 − t} other {}}.',
    it: 'Queste non sono le ipotesi della tabella pubblicata, quindi le due serie di valori non devono coincidere: quella richiede {tie, select, passes {che i pareggi falliscano} other {}}{both, select, true { e } other {}}{population, select, career {che il Trauma t abbia peso 20 − t} other {}}.',
  },
  'table.assumed': {
    en: 'Assumed: ties with the complication score {tie, select, passes {pass} other {fail (in play they pass, unless you change that setting)}}; Luck is 3d6; {population, select, career {Trauma at retirement is that of a real career, with a check after every save} other {someone retires with Trauma t, from 1 to 19, in proportion to 20 − t}}. The last columns count the checks that a character who dies began in a Desperate state.',
    it: 'Ipotesi: i pareggi con il punteggio delle complicazioni {tie, select, passes {riescono} other {falliscono (in gioco riescono, se non cambi l’impostazione)}}; la Fortuna è 3d6; {population, select, career {il Trauma al ritiro è quello di una vera carriera, con una prova dopo ogni salvataggio} other {il Trauma al ritiro è t da 1 a 19, con peso 20 − t}}. Le prove in disperazione sono quelle iniziate in disperazione, in media tra chi muore.',
  },
  'table.credit': {
    en: 'The published figures are from “Trauma and Forced Retirement in DCC”, Take on Rules, 2017. They came from a simulation whose assumptions the article does not give; we found them by fitting.',
    it: 'I valori pubblicati vengono da “Trauma and Forced Retirement in DCC”, Take on Rules, 2017. Sono frutto di una simulazione di cui l’articolo non dà le ipotesi; le abbiamo ricavate noi dai suoi risultati.',
  },

  'forecast.retire.die': { en: 'Chance of recovering, by die', it: 'Probabilità di riprendersi, per dado' },
  'forecast.withDie': { en: 'With a d{sides}: {odds}', it: 'Con un d{sides}. {odds}' },
  'forecast.recovers': {
    en: '{sure, select, true {Sure to recover} other {Recovers {chance}}}{ever, select, true {, in about {sessions, plural, one {# session} other {# sessions}}} other {}}',
    it: '{sure, select, true {Si riprende di certo} other {Si riprende: {chance}}}{ever, select, true {, in circa {sessions, plural, one {# sessione} other {# sessioni}}} other {}}',
  },
  'forecast.stays': {
    en: 'Dies {chance} if they never return',
    it: 'Se non torna, muore: {chance}',
  },
};
