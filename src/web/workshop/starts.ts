/** The rulebooks that a draft can start from, found by their paths. */

import { format } from '../../language/message.ts';
import { renamed, retitled, summaryOf } from '../../script/document.ts';
import { TEXT } from './messages.ts';

const TEMPLATES = import.meta.glob<string>('../../../templates/rulebooks/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SHIPPED = import.meta.glob<string>('../../rulebooks/*/rulebook.yaml', {
  query: '?raw',
  import: 'default',
});

export const templates: readonly string[] = Object.values(TEMPLATES);

export const shipped = (): Promise<string[]> => Promise.all(Object.values(SHIPPED).map((load) => load()));

/** A shipped rulebook under a name and a title of its own. */
export function copyOf(text: string): string {
  const copy = retitled(text, (language, title) => format(TEXT.copyOf, language, { title }));
  return renamed(copy, `my-${summaryOf(text, 'en').name}`);
}
