import { defineLink, type Link } from '../engine/contract.ts';

const TRAITS = ['PHY', 'MEN', 'SPI', 'AST'];
const scarFrom = (trait: unknown): string => `the mark of a mortal ${trait} wound`;

const savedFromDeath = defineLink({
  name: 'savedFromDeath',
  title: {
    en: 'Coming out of a death sequence alive counts as being saved, with a scar',
    it: 'Uscire in vita da una Sequenza di Morte conta come salvataggio, con una cicatrice',
  },
  on: { 'wounds.pulledThrough': ({ trait }) => ({ do: 'saved', scar: scarFrom(trait) }) },
  because: {
    en: 'by our own link, that counts as being saved',
    it: 'per un nostro legame, conta come salvataggio',
  },
  words: Object.fromEntries(
    TRAITS.map((trait) => [
      scarFrom(trait),
      { en: scarFrom(trait), it: `il segno di una ferita mortale su ${trait}` },
    ]),
  ),
});

// The points come from the list of trauma sources, so a GM who edits that list tunes this link too.
const traumaFromWounds = defineLink({
  name: 'traumaFromWounds',
  title: {
    en: 'Reaching a column with a Survival value, or being revived, gives trauma',
    it: 'Raggiungere una colonna con un valore di Sopravvivenza, o tornare in vita, causa trauma',
  },
  on: {
    'wounds.mortalWound': () => ({ do: 'gain-trauma', source: 'a horrible wound' }),
    revived: () => ({ do: 'gain-trauma', source: 'revived from death' }),
  },
  because: { en: 'by our own link, that is traumatic', it: 'per un nostro legame, è un trauma' },
});

const doubtFromBreakdown = defineLink({
  name: 'doubtFromBreakdown',
  title: {
    en: 'Reaching trauma degree 6 sets the question mark',
    it: 'Raggiungere il grado 6 di trauma segna il punto interrogativo',
  },
  on: { 'trauma.incapacitated': () => ({ do: 'question-mark' }) },
  because: {
    en: 'by our own link, they doubt that they can go on',
    it: 'per un nostro legame, dubita di poter continuare',
  },
});

/** None of these is in any of the three games. Each is off until the GM switches it on. */
export const LINKS: readonly Link[] = [savedFromDeath, traumaFromWounds, doubtFromBreakdown];
