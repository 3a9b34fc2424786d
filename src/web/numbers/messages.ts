export const TEXT = {
  title: { en: 'Your book’s numbers', it: 'I numeri del manuale' },
  lead: {
    en: 'Some tables are missing from our copies of the books, so we made up values and marked them with †. Type your book’s over them, or tick ✓ where it agrees. Every change goes in the chronicle and can be undone.',
    it: 'Alle nostre copie dei manuali mancano alcune tabelle: al loro posto ci sono valori nostri, segnati con †. Scrivi sopra quelli del tuo manuale, o spunta ✓ dove coincidono. Ogni modifica entra nella cronaca e si può annullare.',
  },
  rulebook: { en: 'Rulebook', it: 'Regolamento' },
  none: {
    en: 'No rulebook in this campaign has anything to set.',
    it: 'Nessun regolamento di questa campagna ha qualcosa da impostare.',
  },
  links: { en: 'Links', it: 'Legami' },
  ourOwn: { en: 'Our own rules', it: 'Regole nostre' },
  linksMean: {
    en: 'These are in none of the games. Each is off until you switch it on, and what it causes is part of the same step.',
    it: 'Non compaiono in nessuno dei giochi. Ognuno resta spento finché non lo attivi, e ciò che causa fa parte dello stesso passo.',
  },
  choose: { en: 'Choose…', it: 'Scegli…' },
  lacking: {
    en: 'The list has no “{entry}”, so this part of the link does nothing until you choose another.',
    it: 'Nell’elenco non c’è “{entry}”, quindi questa parte del legame non ha effetto finché non scegli un’altra voce.',
  },
  save: { en: 'Save', it: 'Salva' },
  saveThis: { en: 'Save: {name}', it: 'Salva: {name}' },
  keepBoth: { en: 'Keep both changes', it: 'Tieni entrambe le modifiche' },
  discard: { en: 'Discard the change', it: 'Scarta la modifica' },
  restore: { en: 'Back to the default', it: 'Torna al predefinito' },
  restoreThis: { en: 'Back to the default: {name}', it: 'Torna al predefinito: {name}' },
  sameThis: { en: 'Same in my book: {name}', it: 'È così nel manuale: {name}' },
  tableDice: { en: 'Roll', it: 'Tiro' },
  from: { en: 'From', it: 'Da' },
  to: { en: 'To', it: 'A' },
  chance: { en: 'Chance', it: 'Probabilità' },
  noRows: { en: 'A table needs at least one row.', it: 'Una tabella richiede almeno una riga.' },
  leadPlain: {
    en: 'Tune the rules for your table. Every change goes in the chronicle and can be undone.',
    it: 'Adatta le regole al tuo tavolo. Ogni modifica entra nella cronaca e si può annullare.',
  },
};
