/** Every refusal of a character starts by saying who it is. */
export const WHO = { en: 'Character {number} ({who})', it: 'Personaggio {number} ({who})' };

export const REFUSALS = {
  tooMany: {
    en: 'An import is limited to {most} characters.',
    it: 'Un’importazione ammette al massimo {most} personaggi.',
  },
  noLuck: {
    en: `${WHO.en} has no Luck score. Add it, and import again.`,
    it: `${WHO.it}: manca il punteggio di Fortuna (Luck). Aggiungilo e importa di nuovo.`,
  },
  badValue: { en: `${WHO.en}: {trait}{cause}`, it: `${WHO.it}: {trait}{cause}` },
  noStart: {
    en: 'This “{label}” line belongs to nobody. A character starts at a line like “0-level Occupation: Hunter” or “Neutral Thief (6th level)”.',
    it: 'Questa riga “{label}” non è di nessuno. Un personaggio inizia con una riga come “0-level Occupation: Hunter” o “Neutral Thief (6th level)”.',
  },
  twice: {
    en: `${WHO.en} has a second “{label}” line. If it is somebody else’s, their first line is missing, or comes too late.`,
    it: `${WHO.it}: c’è una seconda riga “{label}”. Se è di un altro personaggio, la sua prima riga manca o arriva troppo tardi.`,
  },
  notAnActor: {
    en: `${WHO.en} is a Foundry “{type}”, not a DCC Player or NPC.`,
    it: `${WHO.it}: in Foundry è di tipo “{type}”, non un Player o un NPC di DCC.`,
  },
};

export const NOTES = {
  renamed: {
    en: 'The name {name} is taken, so this one is {to}.',
    it: 'Il nome {name} è già in uso, quindi diventa {to}.',
  },
  noSheet: { en: 'no sheet', it: 'senza scheda' },
};
