import type { Throw } from '../../dice/dice.ts';
import { givenFaces, sidesOf } from '../../dice/given.ts';
import { type Language, translated, type Values } from '../../language/message.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { CharacterId } from '../state/state.ts';
import type { Catalog } from './catalog.ts';

/** One piece of an explanation. It stays data until it is shown, so each reader gets their own language. */
export interface Clause {
  readonly id: string;
  readonly values?: Values;
  /** The English, for readers who lack the rulebook that said it. */
  readonly text: string;
  readonly who?: CharacterId;
  /** The character's name at the time. */
  readonly name?: string;
  /** Which day it happened on, in a step that ends several. */
  readonly day?: number;
  readonly standIn?: true;
  /** Players may read it. */
  readonly open?: true;
}

/** A run of clauses about one character, or about nobody, ready to show. */
export interface Sentence extends Pick<Clause, 'who' | 'name' | 'day'> {
  /** It tells of a death, which must not be lost among many lines. */
  readonly death?: true;
  readonly clauses: readonly { readonly text: string; readonly standIn: boolean }[];
}

export function clause(catalog: Catalog, id: string, { standIn, ...values }: Values = {}): Clause {
  return {
    id,
    ...(Object.keys(values).length > 0 && { values }),
    text: catalog.say(id, 'en', values),
    ...(standIn === true && { standIn }),
    ...(catalog.isOpen(id) && { open: true }),
  };
}

export function sentences(clauses: readonly Clause[], catalog: Catalog, language: Language): Sentence[] {
  const told: (Sentence & { clauses: Sentence['clauses'][number][] })[] = [];
  for (const each of clauses) {
    const { values, who, name, day, standIn = false } = each;
    const last = told.at(-1);
    const said = { text: retold(each, catalog, language), standIn };
    const continues = who !== undefined || (name !== undefined && last?.name === name);
    if (last && continues && last.who === who && last.day === day) last.clauses.push(said);
    else told.push({ who, name, day, clauses: [said] });
    if (values?.death === true) Object.assign(told.at(-1) as Sentence, { death: true });
  }
  return told;
}

/** An old clause may outlive its message, or lack a value that the message has come to need. */
function retold({ id, values, text }: Clause, catalog: Catalog, language: Language): string {
  if (language === 'en' || catalog.find(id) === undefined) return text;
  return unlessRefused(() => catalog.say(id, language, values)) ?? text;
}

/** "Day 3, Mara: takes 2 stress; breaks down [stand-in]" */
export function plainSentence(
  { name, day, clauses }: Sentence,
  catalog: Catalog,
  language: Language,
  marked = (text: string): string => `${text} [${catalog.say('core.standIn', language)}]`,
): string {
  const said = clauses.map(({ text, standIn }) => (standIn ? marked(text) : text)).join('; ');
  const about = [day === undefined ? undefined : catalog.say('core.day', language, { day }), name].filter(
    Boolean,
  );
  return about.length > 0 ? `${about.join(', ')}: ${said}` : said;
}

/** "Mara: d20 for a death save" */
export function describeThrow(
  { sides, fudge, again, purpose, target = 0, name }: Throw,
  catalog: Catalog,
  language: Language,
): string {
  const what = catalog.say(purpose, language, { target, sides });
  const roll = catalog.say(again ? 'core.throwAgain' : 'core.throw', language, {
    sides: sidesOf({ sides, fudge }),
    purpose: what,
  });
  return name === undefined ? roll : `${name}: ${roll}`;
}

/** Faces that were rolled at the table. A refusal names the die in the rulebooks' own words. */
export function tableFaces(faces: readonly number[], catalog: Catalog): ReturnType<typeof givenFaces> {
  return givenFaces(faces, (die) => translated((language) => describeThrow(die, catalog, language)));
}
