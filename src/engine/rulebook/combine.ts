import { IntlMessageFormat } from 'intl-messageformat';
import { match } from '../../language/loose.ts';
import { LANGUAGES, type Message, wording } from '../../language/message.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import type { StepKind } from '../plan/step-kind.ts';
import { isRulebook } from './define.ts';
import type { MomentName, Rulebook } from './definition.ts';
import type { Link } from './link.ts';
import { FAULTS } from './messages.ts';
import type { RulebookSet } from './set.ts';
import { oneOf } from './shapes.ts';
import { STEP_OF_MOMENT } from './validate.ts';

type Loaded = RulebookSet & { readonly steps: ReadonlyMap<string, StepKind> };

/**
 * The rulebooks and links of `base` with more. It refuses what is only wrong in that company.
 * One that gives way is set aside for another of its name, with the links that join it.
 */
export function combined(
  base: Loaded,
  additions: readonly (Rulebook | Link)[],
): Pick<RulebookSet, 'rulebooks' | 'links'> {
  let rulebooks = [...base.rulebooks];
  let links = [...base.links];
  for (const book of additions.filter(isRulebook)) {
    const { name, replaces } = book;
    if (
      !book.givesWay &&
      replaces !== name &&
      rulebooks.some((other) => other.name === name && other.givesWay)
    ) {
      rulebooks = rulebooks.filter((other) => other.name !== name);
      links = links.filter(({ joins }) => !joins?.includes(name));
    }
    if (rulebooks.some((other) => other.name === name || other.replaces === name))
      throw new Refusal(FAULTS.rulebookTaken, { name }, ['name']);
    if (replaces) within(['replaces'], () => oneOf(rulebooks.map((other) => other.name))(replaces));
    validateNames(book, base);
    for (const part of ['messages', 'openMessages'] as const) {
      for (const [id, message] of Object.entries(book[part] ?? {})) validateWording(message, [part, id]);
    }
    // It takes the other's place in the order of the dice, and in what links listen for.
    rulebooks = replaces
      ? rulebooks.map((other) => (other.name === replaces ? book : other))
      : [...rulebooks, book];
    if (replaces) links = links.map((link) => redirected(link, replaces, name));
  }

  for (const link of additions) {
    if (isRulebook(link)) continue;
    // One with no switch has saved nothing under its name, and can leave it to one that has.
    links = links.map((other) =>
      other.always && !link.always && settingsOfLink(link).includes(other.name)
        ? { ...other, name: `${other.name}Always` }
        : other,
    );
    const taken = links.flatMap(settingsOfLink);
    const name = settingsOfLink(link).find((each) => taken.includes(each));
    if (name) throw new Refusal(FAULTS.linkTaken, { name }, ['name']);
    const heard = rulebooks.reduce(
      (now, { name, replaces }) => (replaces ? redirected(now, replaces, name) : now),
      link,
    );
    validateEvents(heard, rulebooks);
    for (const part of ['title', 'because'] as const) validateWording(link[part], [part]);
    links.push(heard);
  }
  return { rulebooks, links };
}

function settingsOfLink({ name, chooses = {} }: Link): string[] {
  return [name, ...Object.keys(chooses)];
}

/** Rulebooks may share names with each other, but not with the engine's own steps and their fields. */
function validateNames({ actions, moments = {} }: Rulebook, base: Loaded): void {
  const own = Object.keys(actions).find((name) => base.steps.has(name));
  if (own) throw new Refusal(FAULTS.ownStep, { name: own }, ['actions', own]);
  for (const [moment, step] of Object.entries(STEP_OF_MOMENT) as [MomentName, string][]) {
    const added = base.fieldsFor(moment);
    const taken = Object.keys(base.steps.get(step)?.fields ?? {}).filter((field) => !(field in added));
    const name = Object.keys(moments[moment]?.fields ?? {}).find((field) => match(field, taken));
    if (name) throw new Refusal(FAULTS.fieldTaken, { name, step }, ['moments', moment, 'fields', name]);
  }
}

function validateEvents({ on }: Link, rulebooks: readonly Rulebook[]): void {
  const names = rulebooks.map(({ name }) => name);
  for (const event of Object.keys(on)) {
    if (event !== 'revived' && !names.some((name) => event.startsWith(`${name}.`)))
      throw new Refusal(FAULTS.event, { options: names.join(', ') }, ['on', event]);
  }
}

/** A message is compiled when it is first said, which would be in the middle of a game. */
function validateWording(message: Message, path: Path): void {
  for (const language of LANGUAGES) {
    const text = wording(message, language);
    try {
      if (text.includes('{')) new IntlMessageFormat(text, language, undefined, { ignoreTag: true });
    } catch (error) {
      throw new Refusal(FAULTS.wording, { text, cause: (error as Error).message }, path);
    }
  }
}

/** A link whose events and steps are those of the rulebook `to`, where they were those of `from`. */
function redirected(link: Link, from: string, to: string): Link {
  const renamed = (id: string): string => (id.startsWith(`${from}.`) ? to + id.slice(from.length) : id);
  const on = Object.entries(link.on).map(([event, stepAfter]): [string, Link['on'][string]] => [
    renamed(event),
    (...args) => {
      const step = stepAfter(...args);
      return typeof step?.do === 'string' ? { ...step, do: renamed(step.do) } : step;
    },
  ]);
  return {
    ...link,
    on: Object.fromEntries(on),
    joins: link.joins?.map((name) => (name === from ? to : name)),
  };
}
