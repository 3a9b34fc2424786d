import type { Messages } from '../../language/message.ts';

const DAYS = {
  en: '{days, plural, one {Day {first} ends} other {Days {first} to {last} pass}}',
  it: '{days, plural, one {Finisce il giorno {first}} other {Passano i giorni da {first} a {last}}}',
};

/** What the engine's own steps say to the whole table. */
export const OPEN_STORY: Messages = {
  killed: { en: 'dies', it: 'muore' },
  killedBy: { en: 'dies: {cause}', it: 'muore: {cause}' },
  revived: { en: 'is brought back to life', it: 'torna in vita' },
  shelved: { en: 'goes off stage', it: 'esce di scena' },
  unshelved: { en: 'is back on stage', it: 'torna in scena' },
  knownDead: { en: 'is known to have died', it: 'giunge notizia della sua morte' },
  heardFrom: { en: 'sends news from home', it: 'manda notizie da casa' },
  initiative: { en: 'initiative {initiative}', it: 'iniziativa {initiative}' },
  changed: '{field} {from} → {to}',
  renamed: { en: 'is now called {to}', it: 'ora si chiama {to}' },
  encounterStart: {
    en: '{kind, select, battle {A battle starts} other {A social encounter starts}}',
    it: '{kind, select, battle {Inizia una battaglia} other {Inizia un incontro sociale}}',
  },
  encounterKind: {
    en: '{kind, select, battle {The parley turns into a fight} other {The fight turns into a parley}}',
    it: '{kind, select, battle {La trattativa diventa uno scontro} other {Lo scontro diventa una trattativa}}',
  },
  encounterEnd: {
    en: '{kind, select, battle {The battle ends} other {The encounter ends}}',
    it: '{kind, select, battle {La battaglia finisce} other {L’incontro finisce}}',
  },
  joins: { en: 'joins the side “{side}”', it: 'si unisce alla fazione “{side}”' },
  leaves: { en: 'leaves the encounter', it: 'lascia l’incontro' },
  turnStart: { en: 'turn starts', it: 'inizia il turno' },
  roundStart: 'Round {round}',
  phaseStart: { en: 'Round {round}: the {phase} phase', it: 'Round {round}: fase di {phase}' },
  dayEnd: DAYS,
  dayOfKindEnd: { en: `${DAYS.en} ({kind})`, it: `${DAYS.it} ({kind})` },
  sessionEnd: { en: 'Session {session} closes', it: 'Si chiude la sessione {session}' },
};

/** What they say to the GM alone, because it could name or betray someone whom the players have not met. */
export const STORY: Messages = {
  foeTurn: { en: '{foe}: turn starts', it: '{foe}: inizia il turno' },
  someFoeTurn: { en: 'A foe’s turn starts', it: 'Inizia il turno di un nemico' },
  turnEnd: { en: 'The turn ends', it: 'Il turno finisce' },
  phaseEnd: { en: 'The phase ends', it: 'La fase finisce' },
  namedPhaseEnd: { en: 'The {phase} phase ends', it: 'La fase di {phase} finisce' },
  added: {
    en: 'joins the campaign{npc, select, true { as an NPC} other {}} ({sheets, select, none {no sheet} other {{sheets}}})',
    it: 'entra nella campagna{npc, select, true { come PNG} other {}} ({sheets, select, none {senza scheda} other {{sheets}}})',
  },
  copied: { en: 'an unhurt copy of {original}', it: 'copia illesa di {original}' },
  removed: { en: 'is removed from the campaign', it: 'esce dalla campagna' },
  sheetAdded: { en: 'gets a sheet: {sheets}', it: 'riceve una scheda: {sheets}' },
  sheetRemoved: { en: 'loses the {sheet} sheet', it: 'perde la scheda {sheet}' },
  notesWritten: { en: 'the GM’s notes change', it: 'cambiano le note del GM' },
  notesErased: { en: 'the GM’s notes are erased', it: 'le note del GM vengono cancellate' },
  revealed: { en: 'the players now see how they stand', it: 'ora i giocatori ne vedono lo stato' },
  corrected: {
    en: '{field} corrected, {from} → {to} ({reason})',
    it: 'correzione di {field}, {from} → {to} ({reason})',
  },
  changedInSecret: '{field} {from} → {to}',
  everyDay: { en: 'as on each day since day {since}', it: 'come ogni giorno dal giorno {since}' },
  settingConfirmed: { en: '{setting}: confirmed as the book’s', it: '{setting}: confermato dal manuale' },
  linkLacks: {
    en: '{choice}: the list has no “{entry}”, so that link does nothing until you choose another',
    it: '{choice}: nell’elenco non c’è “{entry}”, quindi quel legame non ha effetto finché non scegli un’altra voce',
  },
  settingSet: '{setting}: {from} → {to}',
  settingReplaced: { en: '{setting}: new values', it: '{setting}: nuovi valori' },
  settingRestored: { en: '{setting}: back to the default', it: '{setting}: torna ai valori predefiniti' },
  titled: { en: 'The campaign is called “{title}”', it: 'La campagna si chiama “{title}”' },
  rulebooksChosen: { en: 'Rulebooks: {rulebooks}', it: 'Regolamenti: {rulebooks}' },
  linkIdle: {
    en: 'the link “{link}” does nothing here, because its step is refused: “{reason}”',
    it: 'il legame “{link}” qui non ha effetto, perché il suo passo è rifiutato: “{reason}”',
  },
  missingRulebook: {
    en: 'The {sheet} sheets were left as they are: that rulebook is not loaded',
    it: 'Le schede {sheet} restano invariate: quel regolamento non è caricato',
  },
  nothing: { en: 'Nothing changes', it: 'Non cambia nulla' },
  skipped: { en: 'Skipped: its conditions do not hold', it: 'Saltato: le condizioni non sono soddisfatte' },
  undone: { en: 'Undone: {what}', it: 'Annullato: {what}' },
  redone: { en: 'Redone: {what}', it: 'Ripetuto: {what}' },
  standIn: { en: 'stand-in', it: 'valore nostro' },
  day: { en: 'Day {day}', it: 'Giorno {day}' },
};
