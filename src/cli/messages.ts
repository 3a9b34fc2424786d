export const GLOBAL_OPTIONS = {
  '--campaign <file>': {
    en: 'The campaign file (default: campaign.scarbook in ~/.scarbook, or in $SCARBOOK_HOME)',
    it: 'Il file della campagna (predefinito: campaign.scarbook in ~/.scarbook, o in $SCARBOOK_HOME)',
  },
  '--lang <en|it>': {
    en: 'The language (default: the system’s)',
    it: 'La lingua (predefinita: quella del sistema)',
  },
  '--json': { en: 'Print the result as JSON', it: 'Stampa il risultato in JSON' },
  '--seed <n>': {
    en: 'Roll dice that fall the same way every time',
    it: 'Tira dadi che cadono ogni volta allo stesso modo',
  },
  '--rulebook <file>': {
    en: 'Load a rulebook of your own; repeat it for several',
    it: 'Carica un tuo regolamento; ripetila per caricarne altri',
  },
};

export const HELP = {
  about: {
    en: 'The harm engine for tabletop RPGs: every result explained, every step undoable, and exact odds.',
    it: 'Il motore dei danni per i giochi di ruolo: ogni passo è spiegato e annullabile, con le probabilità esatte.',
  },
  help: { en: 'Show this help', it: 'Mostra questo aiuto' },
  helpCommand: { en: 'Show a command’s options and examples', it: 'Mostra opzioni ed esempi di un comando' },
  version: { en: 'Show the version', it: 'Mostra la versione' },
  examples: { en: 'Examples:', it: 'Esempi:' },
};

export const SECTIONS = {
  play: { en: 'At the table:', it: 'Al tavolo:' },
  odds: { en: 'Odds:', it: 'Probabilità:' },
  files: { en: 'Files and rulebooks of your own:', it: 'File e regolamenti tuoi:' },
};

/** Commander's own headings, by their English text. */
export const HEADINGS: Readonly<Record<string, { en: string; it: string }>> = {
  'Usage:': { en: 'Usage:', it: 'Uso:' },
  'Arguments:': { en: 'Arguments:', it: 'Argomenti:' },
  'Options:': { en: 'Options:', it: 'Opzioni:' },
  'Global Options:': { en: 'Options of every command:', it: 'Opzioni di ogni comando:' },
  'Commands:': { en: 'Commands:', it: 'Comandi:' },
};

/** What can be wrong with a command line. Most are named after Commander's error codes. */
export const USAGE = {
  unknownCommand: { en: 'There is no command “{typed}”.', it: 'Non esiste il comando “{typed}”.' },
  strangeCommand: {
    en: 'There is no command “{typed}”. “scarbook --help” lists them; one from a rulebook of your own needs --rulebook FILE.',
    it: 'Non esiste il comando “{typed}”. “scarbook --help” li elenca; quelli di un tuo regolamento richiedono --rulebook FILE.',
  },
  unknownOption: { en: 'There is no option “{typed}” here.', it: 'Qui non esiste l’opzione “{typed}”.' },
  unknownLanguage: { en: 'scarbook does not speak “{typed}”.', it: 'scarbook non parla “{typed}”.' },
  missingArgument: {
    en: '“{typed}” is missing. “scarbook help {command}” has examples.',
    it: 'Manca “{typed}”. Trovi degli esempi con “scarbook help {command}”.',
  },
  optionMissingArgument: { en: '“{typed}” needs a value.', it: '“{typed}” richiede un valore.' },
  excessArguments: {
    en: '“{typed}” is one word too many. Put quotes around a name or a text that has spaces, or see “scarbook help {command}” for the options.',
    it: '“{typed}” è una parola di troppo. Metti tra virgolette i nomi e i testi che contengono spazi, o cerca le opzioni con “scarbook help {command}”.',
  },
  other: { en: 'The command cannot be read: {cause}', it: 'Impossibile leggere il comando: {cause}' },
};

export const UNEXPECTED = {
  en: 'Something went wrong that scarbook did not expect: {cause}. Set SCARBOOK_DEBUG=1 to see where.',
  it: 'Si è verificato un errore imprevisto: {cause}. Imposta SCARBOOK_DEBUG=1 per vedere dove.',
};
