import { bare } from '../../language/loose.ts';
import type { Tracked } from './state.ts';

/** Of conditions, and of counters, for one character. */
export const MOST_TRACKED = 30;
export const LARGEST_COUNT = 1_000_000;

interface Named {
  readonly name: string;
}

/** Case, accents, spaces and dashes do not tell two names apart. */
export function sameName(one: string, other: string): boolean {
  return one === other || bare(one) === bare(other);
}

export function named<Item extends Named>(
  items: readonly Item[] | undefined,
  name: string,
): Item | undefined {
  return items?.find((each) => sameName(each.name, name));
}

export function withoutNamed<Item extends Named>(items: readonly Item[] | undefined, name: string): Item[] {
  return items?.filter((each) => !sameName(each.name, name)) ?? [];
}

/** In order of name, so that neither the odds nor the players can tell which came first. */
export function withNamed<Item extends Named>(items: readonly Item[] | undefined, item: Item): Item[] {
  return [...withoutNamed(items, item.name), item].sort((a, b) => (bare(a.name) < bare(b.name) ? -1 : 1));
}

/** A list that held only secrets is left out, as if there had never been one. */
export function withoutSecrets({ conditions = [], counters = [] }: Tracked): Tracked {
  const [open, counted] = [conditions.filter(isOpen), counters.filter(isOpen)];
  return { ...(open.length > 0 && { conditions: open }), ...(counted.length > 0 && { counters: counted }) };
}

function isOpen({ secret }: { readonly secret?: true }): boolean {
  return !secret;
}

/** Whether they have a condition that can run out. */
export function isTimed({ conditions = [] }: Tracked): boolean {
  return conditions.some(({ unit }) => unit);
}
