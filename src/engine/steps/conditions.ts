import * as z from 'zod';
import { parseAmount } from '../../dice/notation.ts';
import { Refusal, within } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { CONDITION_REFUSALS as REFUSALS, said } from '../messages/conditions.ts';
import type { OwnMove } from '../plan/plan.ts';
import type { Planner } from '../plan/planner.ts';
import { newerStep, type StepKind } from '../plan/step-kind.ts';
import { amount, name, whole } from '../schema/fields.ts';
import type { Member } from '../state/cast.ts';
import { type Counter, type NamedCondition, TIME_UNITS, type Tracked } from '../state/state.ts';
import { LARGEST_COUNT, MOST_TRACKED, named, sameName, withNamed, withoutNamed } from '../state/tracked.ts';

const MOST_REMEMBERED = 40;
const SIGN = /^\s*([-−–])?\s*\+?/;

type List = keyof Tracked;
type Item = NamedCondition | Counter;

/** Plans one move for each member, which depends on what they have by then and on the step's amounts. */
function changeEach(
  planner: Planner,
  members: readonly Member[],
  change: (tracked: Tracked, rolled: Data, member: Member) => Pick<OwnMove, 'change' | 'said'>,
): void {
  for (const member of members) {
    const who = member.id;
    planner.moves.push({ who, next: (now, _, rolled) => [{ who, ...change(now, rolled, member) }] });
  }
}

/** Refuses anyone who has no room for the name, and remembers it for the next time. */
function admit(planner: Planner, members: readonly Member[], list: List, typed: string): void {
  for (const { id, name } of members) {
    const refuse = ({ [list]: held = [] }: Tracked) =>
      held.length >= MOST_TRACKED && !named<Item>(held, typed)
        ? { message: REFUSALS.tooMany, values: { name, list, most: MOST_TRACKED } }
        : undefined;
    planner.preconditions.push({ who: id, refuse });
  }
  const { namesUsed } = planner.scene;
  const earlier = namesUsed?.[list] ?? [];
  if (earlier.some((each) => sameName(each, typed))) return;
  const names = [typed, ...earlier].slice(0, MOST_REMEMBERED);
  planner.scene = { ...planner.scene, namesUsed: { ...namesUsed, [list]: names } };
}

/** What is secret stays so until a step says otherwise. */
function secrecy(given: boolean | undefined, before: Item | undefined): Pick<Item, 'secret'> {
  return (given ?? before?.secret) ? { secret: true } : {};
}

const condition = newerStep({
  name: 'condition',
  who: 'some',
  fields: {
    name: name(),
    rounds: amount().optional(),
    hours: amount().optional(),
    days: amount().optional(),
    secret: z.boolean().optional(),
  },
  example: 'Mara poisoned --rounds 1d4',
  plan(planner, { name: typed, secret, ...lengths }, members) {
    const [unit, second] = TIME_UNITS.filter((each) => lengths[each] !== undefined);
    if (second) throw new Refusal(REFUSALS.oneDuration, {}, [second]);
    if (unit) planner.amounts.push({ field: unit, notation: lengths[unit] as string, owner: 'core' });
    admit(planner, members, 'conditions', typed);
    const acted = planner.scene.encounter?.acted ?? [];

    changeEach(planner, members, ({ conditions }, rolled, { id }) => {
      const before = named(conditions, typed);
      // A turn that has begun already is not one of the rounds.
      const counted = unit === 'rounds' && acted.includes(id);
      const time = unit && { unit, left: rolled[unit] as number, ...(counted && { counted }) };
      const { secret: _, ...kept } = (!unit && secret !== undefined && before) || {};
      const after: NamedCondition = {
        ...kept,
        name: before?.name ?? typed,
        ...time,
        ...secrecy(secret, before),
      };
      if (after.left === 0) return { change: {}, said: said('conditionVoid', after) };
      return {
        change: { conditions: withNamed(conditions, after) },
        said: after.unit
          ? said('conditionTimed', after, { unit: after.unit, left: after.left ?? 0 })
          : said('conditionPut', after),
      };
    });
  },
});

const counter = newerStep({
  name: 'counter',
  who: 'some',
  fields: {
    name: name(),
    value: amount().optional().meta({ positional: true }),
    // Not an amount, which cannot be under 0.
    change: name().optional(),
    max: whole(1, LARGEST_COUNT).nullable().optional(),
    secret: z.boolean().optional(),
  },
  example: 'Mara Damage 7 --max 30',
  plan(planner, { name: typed, value, change, max: limit, secret }, members) {
    if (value !== undefined && change !== undefined)
      throw new Refusal(REFUSALS.valueOrChange, {}, ['change']);
    if (value !== undefined) planner.amounts.push({ field: 'value', notation: value, owner: 'core' });
    if (change !== undefined) {
      const notation = change.replace(SIGN, '');
      within(['change'], () => parseAmount(notation));
      planner.amounts.push({ field: 'change', notation, owner: 'core' });
    }
    const sign = change?.match(SIGN)?.[1] ? -1 : 1;
    admit(planner, members, 'counters', typed);

    changeEach(planner, members, ({ counters }, rolled) => {
      const before = named(counters, typed);
      const max = limit === undefined ? before?.max : limit;
      const wanted = Number(rolled.value ?? before?.value ?? 0) + sign * Number(rolled.change ?? 0);
      const after: Counter = {
        name: before?.name ?? typed,
        value: Math.max(0, Math.min(wanted, max ?? LARGEST_COUNT)),
        ...(max && { max }),
        ...secrecy(secret, before),
      };
      const values = { value: after.value, max: max ?? 'none' };
      // The players are not told what it stood at while it was secret.
      const moved = before && before.value !== after.value && (after.secret || !before.secret);
      return {
        change: { counters: withNamed(counters, after) },
        said: moved
          ? said('counterChanged', after, { ...values, from: before.value })
          : said('counterSet', after, values),
      };
    });
  },
});

/** The step that takes one thing off a list. */
function removal(step: string, list: List, clause: string, example: string): StepKind {
  const message = list === 'conditions' ? REFUSALS.noConditions : REFUSALS.noCounters;
  return newerStep({
    name: step,
    who: 'some',
    fields: { name: name() },
    example,
    refuse: (character) => !character[list]?.length && { message, values: { name: character.name } },
    plan(planner, { name: typed }, members) {
      for (const { id, name } of members) {
        const refuse = ({ [list]: held = [] }: Tracked) =>
          named<Item>(held, typed)
            ? undefined
            : {
                message: REFUSALS.lacks,
                values: { name, typed, held: held.map((each) => each.name).join(', ') },
              };
        planner.preconditions.push({ who: id, refuse });
      }
      changeEach(planner, members, ({ [list]: held }) => ({
        change: { [list]: withoutNamed<Item>(held, typed) },
        said: said(clause, named<Item>(held, typed) as Item),
      }));
    },
  });
}

export const CONDITION_STEPS: readonly StepKind[] = [
  condition,
  removal('end-condition', 'conditions', 'conditionOver', 'Mara poisoned'),
  counter,
  removal('remove-counter', 'counters', 'counterRemoved', 'Mara Torches'),
];
