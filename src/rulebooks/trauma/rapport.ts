import { FRIEND, TRAUMA_SOURCES } from './stand-ins.ts';

export const RAPPORTS = ['high', 'medium'] as const;
export type Rapport = (typeof RAPPORTS)[number];

const RAPPORT_WORDS = { high: /\b(high|alt[oa])\b/i, medium: /\b(medium|medi[oa])\b/i };

/** The entry of the GM's list for a friend's death: ours, or else the only one that names that Rapport. */
export function rapportSource(rapport: Rapport, list: readonly { name: string }[]): string | undefined {
  const names = list.map(({ name }) => name);
  if (names.includes(FRIEND[rapport])) return FRIEND[rapport];
  const naming = names.filter((name) => /rapport/i.test(name) && RAPPORT_WORDS[rapport].test(name));
  if (naming.length === 1) return naming[0];

  // A list that is still as long as ours may have had the entry renamed where it stood.
  const ours = TRAUMA_SOURCES.map(({ name }) => name);
  const inItsPlace = names[ours.indexOf(FRIEND[rapport])] ?? '';
  const edited = names.length === ours.length && names.some((name, place) => name === ours[place]);
  return edited && !ours.includes(inItsPlace) ? inItsPlace : undefined;
}
