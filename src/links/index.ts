import { defineLink, type Link, type Message } from 'scarbook/contract';
import { questions } from './questions.ts';

const TRAITS = ['PHY', 'MEN', 'SPI', 'AST'];
const scarFrom = (trait: unknown): string => `the mark of a mortal ${trait} wound`;

/** A title that says whose rule this is, wherever it is shown. */
function ours(en: string, it: string): Message {
  return { en: `${en} (scarbook’s own rule)`, it: `${it} (regola di scarbook)` };
}

// The house rule begins where the game's own ends, so this one has no switch.
const savedFromBleeding = defineLink({
  name: 'savedFromBleeding',
  always: true,
  title: {
    en: 'Whoever is healed while bleeding out has been saved',
    it: 'Una cura durante il dissanguamento conta come salvataggio',
  },
  joins: ['dcc', 'retirement'],
  on: { 'dcc.saved': ({ scar }) => ({ do: 'retirement.saved', scar }) },
  because: { en: 'that was a brush with death', it: 'ha sfiorato la morte' },
});

const savedFromDeath = defineLink({
  name: 'savedFromDeath',
  title: ours(
    'Whoever lives through a death sequence has been saved, and bears a scar',
    'Uscire in vita da una Sequenza di Morte conta come salvataggio, con una cicatrice',
  ),
  joins: ['wounds', 'retirement'],
  questions,
  on: {
    'wounds.pulledThrough': ({ trait, saved }) =>
      saved ? undefined : { do: 'retirement.saved', scar: scarFrom(trait) },
  },
  because: {
    en: 'by scarbook’s own link, that counts as being saved',
    it: 'per un legame di scarbook, conta come salvataggio',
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
  title: ours(
    'Reaching a column with a Survival value, or being revived, gives trauma',
    'Raggiungere una colonna con un valore di Sopravvivenza, o tornare in vita, causa trauma',
  ),
  joins: ['wounds', 'trauma'],
  chooses: {
    woundSource: {
      title: { en: 'Source of trauma for a mortal wound', it: 'Fonte di trauma per una ferita mortale' },
      from: 'trauma.traumaSources',
      default: 'a horrible wound',
    },
    revivalSource: {
      title: { en: 'Source of trauma for a revival', it: 'Fonte di trauma per un ritorno in vita' },
      from: 'trauma.traumaSources',
      default: 'revived from death',
    },
  },
  on: {
    'wounds.mortalWound': (_, { woundSource }) => ({ do: 'trauma.gain-trauma', source: woundSource }),
    revived: (_, { revivalSource }) => ({ do: 'trauma.gain-trauma', source: revivalSource }),
  },
  because: { en: 'by scarbook’s own link, that is traumatic', it: 'per un legame di scarbook, è un trauma' },
});

const doubtFromBreakdown = defineLink({
  name: 'doubtFromBreakdown',
  title: ours(
    'Reaching trauma degree 6 sets the question mark',
    'Raggiungere il grado 6 di trauma segna il punto interrogativo',
  ),
  joins: ['trauma', 'retirement'],
  on: { 'trauma.incapacitated': () => ({ do: 'retirement.question-mark' }) },
  because: {
    en: 'by scarbook’s own link, they doubt that they can go on',
    it: 'per un legame di scarbook, dubita di poter continuare',
  },
});

/** Those that have a switch are in none of the games, and are off until the GM says otherwise. */
export const LINKS: readonly Link[] = [
  savedFromBleeding,
  savedFromDeath,
  traumaFromWounds,
  doubtFromBreakdown,
];
