export const REFUSALS = {
  unknown: {
    en: 'This is nothing that scarbook can import. It reads {formats} as CSV (under a header such as {header}), and its own exports.',
    it: 'Non è nulla che scarbook sappia importare. Legge {formats} in CSV (con un’intestazione come {header}) e le proprie esportazioni.',
  },
  empty: {
    en: 'There is nothing here to import: no character and no setting.',
    it: 'Qui non c’è nulla da importare: né personaggi né impostazioni.',
  },
  tooLarge: {
    en: 'This is over the import limit of {megabytes} MB.',
    it: 'Supera il limite di importazione di {megabytes} MB.',
  },
  tooMany: {
    en: 'An import is limited to {most} characters.',
    it: 'Un’importazione ammette al massimo {most} personaggi.',
  },
  badValue: '{who}: {group}{cause}',
  badImporter: {
    en: 'The {title} importer of “{rulebook}” is at fault, in {path}: {cause} Nothing has changed.',
    it: 'L’importatore {title} di “{rulebook}” ha un difetto, in {path}: {cause} Nulla è cambiato.',
  },
  notJson: {
    en: 'This starts as JSON, but is broken or cut short ({cause}).',
    it: 'Inizia come JSON, ma è danneggiato o incompleto ({cause}).',
  },
  deepPage: {
    en: 'A page is limited to {most} tags inside one another. Copy its text, and import that.',
    it: 'Una pagina ammette al massimo {most} tag annidati. Copiane il testo e importa quello.',
  },
  alone: {
    en: 'A whole campaign is imported by itself, with no other file.',
    it: 'Una campagna intera si importa da sola, senza altri file.',
  },
  settingsTwice: {
    en: 'An earlier file has settings too. Import one file of settings at a time.',
    it: 'Anche un file precedente contiene impostazioni. Importa un file di impostazioni alla volta.',
  },
  unknownAnswer: {
    en: '“{typed}” is not one of the answers.',
    it: '“{typed}” non è tra le risposte possibili.',
  },
  unasked: {
    columns: { en: 'No column is headed “{typed}”.', it: 'Nessuna colonna si intitola “{typed}”.' },
    rows: { en: 'No row is named “{typed}”.', it: 'Nessuna riga si chiama “{typed}”.' },
    conflicts: { en: 'There is no conflict over “{typed}”.', it: 'Non c’è alcun conflitto su “{typed}”.' },
    namesakes: {
      en: 'One answer, under “*”, holds for all namesakes. There is none for “{typed}”.',
      it: 'Una sola risposta, sotto “*”, vale per tutti gli omonimi. Non ce n’è una per “{typed}”.',
    },
    characters: {
      en: 'Nobody in the import is called “{typed}”.',
      it: 'Nessuno nell’importazione si chiama “{typed}”.',
    },
  },
  sameCharacter: {
    en: 'Two characters of the import cannot both be {name}.',
    it: 'Due personaggi dell’importazione non possono essere entrambi {name}.',
  },
  hasSteps: {
    en: 'This is a script with steps or a question. Play it with “scarbook run”, or ask it with “scarbook odds”.',
    it: 'Questo è uno script con dei passi o una domanda. Eseguilo con “scarbook run”, o ponila con “scarbook odds”.',
  },
};

/** Every refusal of a character starts by saying who it is. */
export const WHO = { en: 'Character {number} ({name})', it: 'Personaggio {number} ({name})' };

export const SOURCES = {
  spreadsheet: { en: 'a spreadsheet', it: 'un foglio di calcolo' },
  script: { en: 'a script', it: 'uno script' },
  several: { en: 'several files', it: 'più file' },
};

export const PREVIEW = {
  characters: {
    en: '{count, plural, one {One character} other {# characters}} from {source}',
    it: '{count, plural, one {Un personaggio} other {# personaggi}} da {source}',
  },
  settings: { en: 'Settings and tables', it: 'Impostazioni e tabelle' },
  rulebook: { en: 'The rulebook “{title}”', it: 'Il regolamento “{title}”' },
  stranded: {
    en: 'Not all that is saved can stay as it is:',
    it: 'Non tutto ciò che è salvato può restare com’è:',
  },
  sameRulebook: {
    en: 'The campaign has this rulebook already, just as it is.',
    it: 'La campagna ha già questo regolamento, tale e quale.',
  },
  campaign: {
    en: 'A whole campaign{titled, select, true {, “{title}”} other {}}: {entries, plural, one {one entry} other {# entries}}, at day {day} of session {session}',
    it: 'Una campagna intera{titled, select, true {, “{title}”} other {}}: {entries, plural, one {una voce} other {# voci}}, al giorno {day}, sessione {session}',
  },
  missing: {
    en: 'The {sheet} sheets are kept, but that rulebook is not loaded.',
    it: 'Le schede {sheet} vengono conservate, ma quel regolamento non è caricato.',
  },
  renamed: {
    en: 'The name {name} is taken, so this one is {to}.',
    it: 'Il nome {name} è già in uso, quindi diventa {to}.',
  },
  leftOut: {
    en: 'No “{sheet}” sheet for {names}. {cause}',
    it: 'Nessuna scheda “{sheet}” per {names}. {cause}',
  },
  dead: {
    en: 'Dead, by the file’s numbers: {names}.',
    it: 'Senza vita, stando ai valori del file: {names}.',
  },
  unconscious: {
    en: 'Unconscious, by the file’s numbers: {names}.',
    it: 'Senza conoscenza, stando ai valori del file: {names}.',
  },
  nameless: { en: 'Nameless', it: 'Senza nome' },
  noSheet: { en: 'no sheet', it: 'senza scheda' },
  unchanged: {
    en: 'These settings change nothing in your campaign.',
    it: 'Queste impostazioni non cambiano nulla nella tua campagna.',
  },
};

