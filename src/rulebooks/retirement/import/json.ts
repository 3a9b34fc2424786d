import { fold, type ImportedCharacter, looseAt } from 'scarbook/contract';
import { sheetFrom, withModifier } from './luck.ts';

/** An actor stores no modifier. These are what Foundry shows for a Luck past the ends of DCC's table. */
const FOUNDRY_MODIFIERS: Readonly<Record<number, number>> = {
  0: -4,
  1: -4,
  20: 4,
  21: 4,
  22: 5,
  23: 5,
  24: 6,
};

/** Where each of the `stats` is. */
const PURPLE_STATS = {
  hp: 'hitPoints',
  level: 'level',
  initiative: 'initiative',
  strength: 'strengthScore',
  agility: 'agilityScore',
  stamina: 'staminaScore',
};
const FOUNDRY_STATS = {
  hp: 'attributes.hp.max',
  hpLeft: 'attributes.hp.value',
  level: 'details.level.value',
  initiative: 'attributes.init.value',
  strength: 'abilities.str.value',
  agility: 'abilities.agl.value',
  stamina: 'abilities.sta.value',
};

function statsAt(paths: Readonly<Record<string, string>>, root: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(paths).map(([stat, path]) => [stat, looseAt(root, path)]));
}

/** One character, a list, or a list under `characters`. */
export function itemsIn(json: unknown): unknown[] {
  return [looseAt(json, 'characters') ?? json].flat();
}

export function isPurple(item: unknown): boolean {
  return ['occTitle', 'luckScore', 'strengthScore'].some((key) => looseAt(item, key) !== undefined);
}

export function isActor(item: unknown): boolean {
  return systemOf(item) !== undefined;
}

/** Foundry called it `data` before version 10. */
function systemOf(actor: unknown): unknown {
  const parts = [looseAt(actor, 'system'), looseAt(actor, 'data')];
  return parts.find((part) => typeof part === 'object' && !Array.isArray(part));
}

/** One list may hold both Purple Sorcerer's characters and Foundry's actors. */
export function readJson(json: unknown): ImportedCharacter[] {
  return itemsIn(json).map((item) => (isActor(item) ? foundry(item) : purple(item)));
}

function purple(item: unknown): ImportedCharacter {
  return {
    name: looseAt(item, 'name'),
    occupation: looseAt(item, 'occTitle'),
    stats: statsAt(PURPLE_STATS, item),
    ...sheetFrom(withModifier(looseAt(item, 'luckScore'), looseAt(item, 'luckMod'))),
  };
}

function foundry(actor: unknown): ImportedCharacter {
  const system = systemOf(actor);
  const type = String(looseAt(actor, 'type') ?? 'player');
  const luck = looseAt(system, 'abilities.lck.value');
  const stats = statsAt(FOUNDRY_STATS, system);
  return {
    name: looseAt(actor, 'name'),
    occupation: looseAt(system, 'details.occupation.value') ?? looseAt(system, 'class.className'),
    npc: fold(type) === 'npc',
    // Someone may have typed the hit points and left the maximum alone.
    stats: Number(stats.hp ?? 0) === 0 ? { ...stats, hp: stats.hpLeft } : stats,
    ...sheetFrom(withModifier(luck, FOUNDRY_MODIFIERS[Number(luck)])),
    ...(!['player', 'npc'].includes(fold(type)) && { refuse: ['import.notAnActor', { type }] }),
  };
}
