import { type Data, isRecord } from '../../engine/data.ts';
import type { Form } from '../../engine/schema/form.ts';
import { FAULTS } from '../../engine/schema/messages.ts';
import { choose, match, quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { inFile, readText } from '../files.ts';
import { STEP_REFUSALS } from './messages.ts';

type Group = Extract<Form, { type: 'group' }>;

/** Whether a value has parts of its own. */
export function isNested(form: Form): boolean {
  return form.type === 'group' || form.type === 'map' || (form.type === 'list' && isNested(form.item));
}

/** Splits at commas, except inside brackets that close: `max(1d8,1d6)` is one part. */
function partsOf(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const letter of text) {
    depth = Math.max(0, depth + Number(letter === '(') - Number(letter === ')'));
    parts.push(letter === ',' && depth === 0 ? '' : parts.pop() + letter);
  }
  return depth === 0 ? parts : text.split(',');
}

/** Splits at commas, except at those inside brackets or one of `names`. */
export function commaList(text: string, names: readonly string[] = []): string[] {
  const parts = partsOf(text);
  const withCommas = names.filter((name) => name.includes(','));
  const longest = Math.max(1, ...withCommas.map((name) => name.split(',').length));
  const items: string[] = [];
  for (let at = 0; at < parts.length; ) {
    let length = longest;
    while (length > 1 && !match(parts.slice(at, at + length).join(), withCommas)) length--;
    items.push(parts.slice(at, at + length).join());
    at += length;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/**
 * Gives typed text the shape of its form, and leaves its validation to the step's schema.
 * `texts` has one text for each time that the option was given; `names` are the characters'.
 */
export async function shaped(
  form: Form,
  texts: readonly string[],
  field: string,
  names: readonly string[] = [],
): Promise<unknown> {
  const values: unknown[] = [];
  for (const text of texts) values.push(await oneValue(form, text, names));
  if (form.type === 'list') return values.flat();
  if (values.length === 1) return values[0];
  if (!values.every(isRecord)) throw new Refusal(FAULTS.twice, { field });
  return merged(values.flatMap((value) => Object.entries(value)));
}

async function oneValue(form: Form, text: string, names: readonly string[]): Promise<unknown> {
  const free = form.type === 'list' && form.item.type === 'text';
  if (form.type === 'any' || form.type === 'list' || isNested(form)) {
    if (text.startsWith('@') && !free) return yamlFile(text.slice(1));
    if (/^\s*[[{].*[\]}]\s*$/s.test(text)) return (await import('../../script/yaml.ts')).readYaml(text).data;
  }
  if (form.type === 'group') return groupValue(form, text, names);
  if (form.type === 'map') return mapValue(form.item, text, names);
  if (form.characters) return commaList(text, names);
  // A sentence keeps its commas.
  if (form.type !== 'list' || free) return text;
  return isNested(form.item) ? oneValue(form.item, text, names) : commaList(text);
}

async function yamlFile(path: string): Promise<unknown> {
  const { LONGEST_SCRIPT, readYaml } = await import('../../script/yaml.ts');
  const source = await readText(path, LONGEST_SCRIPT);
  return inFile(path, () => readYaml(source).data);
}

/** `party:Mara,Ivo` */
async function mapValue(item: Form, text: string, names: readonly string[]): Promise<Data> {
  const [, key, rest = ''] = /^([^:=]+)[:=](.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new Refusal(STEP_REFUSALS.noKey, { typed: quotable(text) });
  return { [key]: item.type === 'list' ? commaList(rest, names) : await oneValue(item, rest, names) };
}

/** `8,multiplier=1.5`: parts in the order of the fields, then parts by name. A flag's name alone sets it. */
async function groupValue({ fields, short }: Group, text: string, names: readonly string[]): Promise<Data> {
  const all = Object.keys(fields);
  const flags = all.filter((field) => fields[field]?.type === 'flag');
  const inOrder = short ? [short] : all.filter((field) => !flags.includes(field));
  const parts: [string, string][] = [];
  let named: [string, string] | undefined;
  for (const part of commaList(text)) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(part) ?? [];
    const flag = match(part, flags);
    if (key !== undefined) {
      named = [choose(key, all, FAULTS.unknownField), value];
      parts.push(named);
    } else if (flag) parts.push([flag, 'true']);
    // The comma belonged to the value: a list such as stunned=3,4, or a decimal such as multiplier=1,5.
    else if (named) named[1] += `,${part}`;
    else {
      const field = inOrder.shift();
      if (!field)
        throw new Refusal(STEP_REFUSALS.tooManyParts, { typed: quotable(part), fields: all.join(', ') });
      parts.push([field, part]);
    }
  }
  const entries: [string, unknown][] = [];
  for (const [field, value] of parts)
    entries.push([field, await oneValue(fields[field] as Form, value, names)]);
  return merged(entries);
}

function merged(entries: readonly [string, unknown][]): Data {
  const seen = new Set<string>();
  for (const [field] of entries) {
    if (seen.has(field)) throw new Refusal(FAULTS.twice, { field });
    seen.add(field);
  }
  return Object.fromEntries(entries);
}
