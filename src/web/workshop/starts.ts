/** The rulebooks that a draft can start from, found by their paths. */

import { format, LANGUAGES } from '../../language/message.ts';
import { leavesOf, renamed, summaryOf, withValue } from './document.ts';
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
  const titles = leavesOf(text).filter(({ path, isKey }) => path[0] === 'title' && !isKey);
  const retitled = titles.reduceRight((edited, leaf) => {
    const language = LANGUAGES.find((each) => each === leaf.path[1]) ?? 'en';
    return withValue(edited, leaf, format(TEXT.copyOf, language, { title: String(leaf.scalar.value) }));
  }, text);
  return renamed(retitled, `my-${summaryOf(text, 'en').name}`);
}
