import type { Messages } from 'scarbook/contract';

/** What players may read. */
export const OPEN_MESSAGES: Messages = {
  source: '{source}',
  gains: { en: '+{points} trauma, {from} → {to}', it: '+{points} trauma, {from} → {to}' },
  discarded: {
    en: '{points} discarded at the maximum of {most}',
    it: '{points} scartati al massimo di {most}',
  },
  held: {
    en: '{points} trauma held until the battle ends ({held} in all)',
    it: '{points} di trauma in sospeso fino a fine battaglia ({held} in tutto)',
  },
  heldLands: { en: 'held trauma lands', it: 'arriva il trauma in sospeso' },
  loses: { en: '−{points} trauma, {from} → {to}', it: '−{points} trauma, {from} → {to}' },
  abilityReminder: {
    en: 'remember that most Abilities need a safe rest day',
    it: 'ricorda che di norma le Abilità funzionano solo in un giorno di riposo sicuro',
  },
  lastingFalls: { en: 'lasting trauma {from} → {to}', it: 'trauma duraturo {from} → {to}' },
  lastingRises: {
    en: '{today} new points today, so {face} on d2: lasting trauma {from} → {to}',
    it: '{today} nuovi punti oggi, quindi {face} sul d2: trauma duraturo {from} → {to}',
  },
  modifier: {
    en: '{modifier} {amount}{days, plural, =0 {} one { for a day} other { for # days}}',
    it: '{modifier} {amount}{days, plural, =0 {} one { per un giorno} other { per # giorni}}',
  },
  modifierEnds: { en: '{modifier} ends', it: '{modifier} finisce' },
  noModifier: { en: 'has no modifier called {modifier}', it: 'non ha un modificatore chiamato {modifier}' },
  factor: { en: 'factor {from} → {to}, maximum {most}', it: 'fattore {from} → {to}, massimo {most}' },
  degree: {
    en: 'degree {from} → {to} (at factor {factor}: {normal} normal + {lasting} lasting + {terror} terror)',
    it: 'grado {from} → {to} (con fattore {factor}: {normal} normale + {lasting} duraturo + {terror} terrore)',
  },
  degreeWaits: {
    en: 'degree {degree} waits for the end of the turn or phase',
    it: 'il grado {degree} attende la fine del turno o della fase',
  },
  incapacitated: { en: 'incapacitated', it: 'non è più in grado di agire' },

  terrorKnown: {
    en: 'Terror {value} on the side “{side}”: {source}',
    it: 'Terrore {value} per la fazione “{side}”: {source}',
  },
  terrorGone: {
    en: 'The side “{side}” loses its terror: {source}',
    it: 'La fazione “{side}” perde il suo terrore: {source}',
  },
  terror: { en: 'terror {from} → {to}', it: 'terrore {from} → {to}' },
  modifiedTerror: {
    en: 'terror {from} → {to} ({highest}, with their modifier of {modifier})',
    it: 'terrore {from} → {to} ({highest}, con il suo modificatore di {modifier})',
  },
  terrorModifier: { en: 'modifier to terror {from} → {to}', it: 'modificatore al terrore {from} → {to}' },
  pastMourning: { en: 'is dead, and takes no trauma', it: 'è senza vita e non subisce trauma' },
  mourned: { en: 'is mourned', it: 'gli amici ne piangono la morte' },
  nerve: {
    en: 'nerve at degree {degree}: {face} on d6, {nerve, select, stunned {stunned until their next turn} fleeing {flees} other {holds}}',
    it: 'nervi al grado {degree}: {face} sul d6, {nerve, select, stunned {stordimento fino al prossimo turno} fleeing {fugge} other {regge}}',
  },
  stunEnds: { en: 'no longer stunned', it: 'lo stordimento finisce' },
  still: {
    en: '{nerve, select, fleeing {still fleeing} other {still cornered, and stunned}}',
    it: '{nerve, select, fleeing {continua a fuggire} other {ancora senza scampo, non agisce}}',
  },
  steadies: { en: 'steady again', it: 'ritrova la calma' },
  flees: { en: 'flees', it: 'fugge' },
  cornered: {
    en: 'cornered, and stunned for the rest of the battle',
    it: 'senza scampo: stordimento per il resto della battaglia',
  },

  fewRests: {
    en: 'no recovery: {rests} of the {needed} rests needed',
    it: 'nessun recupero: {rests} riposi sui {needed} necessari',
  },
  unsafe: { en: 'no recovery: the day was unsafe', it: 'nessun recupero: la giornata non era sicura' },
  unsafeBattle: {
    en: 'no recovery: a battle made the day unsafe',
    it: 'nessun recupero: una battaglia ha reso insicura la giornata',
  },
  unsafeTrauma: {
    en: 'no recovery: new trauma made the day unsafe',
    it: 'nessun recupero: un nuovo trauma ha reso insicura la giornata',
  },
  rests: {
    en: 'safe rest day: will {will}{divisor, plural, =1 {} other { ÷ #}} removes {rested}{pampered, plural, =0 {} other {, luxury #}}{extra, plural, =0 {} other {, Abilities #}}, trauma {from} → {to}',
    it: 'riposo sicuro: volontà {will}{divisor, plural, =1 {} other { ÷ #}} toglie {rested}{pampered, plural, =0 {} other {, lusso #}}{extra, plural, =0 {} other {, Abilità #}}, trauma {from} → {to}',
  },
  noLuxury: { en: 'luxury does nothing at degree {degree}', it: 'al grado {degree} il lusso non aiuta' },

  'effect.social': {
    en: '{penalty} TN to social offense and defense on INT',
    it: '{penalty} TN ad attacco e difesa sociali su INT',
  },
  'effect.penalties': 'INT {int}, DEX {dex}',
  'effect.mayFreeze': {
    en: 'Each combat turn, stunned on a d6 of {faces}',
    it: 'A ogni turno di combattimento, stordimento con {faces} sul d6',
  },
  'effect.mayFlee': {
    en: 'Each combat turn, flees on a d6 of {faces}',
    it: 'A ogni turno di combattimento, fuga con {faces} sul d6',
  },
  'effect.note': '{note}',
  'effect.incapacitated': {
    en: 'Incapacitated: no actions, and every INT and DEX roll fails. Can be led on foot, and nothing that affects only the sentient touches them',
    it: 'Incapace di agire: nessuna azione, e ogni tiro di INT e DEX fallisce. Cammina se ha una guida ed è immune agli effetti che richiedono un bersaglio senziente',
  },
  'effect.stunned': { en: 'Stunned until their next turn', it: 'Stordimento fino al prossimo turno' },
  'effect.fleeing': { en: 'Fleeing: does nothing but get away', it: 'In fuga: non fa altro che scappare' },
  'effect.cornered': {
    en: 'Cornered: stunned for the rest of the battle',
    it: 'Senza scampo: stordimento per il resto della battaglia',
  },
  'effect.waiting': {
    en: 'Degree {degree} arrives when this turn or phase ends',
    it: 'Il grado {degree} arriva a fine turno o fase',
  },
  'effect.today': {
    en: '{today} new trauma today{lasts, select, true {: some of it will last when the day ends} other {}}',
    it: 'Nuovo trauma oggi: {today}{lasts, select, true {. A fine giornata una parte diventerà duratura} other {}}',
  },
  'effect.held': {
    en: '{held} trauma lands when the battle ends',
    it: 'Trauma in sospeso fino a fine battaglia: {held}',
  },
};

