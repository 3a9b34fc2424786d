import type { RulebookDefinition } from 'scarbook/contract';

/** Another rulebook's importers read the files, and pass on the numbers that are not theirs. */
export const fromStats: RulebookDefinition<unknown>['fromStats'] = {
  'Dungeon Crawl Classics'({ hp, hpLeft, level, initiative, strength, agility, stamina }) {
    // A Foundry actor that nobody filled in has a maximum of 0.
    if (hp === undefined || Number(hp) === 0) return undefined;
    const damage = damageOf(Number(hp), Number(hpLeft));
    return { hp, level, ...(damage > 0 && { damage }), initiative, strength, agility, stamina };
  },
};

/** What is left may be below 0 in another tool, or above the maximum. */
export function damageOf(hp: number, left: number): number {
  return Math.min(hp, Math.max(0, hp - left));
}
