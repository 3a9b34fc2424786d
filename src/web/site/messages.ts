export const TEXT = {
  newVersion: { en: 'A new version of scarbook is ready.', it: 'È pronta una nuova versione di scarbook.' },
  update: { en: 'Update now', it: 'Aggiorna ora' },
  later: { en: 'Later', it: 'Più tardi' },
  offline: {
    en: 'scarbook now opens here with no network. Your browser’s menu can add it to the home screen.',
    it: 'Ora scarbook si apre qui anche senza rete. Dal menu del browser puoi aggiungerlo alla schermata Home.',
  },

  stalled: {
    en: 'scarbook is slow to answer. Every confirmed step is saved. If this lasts, close its other tabs and windows, and reload this one.',
    it: 'scarbook tarda a rispondere. Ogni passo confermato è salvato. Se continua, chiudi le sue altre schede e finestre, e ricarica questa.',
  },
  stalledUnsaved: {
    en: 'The tab in which you chose to play unsaved is not answering. The campaign is there, for as long as that tab is open.',
    it: 'La scheda in cui hai scelto di giocare senza salvare non risponde. La campagna è lì, finché quella scheda resta aperta.',
  },
  cannotStart: { en: 'scarbook cannot start', it: 'scarbook non riesce ad avviarsi' },
  notLoaded: {
    en: 'Part of it did not arrive, or this browser has WebAssembly turned off. Any campaign that you have here is untouched.',
    it: 'Una sua parte non è arrivata, o in questo browser WebAssembly è disattivato. Le campagne che hai qui sono intatte.',
  },
  cannotStore: {
    en: 'Nothing can be saved in this browser',
    it: 'In questo browser non si può salvare nulla',
  },
  blocked: {
    en: 'This browser gives scarbook no storage. It may be a private window, an old browser, or set to block site data.',
    it: 'Questo browser non concede spazio a scarbook. Forse è una finestra privata, un browser datato, o blocca i dati dei siti.',
  },
  insecure: {
    en: 'A browser gives storage only to an address that starts with https://, or to localhost.',
    it: 'Un browser concede spazio solo a un indirizzo che inizia con https://, o a localhost.',
  },
  noRoom: {
    en: 'This device has no room left. Free some, and any campaign that you have here will open again.',
    it: 'Su questo dispositivo non c’è più spazio. Liberane un po’ e le campagne che hai qui si riapriranno.',
  },
  unsavedMeans: {
    en: 'Played unsaved, a campaign lasts only until this page is closed or reloaded. Save it to a file at the end, and open that file next time.',
    it: 'Senza salvataggio, una campagna dura solo finché non chiudi o ricarichi questa pagina. Alla fine salvala in un file, e la prossima volta apri quello.',
  },
  playUnsaved: { en: 'Play unsaved', it: 'Gioca senza salvare' },
  tryAgain: { en: 'Try again', it: 'Riprova' },

  inAFile: { en: 'Saved to a file', it: 'Salvata in un file' },
  saving: { en: 'Saving to a file…', it: 'Salvataggio nel file…' },
  onlyHere: {
    en: '{count, plural, one {# step} other {# steps}} only in this browser',
    it: '{count, plural, one {# passo} other {# passi}} solo in questo browser',
  },
  unsavedCount: {
    en: '{count, plural, one {# step} other {# steps}} not saved',
    it: '{count, plural, one {# passo non salvato} other {# passi non salvati}}',
  },
  notUpdated: { en: 'Your file is not being updated', it: 'Il tuo file non viene aggiornato' },
  count: {
    en: '{count, plural, =0 {Every step is in a file too.} one {One step exists only in this browser.} other {# steps exist only in this browser.}}',
    it: '{count, plural, =0 {Tutti i passi sono anche in un file.} one {Un passo esiste solo in questo browser.} other {# passi esistono solo in questo browser.}}',
  },
  persisted: {
    en: 'The browser has agreed to keep your campaigns, unless you clear its data.',
    it: 'Il browser ha accettato di conservare le tue campagne, a meno che tu non ne cancelli i dati.',
  },
  evictable: {
    en: 'The browser may erase your campaigns, with their backups, if it runs short of room or you stay away for long.',
    it: 'Il browser può cancellare le tue campagne, con le loro copie, se resta a corto di spazio o se non torni per molto tempo.',
  },
  offer: {
    en: 'The session is closed. {count, plural, one {One step exists} other {# steps exist}} only in this browser, so keep a copy.',
    it: 'La sessione è chiusa. {count, plural, one {Un passo esiste} other {# passi esistono}} solo in questo browser: tienine una copia.',
  },
  offerUnsaved: {
    en: 'The session is closed. {count, plural, one {One step} other {# steps}} will be lost with this page, unless you save now.',
    it: 'La sessione è chiusa. Se non salvi ora, con questa pagina perderai {count, plural, one {un passo} other {# passi}}.',
  },

  autosave: { en: 'Keep a file up to date', it: 'Tieni aggiornato un file' },
  autosaveMeans: {
    en: 'scarbook rewrites it as you play. Give a new file a new name, since the browser empties any that has it already.',
    it: 'scarbook lo riscrive mentre giochi. A un file nuovo dai un nome nuovo: se ne esiste già uno con quel nome, il browser lo svuota.',
  },
  newFile: { en: 'Make a new file', it: 'Crea un file nuovo' },
  existingFile: { en: 'Open one that I have', it: 'Aprine uno che ho già' },
  writeOver: { en: 'Write over it', it: 'Sovrascrivilo' },
  stop: { en: 'Stop updating it', it: 'Smetti di aggiornarlo' },
  resume: { en: 'Update it again', it: 'Riprendi ad aggiornarlo' },
  openChanged: { en: 'Open that file', it: 'Apri quel file' },
};

export const AUTOSAVE_STATES = {
  on: { en: '{name} is kept up to date as you play.', it: '{name} viene aggiornato mentre giochi.' },
  paused: {
    en: 'The browser needs your permission again to update {name}.',
    it: 'Al browser serve di nuovo il tuo permesso per aggiornare {name}.',
  },
  changed: {
    en: '{name} has been changed somewhere else, so it is left as it is. Open it to go on.',
    it: '{name} è stato modificato altrove, quindi resta com’è. Aprilo per continuare.',
  },
  ahead: {
    en: '{name} has steps that this campaign lost in a restore, so it is left as it is.',
    it: '{name} contiene passi che questa campagna ha perso con un ripristino, quindi resta com’è.',
  },
  failed: {
    en: '{name} could not be updated. It may have been moved, or its disk may be full.',
    it: 'Impossibile aggiornare {name}. Forse è stato spostato, o il suo disco è pieno.',
  },
};
