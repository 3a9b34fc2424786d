export const TEXT = {
  title: { en: 'Between sessions', it: 'Tra le sessioni' },
  lead: { en: 'When the dice are put away for the night.', it: 'Quando i dadi tornano nel sacchetto.' },
  done: { en: 'nothing to do', it: 'nulla da fare' },
  close: { en: 'Close session {session}', it: 'Chiudi la sessione {session}' },
  closing: { en: 'The session’s end', it: 'La fine della sessione' },
  plain: { en: 'The chronicle turns to a new session.', it: 'La cronaca passa a una nuova sessione.' },
  anyway: { en: 'Close the session anyway?', it: 'Chiudere comunque la sessione?' },
  encounterOpen: {
    en: '{kind, select, battle {A battle} other {A parley}} is still going on. It will carry on in the next session, where it stands.',
    it: '{kind, select, battle {Una battaglia} other {Una trattativa}} è ancora in corso. Riprenderà da questo punto nella prossima sessione.',
  },
  idle: {
    en: 'Nothing has happened since session {last} was closed. Closing again rolls everything between sessions once more.',
    it: 'Non è successo nulla dalla chiusura della sessione {last}. Chiudere di nuovo ripete tutti i tiri tra le sessioni.',
  },
  lastTime: { en: 'As session {session} closed', it: 'Alla chiusura della sessione {session}' },
};
