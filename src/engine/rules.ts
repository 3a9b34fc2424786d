import * as z from 'zod';
import { Refusal } from '../language/refusal.ts';
import type { Data } from './data.ts';
import { Catalog } from './explain/catalog.ts';
import { LABELS } from './messages/labels.ts';
import { REFUSALS } from './messages/refusals.ts';
import { OPEN_STORY, STORY } from './messages/story.ts';
import type { StepKind } from './plan/step.ts';
import { combined } from './rulebook/combine.ts';
import type { Fields, Moment, MomentName, Rulebook } from './rulebook/definition.ts';
import type { Link } from './rulebook/link.ts';
import { name as nameField } from './schema/fields.ts';
import type { Configurable } from './state/settings.ts';
import type { Scene, State } from './state/state.ts';
import { actionSteps } from './steps/actions.ts';
import { campaignSteps } from './steps/campaign.ts';
import { characterSteps } from './steps/characters.ts';
import { correctionStep } from './steps/correction.ts';
import { encounterSteps } from './steps/encounter.ts';
import { LIFE_STEPS } from './steps/life.ts';
import { timeSteps } from './steps/time.ts';
import { TURN_STEPS } from './steps/turns.ts';

/** Names that mean something else where a rulebook's name would stand. */
const RESERVED = [
  'core',
  'links',
  'name',
  'npc',
  'dead',
  'do',
  'who',
  'if',
  'dice',
  'expect',
  'reset',
  'day',
  'session',
  'killed',
  'sheets',
];

/** The rulebooks and links that are loaded, and every step that they make possible. */
export class Rules {
  /** In the order that they roll their dice. */
  readonly rulebooks: readonly Rulebook[];
  readonly links: readonly Link[];
  /** The links' switches, and the entries that they have been given. */
  readonly linkSettings: Configurable;
  /** Everything that has settings: the rulebooks, then `links`. */
  readonly configurables: readonly Configurable[];
  readonly catalog = new Catalog();
  readonly steps = new Map<string, StepKind>();
  readonly stepNames: readonly string[];

  constructor(rulebooks: readonly Rulebook[], links: readonly Link[] = []) {
    this.rulebooks = rulebooks;
    this.links = links;
    const choices = links.flatMap(({ chooses = {} }) => Object.entries(chooses));
    const settings = Object.fromEntries([
      ...links.map((link) => [link.name, z.boolean().default(false)]),
      ...choices.map(([choice, each]) => [choice, nameField().default(each.default)]),
    ]);
    this.linkSettings = { name: 'links', settings: z.object(settings) };
    this.configurables = [...rulebooks, this.linkSettings];

    this.catalog.add('core', { ...LABELS, ...STORY }, OPEN_STORY);
    const taken = new Set(RESERVED);
    for (const { name, messages, openMessages } of rulebooks) {
      if (taken.has(name)) throw new Refusal(REFUSALS.rulebookName, { name });
      taken.add(name);
      this.catalog.add(name, messages, openMessages);
    }
    this.catalog.add(
      'links',
      Object.fromEntries(choices.map(([choice, { title }]) => [`field.${choice}`, title])),
    );
    for (const { name, title, because, words = {} } of links) {
      const translations = Object.entries(words).map(([word, message]) => [`word.${word}`, message]);
      this.catalog.add(
        'links',
        { [`field.${name}`]: title, ...Object.fromEntries(translations) },
        { [name]: because },
      );
    }

    for (const kind of [
      ...rulebooks.flatMap(actionSteps),
      ...LIFE_STEPS,
      ...encounterSteps(this),
      ...TURN_STEPS,
      ...timeSteps(this),
      ...characterSteps(this),
      correctionStep,
      ...campaignSteps(this),
    ]) {
      if (this.steps.has(kind.name)) throw new Refusal(REFUSALS.stepName, { name: kind.name });
      this.steps.set(kind.name, kind);
    }
    this.stepNames = [...this.steps.keys()];
  }

  /** These rules with more rulebooks and links. */
  with(...additions: readonly (Rulebook | Link)[]): Rules {
    const { rulebooks, links } = combined(this, additions);
    return new Rules(rulebooks, links);
  }

  rulebook(name: string): Rulebook | undefined {
    return this.rulebooks.find((book) => book.name === name);
  }

  handlers(moment: MomentName): { book: Rulebook; handler: Moment<Data> }[] {
    return this.rulebooks.flatMap((book) => {
      const handler = book.moments?.[moment];
      return handler ? [{ book, handler }] : [];
    });
  }

  /** The fields that rulebooks add to a shared step. */
  fieldsFor(moment: MomentName): Fields {
    return Object.assign({}, ...this.handlers(moment).map(({ handler }) => handler.fields));
  }

  linksOn(scene: Scene): Link[] {
    const switches = scene.settings.links;
    return switches ? this.links.filter((link) => switches[link.name] === true) : [];
  }

  /** The loaded rulebooks that a campaign has chosen or has a sheet for. */
  inUse({ scene, characters }: State): Rulebook[] {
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
