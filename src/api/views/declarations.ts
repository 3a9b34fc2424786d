import { mapValues } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { fieldsOf, formOf } from '../../engine/schema/form.ts';
import { correctable } from '../../engine/steps/correction.ts';
import type { Language } from '../../language/message.ts';
import type { Declarations } from '../api.ts';

/** All that a page needs to build its forms. The page itself runs no rule. */
export function declarations(rules: Rules, language: Language): Declarations {
  const { rulebooks, steps, configurables, catalog } = rules;
  const text = (id: string, otherwise = ''): string =>
    catalog.find(id) === undefined ? otherwise : catalog.say(id, language);
  const owners = ['core', ...configurables.map(({ name }) => name)];
  return {
    rulebooks: rulebooks.map((book) => ({
      name: book.name,
      ...(rules.isAdded(book) && { added: true }),
      title: text(`${book.name}.title`, catalog.label(book.name, 'field', book.name, language)),
      about: text(`${book.name}.about`),
      credit: text(`${book.name}.credit`, book.credit),
      setup: formOf(book.setup ?? book.sheet),
      moments: mapValues(book.moments ?? {}, (moment) => mapValues(moment?.fields ?? {}, formOf)),
      days: book.moments?.dayEnd?.kinds,
      screens: book.screens ?? {},
      correctable: Object.fromEntries(correctable(book)),
    })),
    steps: [...steps.values()].map(({ id, name, book, who, needs, bookkeeping, fields }) => {
      const owner = book?.name ?? 'core';
      return {
        name: id,
        owner,
        who,
        needs,
        bookkeeping,
        label: catalog.label(owner, 'step', name, language),
        help: text(`${owner}.help.${name}`),
        common: book?.actions[name]?.common ?? false,
        fields: mapValues(fields, formOf),
      };
    }),
    settings: Object.fromEntries(
      configurables.map(({ name, settings }) => [name, settings ? fieldsOf(settings) : {}]),
    ),
    labels: Object.fromEntries(owners.map((owner) => [owner, catalog.fieldLabels(owner, language)])),
    words: catalog.words(language),
  };
}
