import type { MomentName } from '../../api/api.ts';
import type { Message } from '../../language/message.ts';

export const TEXT = {
  workshop: { en: 'Workshop', it: 'Officina' },
  lead: {
    en: 'Write a rulebook for your own game, and try it as you write.',
    it: 'Scrivi un regolamento per il tuo gioco, e provalo mentre lo scrivi.',
  },
  drafts: { en: 'Your drafts', it: 'Le tue bozze' },
  draftsKept: {
    en: 'Drafts are kept in this browser only. To keep one for good, save it as a file.',
    it: 'Le bozze restano solo in questo browser. Per conservarne una davvero, salvala in un file.',
  },
  untitled: { en: 'Untitled rulebook', it: 'Regolamento senza titolo' },
  deleteDraft: { en: 'Delete the draft “{title}”', it: 'Elimina la bozza “{title}”' },
  delete: { en: 'Delete', it: 'Elimina' },
  deleteMeans: {
    en: 'This cannot be undone. A campaign that has this rulebook keeps it.',
    it: 'Non si può annullare. Una campagna che ha questo regolamento lo conserva.',
  },
  fromTemplate: { en: 'Start from a template', it: 'Parti da un modello' },
  fromCampaign: { en: 'Change one of this campaign’s', it: 'Modificane uno di questa campagna' },
  fromGame: { en: 'Start from a copy of a game', it: 'Parti dalla copia di un gioco' },
  fromElsewhere: { en: 'Open a file or a link', it: 'Apri un file o un link' },
  copyOf: { en: '{title} (copy)', it: '{title} (copia)' },
  openFile: { en: 'Open a rulebook’s file', it: 'Apri il file di un regolamento' },
  notALink: { en: 'That is not a link to a rulebook.', it: 'Questo non è il link di un regolamento.' },
  tooLarge: { en: 'That is too large to be a rulebook.', it: 'È troppo grande per essere un regolamento.' },
  notText: {
    en: 'That is not a rulebook, which is a text file ending in .yaml.',
    it: 'Non è un regolamento, che è un file di testo con estensione .yaml.',
  },
  noDraft: {
    en: 'This browser has no such draft. To pass a rulebook on, use “Share a link”, not the address of this page.',
    it: 'Questo browser non ha quella bozza. Per passare un regolamento usa “Condividi un link”, non l’indirizzo di questa pagina.',
  },
  unstored: {
    en: 'This browser cannot store the draft. Save it as a file before you close the page.',
    it: 'Questo browser non riesce a conservare la bozza. Salvala in un file prima di chiudere la pagina.',
  },

  saveFile: { en: 'Save as a file', it: 'Salva in un file' },
  shareLink: { en: 'Share a link', it: 'Condividi un link' },
  addToCampaign: { en: 'Add to the campaign', it: 'Aggiungi alla campagna' },
  linkHolds: {
    en: 'The link holds the whole rulebook as it is now, and nothing of your campaign.',
    it: 'Il link contiene tutto il regolamento com’è adesso, e niente della tua campagna.',
  },
  linkToServer: {
    en: 'Its address is that of your own server, so others paste it into their workshop. To have it open by itself, name a site that they can reach.',
    it: 'L’indirizzo è quello del tuo server, quindi gli altri lo incollano nella loro officina. Perché si apra da solo, indica un sito che possano raggiungere.',
  },

  pane: { en: 'Show', it: 'Mostra' },
  form: { en: 'Form', it: 'Modulo' },
  text: { en: 'Text', it: 'Testo' },
  try: { en: 'Try it', it: 'Prova' },
  editor: { en: 'The rulebook’s text', it: 'Il testo del regolamento' },
  keys: {
    en: 'Ctrl+Space suggests · Esc, then Tab, leaves the text',
    it: 'Ctrl+Spazio suggerisce · Esc, poi Tab, esce dal testo',
  },
  formLead: {
    en: 'Names and numbers. The rules are in the text.',
    it: 'Nomi e numeri. Le regole sono nel testo.',
  },
  wordsIn: { en: 'Language of the rulebook’s words', it: 'Lingua delle parole del regolamento' },
  errors: { en: 'Errors', it: 'Errori' },
  errorCount: {
    en: '{count, plural, =0 {No errors} one {One error} other {# errors}}',
    it: '{count, plural, =0 {Nessun errore} one {Un errore} other {# errori}}',
  },

  tryIt: { en: 'Try it', it: 'Prova' },
  lastGood: {
    en: 'The last version that worked',
    it: 'L’ultima versione valida',
  },
  noCard: {
    en: 'The card appears once the text has no errors.',
    it: 'La scheda compare quando il testo non ha errori.',
  },
  reset: { en: 'Start again', it: 'Ricomincia' },
  result: { en: 'Result', it: 'Risultato' },
  nothingTried: {
    en: 'Press a step on the card. Nothing tried here touches the campaign.',
    it: 'Premi un passo sulla scheda. Ciò che provi qui non tocca la campagna.',
  },
  skipped: {
    en: '{count, plural, one {One step that you tried is} other {# steps that you tried are}} left out, since the rulebook no longer allows {count, plural, one {it} other {them}}.',
    it: '{count, plural, one {Un passo che hai provato è escluso} other {# passi che hai provato sono esclusi}}, perché il regolamento non {count, plural, one {lo} other {li}} consente più.',
  },
  unmade: {
    en: 'No character could be made up, so add one yourself. {cause}',
    it: 'Impossibile inventare un personaggio: aggiungine uno tu. {cause}',
  },
  addCharacter: { en: 'Another character', it: 'Un altro personaggio' },
  asPlayers: { en: 'Show what the players see', it: 'Mostra ciò che vedono i giocatori' },
  nextTurn: { en: 'Next turn', it: 'Prossimo turno' },
  truce: { en: 'Truce', it: 'Tregua' },
  odds: { en: 'The odds of each step', it: 'Le probabilità di ogni passo' },
  oddsLead: {
    en: 'If it were taken now, with the values that you last tried.',
    it: 'Se fosse fatto ora, con gli ultimi valori che hai provato.',
  },
  checker: { en: 'The checker', it: 'Il controllo' },
  checking: { en: 'Playing random campaigns…', it: 'Gioco campagne a caso…' },
  checkWaits: { en: 'It runs once the text has no errors.', it: 'Parte quando il testo non ha errori.' },
  verdict: {
    en: '{faults, plural, =0 {No fault} one {One fault} other {# faults}} found in {campaigns, plural, one {one random campaign} other {# random campaigns}} ({steps, number} steps).',
    it: '{faults, plural, =0 {Nessun difetto} one {Un difetto} other {# difetti}} in {campaigns, plural, one {una campagna} other {# campagne}} a caso ({steps, number} passi).',
  },
  untried: {
    en: 'Never reached, and so not checked: {untried}.',
    it: 'Mai raggiunti, quindi non controllati: {untried}.',
  },
};

