import type { Messages } from 'scarbook/contract';

export const IMPORT_MESSAGES: Messages = {
  'import.noLuck': {
    en: '{name} has no Luck score. Add it, and import again.',
    it: '{name}: manca il punteggio di Fortuna (Luck). Aggiungilo e importa di nuovo.',
  },
  'import.noStart': {
    en: 'This “{label}” line belongs to nobody. A character starts at a line like “0-level Occupation: Hunter” or “Neutral Thief (6th level)”.',
    it: 'Questa riga “{label}” non è di nessuno. Un personaggio inizia con una riga come “0-level Occupation: Hunter” o “Neutral Thief (6th level)”.',
  },
  'import.twice': {
    en: '{name} has a second “{label}” line. If it is somebody else’s, their first line is missing, or comes too late.',
    it: '{name}: c’è una seconda riga “{label}”. Se è di un altro personaggio, la sua prima riga manca o arriva troppo tardi.',
  },
  'import.notAnActor': {
    en: '{name} is a Foundry “{type}”, not a DCC Player or NPC.',
    it: '{name}: in Foundry è di tipo “{type}”, non un Player o un NPC di DCC.',
  },
};
