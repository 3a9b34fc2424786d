import * as z from 'zod';
import { Refusal } from '../../language/refusal.ts';
import { cached, type Data } from '../data.ts';
import { Catalog } from '../explain/catalog.ts';
import { ATTACK_MESSAGES } from '../messages/attack.ts';
import { CHOICE_MESSAGES } from '../messages/choices.ts';
import { CONDITION_MESSAGES, OPEN_CONDITION_MESSAGES } from '../messages/conditions.ts';
import { DICE_MESSAGES } from '../messages/dice.ts';
import { LABELS } from '../messages/labels.ts';
import { ORDER_MESSAGES } from '../messages/order.ts';
import { QUESTION_MESSAGES } from '../messages/questions.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { STORED_MESSAGES } from '../messages/stored.ts';
import { OPEN_STORY, STORY } from '../messages/story.ts';
import { name as nameField } from '../schema/fields.ts';
import type { PlanningState } from '../state/cast.ts';
import type { Configurable } from '../state/settings.ts';
import type { Scene, State } from '../state/state.ts';
import type { Fields, Moment, MomentName, Rulebook } from './definition.ts';
import type { Link } from './link.ts';

/** Names that mean something else where a rulebook's name would stand. */
const RESERVED = [
  ...['core', 'links', 'name', 'npc', 'dead', 'killed', 'sheets', 'day', 'session'],
  ...['do', 'who', 'if', 'dice', 'expect', 'reset'],
];

export interface MomentHandler {
  readonly book: Rulebook;
  readonly handler: Moment<Data>;
}

/** The rulebooks and links that are loaded, and what they declare together. `Rules` adds their steps. */
export class RulebookSet {
  /** In the order that they roll their dice. */
  readonly rulebooks: readonly Rulebook[];
  /** Those that a campaign plays. Away from any campaign, all of them. */
  readonly played: readonly Rulebook[];
  readonly links: readonly Link[];
  /** The links' switches, and the entries that they have been given. */
  readonly linkSettings: Configurable;
  /** Everything that has settings: the rulebooks, then `links`. */
  readonly configurables: readonly Configurable[];
  readonly catalog: Catalog;
  /** By a scene's settings, since every move asks. */
  readonly #linksOn = new WeakMap<object, readonly Link[]>();

  constructor(rulebooks: readonly Rulebook[], links: readonly Link[] = [], played = rulebooks) {
    const taken = new Set(RESERVED);
    for (const { name } of rulebooks) {
      if (taken.has(name)) throw new Refusal(REFUSALS.rulebookName, { name });
      taken.add(name);
    }
    this.rulebooks = rulebooks;
    this.played = played;
    this.links = links;
    this.linkSettings = settingsOfLinks(links);
    this.configurables = [...rulebooks, this.linkSettings];
    this.catalog = catalogOf(rulebooks, links);
  }

  /** The phase that opens each round, if a rulebook in play has one. */
  get phase(): string | undefined {
    return this.played.find(({ phase }) => phase)?.phase;
  }

  /** The kinds of day that the rulebooks in play tell apart. */
  get dayKinds(): string[] {
    return dayKindsOf(this.played);
  }

  rulebook(name: string): Rulebook | undefined {
    return this.rulebooks.find((book) => book.name === name);
  }

  plays(name: string): boolean {
    return this.played.some((book) => book.name === name);
  }

  /** A rulebook that is not in play gives way to any other that adds a field of the same name to the step. */
  handlers(moment: MomentName): MomentHandler[] {
    const fieldsOf = (book: Rulebook): string[] => Object.keys(book.moments?.[moment]?.fields ?? {});
    const taken = this.played.flatMap(fieldsOf);
    return this.rulebooks.flatMap((book) => {
      const handler = book.moments?.[moment];
      const givesWay = !this.played.includes(book) && fieldsOf(book).some((field) => taken.includes(field));
      if (!handler || givesWay) return [];
      taken.push(...fieldsOf(book));
      return { book, handler };
    });
  }

  /** The fields that rulebooks add to a shared step. Those of one name are one field, as the first declares it. */
  fieldsFor(moment: MomentName): Fields {
    const all = this.handlers(moment).flatMap(({ handler }) => Object.entries(handler.fields ?? {}));
    return Object.fromEntries(
      all.filter(([field], at) => all.findIndex(([first]) => first === field) === at),
    );
  }

  linksOn({ settings }: Scene): readonly Link[] {
    return cached(this.#linksOn, settings, () =>
      this.links.filter(({ name, always, joins = [] }) =>
        always ? joins.every((book) => this.plays(book)) : settings.links?.[name] === true,
      ),
    );
  }

  /** The loaded rulebooks that a campaign has chosen or has a sheet for. */
  inUse({ scene, characters }: PlanningState): Rulebook[] {
    return this.rulebooks.filter(
      ({ name }) => scene.rulebooks.includes(name) || characters.some(({ sheets }) => sheets[name]),
    );
  }

  /** The names of rulebooks that a campaign has sheets for, but that are not loaded. */
  missing({ characters }: State): string[] {
    return [...new Set(characters.flatMap(({ sheets }) => Object.keys(sheets)))].filter(
      (name) => !this.rulebook(name),
    );
  }
}

export function dayKindsOf(rulebooks: readonly Rulebook[]): string[] {
  return [...new Set(rulebooks.flatMap(({ moments }) => Object.keys(moments?.dayEnd?.kinds ?? {})))];
}

/** Whether days pass in a campaign that plays these rulebooks, or have passed. */
export function countsDays(played: readonly Rulebook[], { day }: Scene): boolean {
  return day > 1 || played.some(({ moments }) => moments?.dayEnd);
}

export function inCardOrder(rulebooks: readonly Rulebook[]): Rulebook[] {
  const orderOf = ({ screens }: Rulebook): number => screens?.order ?? Number.MAX_SAFE_INTEGER;
  return rulebooks.toSorted((a, b) => orderOf(a) - orderOf(b));
}

function settingsOfLinks(links: readonly Link[]): Configurable {
  const choices = links.flatMap(({ chooses = {} }) => Object.entries(chooses));
  const settings = Object.fromEntries([
    ...links.filter(({ always }) => !always).map((link) => [link.name, z.boolean().default(false)]),
    ...choices.map(([choice, each]) => [choice, nameField().default(each.default)]),
  ]);
  return { name: 'links', settings: z.object(settings) };
}

function catalogOf(rulebooks: readonly Rulebook[], links: readonly Link[]): Catalog {
  const catalog = new Catalog();
  catalog.add(
    'core',
    {
      ...LABELS,
      ...STORY,
      ...DICE_MESSAGES,
      ...ORDER_MESSAGES,
      ...CHOICE_MESSAGES,
      ...STORED_MESSAGES,
      ...QUESTION_MESSAGES,
    },
    OPEN_STORY,
  );
  catalog.add('core', CONDITION_MESSAGES, OPEN_CONDITION_MESSAGES);
  catalog.add('core', ATTACK_MESSAGES);
  for (const { name, messages, openMessages, givesWay } of rulebooks)
    catalog.add(name, messages, openMessages, givesWay);
  for (const { name, title, because, words = {}, chooses = {} } of links) {
    const labels = Object.fromEntries([
      [`field.${name}`, title],
      ...Object.entries(chooses).map(([choice, each]) => [`field.${choice}`, each.title]),
      ...Object.entries(words).map(([word, message]) => [`word.${word}`, message]),
    ]);
    catalog.add('links', labels, { [name]: because });
  }
  return catalog;
}