export const IN_LANGUAGE = {
  en: { en: 'In English', it: 'In inglese' },
  it: { en: 'In Italian', it: 'In italiano' },
};

/** The parts of a rulebook that the form shows. */
export const PARTS = {
  rulebook: { en: 'Rulebook', it: 'Regolamento' },
  sheet: { en: 'On the sheet', it: 'Sulla scheda' },
  settings: { en: 'Setting', it: 'Impostazione' },
  tables: { en: 'Table', it: 'Tabella' },
  readings: { en: 'Reading', it: 'Valore derivato' },
  encounter: { en: 'In an encounter', it: 'In un incontro' },
  steps: { en: 'Step', it: 'Passo' },
  moments: { en: 'Moment', it: 'Momento' },
  routines: { en: 'Routine', it: 'Procedura' },
};

/** The form's words for the keys of the format. */
export const BLANKS = {
  name: { en: 'Short name, for files and scripts', it: 'Nome breve, per file e script' },
  title: { en: 'Title', it: 'Titolo' },
  about: { en: 'Description', it: 'Descrizione' },
  label: { en: 'Name', it: 'Nome' },
  help: { en: 'Help', it: 'Aiuto' },
  min: { en: 'Least', it: 'Minimo' },
  max: { en: 'Most', it: 'Massimo' },
  start: { en: 'Starts at', it: 'Parte da' },
  rows: { en: 'Roll', it: 'Tiro' },
  result: { en: 'Result', it: 'Risultato' },
  refuse: { en: 'Refusal', it: 'Rifiuto' },
  others: { en: 'Others', it: 'Gli altri' },
  pass: { en: 'On a success', it: 'Se riesce' },
  fail: { en: 'On a failure', it: 'Se fallisce' },
  say: { en: 'Message', it: 'Messaggio' },
  question: { en: 'Question', it: 'Domanda' },
  default: { en: 'Usual answer', it: 'Risposta solita' },
  roll: { en: 'Dice', it: 'Dadi' },
  pool: { en: 'Dice', it: 'Dadi' },
  test: { en: 'Dice of the test', it: 'Dadi della prova' },
  for: { en: 'What the dice are for', it: 'A cosa servono i dadi' },
  atLeast: { en: 'At least', it: 'Almeno' },
  atMost: { en: 'At most', it: 'Al massimo' },
  plus: { en: 'Added to the roll', it: 'Aggiunto al tiro' },
  at: { en: 'Total', it: 'Totale' },
  repeat: { en: 'Times', it: 'Volte' },
  initiative: { en: 'Added to initiative', it: 'Aggiunto all’iniziativa' },
  value: { en: 'Value', it: 'Valore' },
};

export const MOMENTS: Record<MomentName, Message> = {
  encounterStart: { en: 'An encounter starts', it: 'Inizia un incontro' },
  encounterEnd: { en: 'An encounter ends', it: 'Finisce un incontro' },
  encounterChange: { en: 'An encounter changes', it: 'Cambia un incontro' },
  truce: TEXT.truce,
  roundStart: { en: 'A round starts', it: 'Inizia un round' },
  turnStart: { en: 'A turn starts', it: 'Inizia un turno' },
  turnEnd: { en: 'A turn ends', it: 'Finisce un turno' },
  betweenTurns: { en: 'Between turns', it: 'Tra i turni' },
  dayEnd: { en: 'A day ends', it: 'Finisce una giornata' },
  sessionEnd: { en: 'A session ends', it: 'Finisce una sessione' },
  hoursPass: { en: 'Hours pass', it: 'Passano le ore' },
  recovery: { en: 'Found alive', it: 'Ritrovato in vita' },
  saving: { en: 'Saved from dying', it: 'Salvato dalla morte' },
  revival: { en: 'Revived', it: 'Riportato in vita' },
  creation: { en: 'A new sheet', it: 'Una scheda nuova' },
  duplication: { en: 'A copied sheet', it: 'Una scheda copiata' },
  correction: { en: 'A corrected sheet', it: 'Una scheda corretta' },
};
