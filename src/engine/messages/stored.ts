import type { Messages } from '../../language/message.ts';

/** What the GM alone is told of the rulebooks that a campaign holds. */
export const STORED_MESSAGES: Messages = {
  'step.rulebook': { en: 'Rulebook', it: 'Regolamento' },
  'help.rulebook': {
    en: 'Add a rulebook to the campaign, or change it',
    it: 'Aggiunge un regolamento alla campagna, o lo modifica',
  },
  'step.remove-rulebook': { en: 'Remove a rulebook', it: 'Togli un regolamento' },
  'help.remove-rulebook': {
    en: 'Take a rulebook of your own out of the campaign',
    it: 'Toglie dalla campagna un tuo regolamento',
  },
  'field.rulebook': { en: 'Rulebook', it: 'Regolamento' },
  'field.definition': { en: 'Definition', it: 'Definizione' },
  rulebookAdded: {
    en: 'The rulebook “{title}” is added to the campaign',
    it: 'Il regolamento “{title}” viene aggiunto alla campagna',
  },
  rulebookChanged: {
    en: 'The rulebook “{title}” is changed',
    it: 'Il regolamento “{title}” viene modificato',
  },
  rulebookPlayed: {
    en: 'The campaign plays the rulebook “{title}”',
    it: 'La campagna usa il regolamento “{title}”',
  },
  rulebookRemoved: {
    en: 'The rulebook “{title}” is removed from the campaign',
    it: 'Il regolamento “{title}” viene tolto dalla campagna',
  },
  fieldRenamed: { en: '{was} is now {field} ({value})', it: '{was} ora è {field} ({value})' },
  fieldStarted: { en: '{field} starts at {value}', it: '{field} all’inizio vale {value}' },

  'stranded.setAside': {
    en: 'The sheets and settings of “{title}” are set aside, until the new rulebook is removed',
    it: 'Schede e impostazioni di “{title}” restano da parte, finché il nuovo regolamento non viene tolto',
  },
  'stranded.takenOver': {
    en: 'It takes over what another rulebook called “{name}” saved here',
    it: 'Eredita ciò che un altro regolamento chiamato “{name}” ha salvato qui',
  },
  'stranded.removed': { en: '{field} is dropped (it was {value})', it: '{field} si perde (era {value})' },
  'stranded.changed': '{field} {from} → {to}',
  'stranded.table': {
    en: '{field}: your own rows {kept, select, true {now have its new columns, and lose what was in any other} other {no longer fit, and are dropped}}',
    it: '{field}: le tue righe {kept, select, true {ora hanno le nuove colonne, e perdono il contenuto delle altre} other {non vanno più bene, e si perdono}}',
  },
  'stranded.guessed': {
    en: '{field} has no start, so it is {value} until you correct it',
    it: '{field} non ha un valore iniziale, quindi vale {value} finché non lo correggi',
  },
  'stranded.revealed': {
    en: '{field} is no longer secret: the players will see it',
    it: '{field} non è più un segreto: i giocatori lo vedranno',
  },
  'stranded.death': {
    en: '{dead, select, true {is dead} other {is no longer dead}} by the new rules',
    it: 'con le nuove regole {dead, select, true {è senza vita} other {torna in vita}}',
  },
  lastSeenField: { en: '{field} (as last seen)', it: '{field} (all’ultima apparizione)' },
  keptField: { en: '{field} (in this encounter)', it: '{field} (in questo incontro)' },
};

export const STORED_REFUSALS = {
  damaged: { en: 'Its definition is damaged.', it: 'La sua definizione è danneggiata.' },
  tooMany: {
    en: 'A campaign can hold {most} rulebooks of its own. Remove one first.',
    it: 'Una campagna può contenere {most} regolamenti propri. Prima togline uno.',
  },
  tooLong: {
    en: 'Written out in full, this rulebook is over the limit of {most} characters.',
    it: 'Scritto per esteso, questo regolamento supera il limite di {most} caratteri.',
  },
  unknown: {
    en: 'This campaign holds no rulebook called “{typed}”.',
    it: 'Questa campagna non contiene un regolamento chiamato “{typed}”.',
  },
  inUse: {
    en: 'This rulebook cannot be removed while anyone has its sheet: {names}. Remove those sheets first.',
    it: 'Impossibile togliere questo regolamento finché qualcuno ne ha la scheda: {names}. Prima togli quelle schede.',
  },
  unplayable: {
    en: 'The campaign’s rulebook “{name}” cannot be played. {cause}',
    it: 'Impossibile usare il regolamento “{name}” della campagna. {cause}',
  },
  otherVersion: {
    en: 'This campaign holds a different version of the rulebook “{name}”. To play that one, leave out --rulebook. To replace it, use “scarbook import FILE”, which shows what changes first.',
    it: 'Questa campagna contiene una versione diversa del regolamento “{name}”. Per usare quella, togli --rulebook. Per sostituirla usa “scarbook import FILE”, che mostra prima cosa cambia.',
  },
  savedByAnother: {
    en: 'This campaign has sheets or settings that another rulebook called “{name}” saved. Use “scarbook import FILE” in place of --rulebook: it shows what becomes of them first.',
    it: 'Questa campagna ha schede o impostazioni salvate da un altro regolamento chiamato “{name}”. Usa “scarbook import FILE” al posto di --rulebook: mostra prima che fine fanno.',
  },
};

/** Whether a clause tells of something that a change of rulebook could not keep as it was. */
export function isStranded({ id }: { readonly id: string }): boolean {
  return id.startsWith('core.stranded.');
}