/** For the GM alone: secrets, prompts for dice, and refusals. */
export const MESSAGES: Messages = {
  hiddenTerror: { en: 'Terror {value}, on the side “{side}”', it: 'Terrore {value}, nella fazione “{side}”' },
  terrorUnknown: {
    en: 'Terror {value} on the side “{side}”, not yet known: {source}',
    it: 'Terrore {value} per la fazione “{side}”, ancora ignoto: {source}',
  },
  unknownTerrorGone: {
    en: 'The side “{side}” loses a terror that nobody knew of: {source}',
    it: 'La fazione “{side}” perde un terrore che nessuno conosceva: {source}',
  },
  noTerror: {
    en: 'The side “{side}” has no terror called {source}',
    it: 'La fazione “{side}” non ha un terrore chiamato {source}',
  },

  'roll.points': { en: 'the trauma gained', it: 'il trauma subito' },
  'roll.terror': { en: 'a source’s terror', it: 'il terrore di una fonte' },
  'roll.nerve': { en: 'nerve, as the turn starts', it: 'i nervi, a inizio turno' },
  'roll.lasting': { en: 'lasting trauma', it: 'il trauma duraturo' },

  todayStands: {
    en: '“New trauma today” is still {today}, which leaves lasting trauma: correct that too if it was part of the mistake',
    it: '“Nuovo trauma oggi” resta {today}, e lascerà trauma duraturo: correggi anche quello, se faceva parte dell’errore',
  },
  terrorBySource: {
    en: '{name}’s terror is that of the other sides’ sources in an encounter. Change or remove the source, or have {name} leave the encounter.',
    it: 'Il terrore di {name} dipende dalle fonti delle altre fazioni in un incontro. Cambia o togli la fonte, oppure fai uscire {name} dall’incontro.',
  },
  overMaximum: {
    en: '{name}’s maximum is {most}, so it cannot be {found}.',
    it: 'Il massimo di {name} è {most}, quindi non può essere {found}.',
  },
  notDead: { en: '{name} is alive.', it: '{name} è ancora in vita.' },
  mournedAlready: {
    en: 'The friends of {name} have had their trauma already.',
    it: 'Gli amici di {name} hanno già subito il loro trauma.',
  },
  notInBattle: { en: '{name} is not in the battle.', it: '{name} non partecipa alla battaglia.' },
  cannotAct: {
    en: '{name} cannot act, and so cannot flee.',
    it: '{name} non può agire, quindi non può fuggire.',
  },
  alreadyFleeing: { en: '{name} is fleeing already.', it: '{name} sta già fuggendo.' },
  notFleeing: {
    en: '{name} is not fleeing, and so cannot be cornered.',
    it: '{name} non sta fuggendo, quindi non può trovarsi senza scampo.',
  },
  tooManyModifiers: {
    en: '{name} has the limit of {most} modifiers.',
    it: '{name} ha già il massimo di {most} modificatori.',
  },
};