/** For a file with characters who are in the campaign already. */
export const EXISTING = {
  namesakes: {
    en: '{count, plural, =0 {Nobody of the same name lacks a sheet.} one {{names} is in the campaign already, and lacks a sheet that this brings.} other {# of these are in the campaign already, and lack a sheet that this brings: {names}}}',
    it: '{count, plural, =0 {A nessun omonimo manca una scheda.} one {{names} è già nella campagna, senza una delle schede importate.} other {# di questi sono già nella campagna, senza una delle schede importate: {names}}}',
  },
  ways: {
    update: { en: 'Give them the sheet, and add the others', it: 'Assegna la scheda e aggiungi gli altri' },
    only: { en: 'Give them the sheet, and add nobody', it: 'Assegna la scheda e ignora gli altri' },
    add: { en: 'They are other people: add everyone', it: 'Sono altre persone: aggiungi tutti' },
  },
  identities: {
    new: { en: 'A new character', it: 'Un nuovo personaggio' },
    skip: { en: 'Not imported', it: 'Da non importare' },
  },
  someone: { en: '{name}, already here', it: '{name}, già presente' },
  kept: {
    en: 'Those who are already here keep every sheet that they have, as it is.',
    it: 'Chi è già presente conserva tutte le sue schede, così come sono.',
  },
  unchanged: {
    en: 'Already here, and lacking no sheet: {names}.',
    it: 'Già presenti, con tutte le schede: {names}.',
  },
  skipped: { en: 'Not imported: {names}.', it: 'Non vengono importati: {names}.' },
};

export const MERGE = {
  changed: '{setting}: {mine} → {theirs}',
  added: { en: '{setting}, new: {theirs}', it: '{setting}, nuova voce: {theirs}' },
  addedName: { en: '{setting}: new', it: '{setting}: nuova voce' },
  removed: { en: '{setting}: removed', it: '{setting}: voce rimossa' },
  typed: {
    en: '{setting}: {theirs}, in place of our stand-in',
    it: '{setting}: {theirs}, al posto del nostro valore provvisorio',
  },
  typedName: {
    en: '{setting}: the book’s, in place of our stand-in',
    it: '{setting}: dal manuale, al posto del nostro valore provvisorio',
  },
  theirs: { en: 'The file’s: {theirs}', it: 'Dal file: {theirs}' },
  mine: { en: 'Yours: {mine}', it: 'Il tuo: {mine}' },
  settled: {
    en: 'Conflict over {setting}: {answer, select, mine {your “{mine}” is kept, and not the file’s “{theirs}”} other {the file’s “{theirs}” replaces your “{mine}”}}.',
    it: 'Conflitto su {setting}: {answer, select, mine {resta il tuo valore “{mine}”, e non quello del file “{theirs}”} other {il valore del file “{theirs}” sostituisce il tuo “{mine}”}}.',
  },
};

export const EXPORT_NOTES = {
  partial: {
    en: 'A spreadsheet has no place for most harm, death, conditions, counters, notes or tables typed in from a book, so it has only part of: {names}. The export of the whole campaign has everything.',
    it: 'Un foglio di calcolo non ha posto per gran parte dei danni, morte, condizioni, contatori, note o tabelle trascritte dal manuale, quindi contiene solo in parte: {names}. L’esportazione dell’intera campagna contiene tutto.',
  },
  notLoaded: {
    en: 'The {sheet} settings are left out: that rulebook is not loaded.',
    it: 'Le impostazioni di {sheet} sono escluse: quel regolamento non è caricato.',
  },
};

export const CHRONICLE = {
  title: { en: 'Chronicle', it: 'Cronaca' },
  secret: { en: 'The GM’s edition: it holds secrets.', it: 'Edizione del GM: contiene segreti.' },
  session: { en: 'Session {session}', it: 'Sessione {session}' },
  undone: { en: 'undone', it: 'annullato' },
};

export const SETTINGS_FILE = {
  about: {
    en: 'Settings for scarbook. Adopt them with “scarbook import FILE”. A row marked standIn is scarbook’s own, not the book’s.',
    it: 'Impostazioni per scarbook. Adottale con “scarbook import FILE”. Una riga marcata standIn è di scarbook, non del manuale.',
  },
  standIns: {
    en: 'These were still scarbook’s stand-ins, so this file leaves them as you have them:',
    it: 'Questi erano ancora valori provvisori di scarbook, quindi il file li lascia come li hai tu:',
  },
};
