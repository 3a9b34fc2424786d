import { isRecord } from '../../../engine/data.ts';
import { REFUSALS } from '../../../exchange/characters/messages.ts';
import {
  labelOf,
  looseAt,
  type ParsedParty,
  requireFew,
  textAt,
} from '../../../exchange/characters/parsed.ts';
import { fold, quotable } from '../../../language/loose.ts';
import { Refusal } from '../../../language/refusal.ts';
import { type Adventurer, foundOf } from './dcc.ts';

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

function isPurple(item: unknown): boolean {
  return ['occTitle', 'luckScore', 'strengthScore'].some((key) => looseAt(item, key) !== undefined);
}

function purple(item: unknown): Adventurer {
  return {
    name: textAt(item, 'name'),
    occupation: textAt(item, 'occTitle'),
    luck: looseAt(item, 'luckScore'),
    luckModifier: looseAt(item, 'luckMod'),
  };
}

/** Foundry called it `data` before version 10. */
function systemOf(actor: unknown): unknown {
  return [looseAt(actor, 'system'), looseAt(actor, 'data')].find(isRecord);
}

function foundry(actor: unknown, index: number): Adventurer {
  const system = systemOf(actor);
  const name = textAt(actor, 'name');
  const occupation = textAt(system, 'details.occupation.value') || textAt(system, 'class.className');
  const type = textAt(actor, 'type');
  if (!['player', 'npc', ''].includes(fold(type)))
    throw new Refusal(REFUSALS.notAnActor, { ...labelOf({ name, occupation }, index), type: quotable(type) });
  const luck = looseAt(system, 'abilities.lck.value');
  return { name, occupation, npc: fold(type) === 'npc', luck, luckModifier: FOUNDRY_MODIFIERS[Number(luck)] };
}

/** Purple Sorcerer's characters or Foundry's actors: one, a list, or a list under `characters`. */
export function readJsonParty(data: unknown): ParsedParty | undefined {
  const items = [looseAt(data, 'characters') ?? data].flat();
  requireFew(items.length);
  if (!items.some((item) => isPurple(item) || systemOf(item))) return undefined;
  return {
    source: items.some(isPurple) ? 'purpleSorcerer' : 'foundry',
    characters: items.map((item, index) =>
      foundOf(systemOf(item) ? foundry(item, index) : purple(item), index),
    ),
  };
}
