import { crc32 } from '../../engine/checksum.ts';
import { cached, mapValues } from '../../engine/data.ts';
import type { Rules } from '../../engine/rules.ts';
import { fieldsOf, formOf } from '../../engine/schema/form.ts';
import { EMPTY_STATE, type Scene } from '../../engine/state/state.ts';
import { correctable } from '../../engine/steps/correction.ts';
import type { Language } from '../../language/message.ts';
import type { Declarations } from '../api.ts';

const checksums = new WeakMap<object, number>();

/** Differs whenever the rulebooks that a campaign holds do. */
export function ownRulesOf({ sources }: Scene): number | undefined {
  const sum = (definitions: string[]): number => crc32(definitions.sort().join());
  return sources && cached(checksums, sources, () => sum(Object.values(sources).map(({ json }) => json)));
}

/** All that a page needs to build its forms. The page itself runs no rule. */
export function declarations(loaded: Rules, language: Language, scene = EMPTY_STATE.scene): Declarations {
  const rules = loaded.forScene(scene);
  const { rulebooks, steps, configurables, catalog } = rules;
  const text = (id: string, otherwise = ''): string =>
    catalog.find(id) === undefined ? otherwise : catalog.say(id, language);
  const owners = ['core', ...configurables.map(({ name }) => name)];
  return {
    ownRules: ownRulesOf(scene),
    rulebooks: rulebooks.map((book) => ({
      name: book.name,
      ...(rules.isAdded(book) && { added: true }),
      ...(scene.sources?.[book.name] && { stored: true }),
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
