import { bare, nearest } from '../../language/loose.ts';

/** How well a typed word fits a name, from best to worst. */
const FIT = { word: 4, start: 3, inside: 2, slip: 1, none: 0 };

function fit(typed: string, name: string): number {
  const words = name.split(/[\s-]+/).map(bare);
  if (words.includes(typed)) return FIT.word;
  if (words.some((word) => word.startsWith(typed))) return FIT.start;
  if (bare(name).includes(typed)) return FIT.inside;
  return typed.length > 3 && nearest(typed, words) ? FIT.slip : FIT.none;
}

/** The items in whose names every typed word is found, the best first. Slips count only if nothing else fits. */
export function bestMatches<Item>(
  typed: string,
  items: readonly Item[],
  namesOf: (item: Item) => readonly string[],
): Item[] {
  // Thousands of items share a few names.
  const names = [...new Set(items.flatMap(namesOf))];
  const asked = typed
    .split(/\s+/)
    .map(bare)
    .filter(Boolean)
    .map((word) => new Map(names.map((name) => [name, fit(word, name)])));
  const rated = items.map((item) => {
    const fits = asked.map((byName) => Math.max(...namesOf(item).map((name) => byName.get(name) ?? 0)));
    return { item, worst: Math.min(...fits), total: fits.reduce((sum, each) => sum + each, 0) };
  });
  const least = rated.some(({ worst }) => worst > FIT.slip) ? FIT.inside : FIT.slip;
  return rated
    .filter(({ worst }) => worst >= least)
    .sort((a, b) => b.total - a.total)
    .map(({ item }) => item);
}
