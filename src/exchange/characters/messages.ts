/** Every refusal of a character starts by saying who it is. */
export const WHO = { en: 'Character {number} ({name})', it: 'Personaggio {number} ({name})' };

export const REFUSALS = {
  tooMany: {
    en: 'An import is limited to {most} characters.',
    it: 'Un’importazione ammette al massimo {most} personaggi.',
  },
  badValue: '{who}: {group}{cause}',
  badImporter: {
    en: 'The {title} importer of “{rulebook}” is at fault, in {path}: {cause} Nothing has changed.',
    it: 'L’importatore {title} di “{rulebook}” ha un difetto, in {path}: {cause} Nulla è cambiato.',
  },
};

export const NOTES = {
  renamed: {
    en: 'The name {name} is taken, so this one is {to}.',
    it: 'Il nome {name} è già in uso, quindi diventa {to}.',
  },
  nameless: { en: 'Nameless', it: 'Senza nome' },
  noSheet: { en: 'no sheet', it: 'senza scheda' },
};
