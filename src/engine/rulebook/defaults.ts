import { capitalised, type Messages } from '../../language/message.ts';
import { type Data, mapValues } from '../data.ts';
import { fieldsOf, formOf } from '../schema/form.ts';
import { read } from '../schema/read.ts';
import type { Action, Rule, Rulebook, RulebookDefinition } from './definition.ts';
import { ONLY } from './messages.ts';
import { readingOf } from './readings.ts';

type Definition = RulebookDefinition<Data>;

const BUTTONS = 3;

/** All that a short rulebook leaves unsaid. */
export function withDefaults(definition: Definition): Rulebook {
  const { status, details, actions, moments, messages, is } = definition;
  const chosen = Object.values(actions).some(({ common }) => common !== undefined);
  const buttons = chosen ? [] : Object.keys(actions).slice(0, BUTTONS);
  const makeUnhurt = restarting(definition);
  const revive: Rule<Data> = (sheet, ...rest) => is?.dead?.(sheet) && makeUnhurt(sheet, ...rest);
  return {
    ...definition,
    status: mapValues(status, readingOf) as Rulebook['status'],
    details: details && mapValues(details, readingOf),
    actions: mapValues(actions, (action, name) => ({
      ...action,
      ...(buttons.includes(name) && { common: true }),
      ...(action.only && { refuse: refusingUnfit(action) }),
    })),
    moments: {
      duplication: { rule: makeUnhurt },
      ...(is?.dead && { revival: { rule: revive } }),
      ...moments,
    },
    messages: { ...stockMessages(definition), ...messages },
  };
}

/** A rulebook that draws none of its readings shows them all, so that its card is not blank. */
export function withCard(book: Rulebook): Rulebook {
  if (Object.values(book.status).some(({ show }) => show)) return book;
  return { ...book, status: mapValues(book.status, (reading) => ({ ...reading, show: 'value' as const })) };
}

/** The readings that a key does not settle, in the groups that join it together. */
export function groupsBeyondKey({
  status,
  beyondKey = Object.keys(status),
}: Rulebook): (readonly string[])[] {
  return beyondKey.map((each) => [each].flat());
}

/** The fields that must be given to start a sheet. They tell who someone is, and the rest what befell them. */
export function essentialsOf({ sheet, setup = sheet }: Definition): string[] {
  return Object.entries(fieldsOf(setup)).flatMap(([field, { optional }]) => (optional ? [] : [field]));
}

function restarting(definition: Definition): Rule<Data> {
  const { sheet: schema, setup = schema, setupOf } = definition;
  return (sheet) => {
    const written = setupOf?.(sheet) ?? sheet;
    const essentials = Object.fromEntries(essentialsOf(definition).map((each) => [each, written[each]]));
    const fresh = read(setup, essentials, definition.name);
    for (const field in sheet) Reflect.deleteProperty(sheet, field);
    Object.assign(sheet, fresh);
  };
}

function refusingUnfit({ only, refuse }: Action<Data>): Action<Data>['refuse'] {
  return (sheet, context, given) => {
    if (context.self.dead) return 'only.living';
    return only === 'able' && context.self.unable ? 'only.able' : refuse?.(sheet, context, given);
  };
}

function stockMessages({ name, actions }: Definition): Messages {
  const all = Object.values(actions);
  const amounts = all
    .flatMap(({ fields = {} }) => Object.entries(fields))
    .filter(([, schema]) => formOf(schema).type === 'amount');
  return {
    title: capitalised(name.replaceAll('-', ' ')),
    ...Object.fromEntries(amounts.map(([field]) => [`roll.${field}`, field])),
    ...(all.some(({ only }) => only) && ONLY),
  };
}
