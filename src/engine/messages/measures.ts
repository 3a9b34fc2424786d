export const CONDITION_REFUSALS = {
  unknownGroup: {
    en: 'No side or character is called “{typed}”.',
    it: 'Nessuna fazione e nessun personaggio si chiama “{typed}”.',
  },
  emptySide: { en: 'Nobody is on the side “{side}”.', it: 'Nessuno fa parte della fazione “{side}”.' },
  aboutWhom: {
    en: 'Give just one of “who”, “any”, “all” and “count”.',
    it: 'Indica uno solo tra “who”, “any”, “all” e “count”.',
  },
  howMany: {
    en: 'A condition with “count” says how many, with “atLeast”, “atMost” or a number in “is”.',
    it: 'Una condizione con “count” indica quanti, con “atLeast”, “atMost” o un numero in “is”.',
  },
  eachOfWhom: {
    en: '“each” is the test for those whom “any”, “all” or “count” names.',
    it: '“each” è la verifica per chi è indicato in “any”, “all” o “count”.',
  },
  loneNot: {
    en: 'A “not” that holds a condition stands alone, and is not doubled.',
    it: 'Un “not” che contiene una condizione sta da solo, e non si raddoppia.',
  },
  whoWins: {
    en: 'Test the winner with “is” or “not”, and a side.',
    it: 'Per il vincitore usa “is” oppure “not”, e una fazione.',
  },
};
