export const TEXT = {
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
};
