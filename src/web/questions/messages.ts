export const TEXT = {
  startFrom: { en: 'Start from', it: 'Parti da' },
  own: { en: 'A question of your own', it: 'Una tua domanda' },
  savedQuestions: { en: 'Saved', it: 'Salvate' },
  unsavedQuestions: { en: 'Not saved', it: 'Non salvate' },
  untitled: { en: 'A question with no title', it: 'Una domanda senza titolo' },
  restore: { en: 'Bring my edits back', it: 'Ripristina le modifiche' },
  unstored: {
    en: 'This browser cannot store your edits. Save the question before you close the page.',
    it: 'Questo browser non riesce a conservare le modifiche. Salva la domanda prima di chiudere la pagina.',
  },

  writing: { en: 'Write it as', it: 'Scrivila come' },
  form: { en: 'Form', it: 'Modulo' },
  text: { en: 'Text', it: 'Testo' },
  editor: { en: 'The question’s text', it: 'Il testo della domanda' },
  errors: { en: 'Errors', it: 'Errori' },
  textHint: {
    en: 'The form follows this text. Esc, then Tab, leaves it.',
    it: 'Il modulo segue questo testo. Esc, poi Tab, per uscirne.',
  },
  noForm: {
    en: 'The form cannot show the question as it is written.',
    it: 'Il modulo non può mostrare la domanda così com’è scritta.',
  },
  showText: { en: 'Show the text', it: 'Mostra il testo' },
  unreadable: {
    en: 'The text has an error at line {line}. {cause}',
    it: 'Il testo ha un errore alla riga {line}. {cause}',
  },
  notAQuestion: {
    en: 'A question is made of parts such as “characters:”, “steps:” and “ask:”.',
    it: 'Una domanda è fatta di parti come “characters:”, “steps:” e “ask:”.',
  },
  command: { en: 'Answer it with: {command}', it: 'Per la risposta: {command}' },

  open: { en: 'Open a question', it: 'Apri una domanda' },
  openFile: { en: 'Open a YAML file', it: 'Apri un file YAML' },
  emptyFile: { en: 'That file is empty.', it: 'Quel file è vuoto.' },
  tooLarge: { en: 'That is too large to be a question.', it: 'È troppo grande per essere una domanda.' },
  notALink: { en: 'That is not a link to a question.', it: 'Questo non è il link di una domanda.' },

  save: { en: 'Save', it: 'Salva' },
  saveInCampaign: { en: 'Save in the campaign', it: 'Salva nella campagna' },
  name: { en: 'Name', it: 'Nome' },
  savingMeans: {
    en: 'It goes into the campaign’s backups and exports. Players never see it.',
    it: 'Finisce nei backup e nelle esportazioni della campagna. I giocatori non la vedono mai.',
  },
  nameTaken: {
    en: 'Another question is saved as “{name}”. Give this one another name to keep both.',
    it: 'Un’altra domanda è salvata come “{name}”. Dai a questa un altro nome per tenerle entrambe.',
  },
  changedSince: {
    en: '“{name}” has changed in the campaign since you began to edit it. Give yours another name to keep both.',
    it: '“{name}” è cambiata nella campagna da quando hai cominciato a modificarla. Dai alla tua un altro nome per tenerle entrambe.',
  },
  replace: { en: 'Replace the saved one', it: 'Sostituisci quella salvata' },
  kept: {
    en: '{state, select, saved {Saved in the campaign.} edited {Your changes are only in this browser.} overtaken {The saved one has changed since. Your changes are only in this browser.} other {Not saved: it is only in this browser.}}',
    it: '{state, select, saved {Salvata nella campagna.} edited {Le tue modifiche sono solo in questo browser.} overtaken {Quella salvata è cambiata nel frattempo. Le tue modifiche sono solo in questo browser.} other {Non salvata: è solo in questo browser.}}',
  },
  gone: {
    en: '“{name}” has been renamed or removed, so another question is shown.',
    it: '“{name}” è stata rinominata o tolta, quindi è mostrata un’altra domanda.',
  },
  understood: { en: 'Got it', it: 'Ho capito' },
  renameIt: { en: 'Rename', it: 'Rinomina' },
  removeIt: { en: 'Remove', it: 'Togli' },
  rename: { en: 'Rename “{name}”', it: 'Rinomina “{name}”' },
  remove: { en: 'Remove “{name}”', it: 'Togli “{name}”' },
  discardIt: { en: 'Discard this question', it: 'Scarta questa domanda' },
  discard: { en: 'Discard', it: 'Scarta' },
  discardMeans: {
    en: 'It is not saved in the campaign, so this cannot be undone.',
    it: 'Non è salvata nella campagna, quindi non si potrà annullare.',
  },

  copyLink: { en: 'Copy link', it: 'Copia il link' },
  linkTitle: { en: 'Send this question', it: 'Manda questa domanda' },
  linkHolds: {
    en: 'The link holds the question as it is now, with its characters and settings. It has no key, no note and no comment.',
    it: 'Il link contiene la domanda com’è adesso, con i suoi personaggi e le impostazioni. Non ha chiavi, note né commenti.',
  },
  linkHoldsRulebooks: {
    en: 'It also holds the whole text of: {titles}.',
    it: 'Contiene anche tutto il testo di: {titles}.',
  },
  linkToServer: {
    en: 'Its address is that of your own server, so others paste it under “Open a question”. To have it open by itself, name a site that they can reach.',
    it: 'L’indirizzo è quello del tuo server, quindi gli altri lo incollano in “Apri una domanda”. Perché si apra da solo, indica un sito che possano raggiungere.',
  },
  needsCode: {
    en: 'A rulebook that is code cannot travel in a link: {titles}. Only someone whose own server has loaded it will get an answer.',
    it: 'Un regolamento scritto in codice non può viaggiare in un link: {titles}. Avrà una risposta solo chi lo ha caricato sul proprio server.',
  },
  holdsSecrets: { en: 'This question holds secrets', it: 'Questa domanda contiene segreti' },
  mayHoldSecrets: { en: 'This question may hold secrets', it: 'Questa domanda può contenere segreti' },
  secretsMean: { en: 'Whoever has the link can read:', it: 'Chi ha il link può leggere:' },
  secret: {
    en: '{why, select, npc {The sheet of {name}, whom the players have not been shown} away {The sheet of {name}, who is away} field {The secret parts of the sheet of {name}} copy {The sheet of {name}, which may be a copy of a secret one: nobody in the campaign has that name now} other {The name “{name}”, which is a secret in the campaign}}',
    it: '{why, select, npc {La scheda di {name}, che i giocatori non conoscono} away {La scheda di {name}, che è via} field {Le parti segrete della scheda di {name}} copy {La scheda di {name}, che può essere la copia di una segreta: ora nessuno nella campagna ha quel nome} other {Il nome “{name}”, che nella campagna è un segreto}}',
  },
  copyAnyway: { en: 'Copy it anyway', it: 'Copialo lo stesso' },

  sentTitle: { en: 'A question that you were sent', it: 'Una domanda che hai ricevuto' },
  sentLead: {
    en: 'Change it as you like. Nothing is stored unless you keep it.',
    it: 'Modificala come vuoi. Non viene salvato niente, se non decidi di tenerla.',
  },
  loading: { en: 'Loading the rules…', it: 'Caricamento delle regole…' },
  toFront: { en: 'Go to scarbook', it: 'Vai a scarbook' },
  lacking: {
    en: 'It needs a rulebook that is not here, and that the link could not bring: {names}.',
    it: 'Richiede un regolamento che qui non c’è, e che il link non poteva portare: {names}.',
  },
  keepIt: { en: 'Keep it in a campaign', it: 'Tienila in una campagna' },
  keepIn: { en: 'Keep it in', it: 'Tienila in' },
  newCampaign: { en: 'A new campaign', it: 'Una nuova campagna' },
  campaignTitle: { en: 'Questions', it: 'Domande' },
  addsRulebooks: {
    en: 'The campaign also gains, and plays, the rulebooks that it brings: {names}.',
    it: 'La campagna riceve, e usa, anche i regolamenti che porta con sé: {names}.',
  },
  displaces: {
    en: 'It brings {names}, which would take the place of a rulebook that this campaign plays. Keep it in a new campaign.',
    it: 'Porta con sé {names}, che prenderebbe il posto di un regolamento usato da questa campagna. Tienila in una nuova campagna.',
  },
  otherVersion: {
    en: 'This campaign keeps its own version of {names}, so the answer may differ from the sender’s. A new campaign would get theirs.',
    it: 'Questa campagna tiene la propria versione di {names}, quindi la risposta può essere diversa da quella del mittente. Una nuova campagna avrebbe la sua.',
  },
  tooLongToSave: {
    en: 'It is too long to be saved in a campaign, so it opens unsaved.',
    it: 'È troppo lunga per essere salvata in una campagna, quindi si apre senza salvarla.',
  },
  justOpen: { en: 'Open it without saving', it: 'Aprila senza salvarla' },
};
