import * as z from 'zod';
import { fold } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import { name } from '../schema/fields.ts';
import type { Member } from '../state/cast.ts';
import { MOST_INITIATIVE, slotted, withInitiative } from '../state/initiative.ts';
import { type Combatant, MOST_CHARACTERS, type Place } from '../state/state.ts';
import { combatants, foesOf, isFoe } from './combatants.ts';
import { rollInitiative } from './initiative.ts';

export const initiative = z.number().min(-MOST_INITIATIVE).max(MOST_INITIATIVE);

const orderStep = stepKind({
  name: 'turn-order',
  who: 'none',
  needs: 'battle',
  edits: true,
  fields: {
    order: z.array(name()).max(MOST_CHARACTERS).optional().meta({ positional: true }),
    initiatives: z.record(name(), initiative.nullable()).optional(),
  },
  example: 'Mara "the wight" Ivo',
  plan(planner, given) {
    if (!given.order && !given.initiatives) throw new Refusal(REFUSALS.orderOrInitiatives);
    const before = planner.encounter.order;
    const listed = given.order && combatants(planner, given.order, (index) => ['order', index]);
    const rolled = Object.entries(given.initiatives ?? {});
    const typed = rolled.map(([who]) => who);
    const numbered = combatants(planner, typed, (index) => ['initiatives', typed[index] ?? '']).map(
      (combatant, index) => ({ combatant, initiative: rolled[index]?.[1] ?? null }),
    );
    const numbers = new Map([...before, ...numbered].map((each) => [each.combatant, each.initiative]));
    const placeOf = (combatant: Combatant): Place => ({
      combatant,
      initiative: numbers.get(combatant) ?? null,
    });

    const fixed = new Set(listed ?? before.map(({ combatant }) => combatant));
    if (!listed) for (const { combatant } of numbered) fixed.delete(combatant);
    // A character who is left out of the list keeps their initiative. A foe who is left out is gone.
    const kept = before.filter(({ combatant, initiative }) => !isFoe(combatant) && initiative !== null);
    const others = new Set([...kept, ...numbered].map(({ combatant }) => combatant));
    const order = slotted(
      [...fixed].map(placeOf),
      [...others].filter((combatant) => !fixed.has(combatant)).map(placeOf),
    );
    if (order.length > MOST_CHARACTERS) throw new Refusal(REFUSALS.longOrder, { most: MOST_CHARACTERS });

    planner.changeEncounter({ order });
    const [{ acting }, foes] = [planner.encounter, foesOf(planner.scene)];
    if (acting !== null && isFoe(acting) && !foes.includes(acting)) planner.changeEncounter({ acting: null });

    const names = new Map(planner.cast.map((member) => [member.id, member.name]));
    const told = order.map(({ combatant, initiative }) =>
      withInitiative(isFoe(combatant) ? combatant : String(names.get(combatant)), initiative),
    );
    planner.say('turnOrder', { order: told.join(', ') || '—' });
    if (foes.length > 0) planner.say('sheetless', { foes: foes.join(', ') });
  },
});

export const ORDER_STEPS: readonly StepKind[] = [orderStep, rollInitiative];

/** Gives someone who joins their place. A foe of their name, who has now got a sheet, hands over its own. */
export function takePlace(planner: Planner, { id, name }: Member, initiative: number | undefined): void {
  const { order, acted, acting } = planner.encounter;
  const foe = foesOf(planner.scene).find((each) => fold(each) === fold(name));
  const inPlaceOfFoe = (combatant: Combatant): Combatant => (combatant === foe ? id : combatant);
  const places = order
    .filter(({ combatant }) => foe === undefined || combatant !== id)
    .map((place) => ({ ...place, combatant: inPlaceOfFoe(place.combatant) }));
  const others = places.filter(({ combatant }) => combatant !== id);
  planner.changeEncounter({
    order: initiative === undefined ? places : slotted(others, [{ combatant: id, initiative }]),
    acted: [...new Set(acted.map(inPlaceOfFoe))],
    acting: acting && inPlaceOfFoe(acting),
  });
}

/** Takes out characters who leave the campaign. One who comes back as a foe without a sheet has still acted. */
export function removeFromOrder(planner: Planner, members: readonly Member[]): void {
  const gone = new Map<Combatant, string>(members.map(({ id, name }) => [id, name]));
  const { order, acted, left, acting } = planner.encounter;
  const stays = (combatant: Combatant): boolean => !gone.has(combatant);
  planner.changeEncounter({
    order: order.filter(({ combatant }) => stays(combatant)),
    acted: acted.map((combatant) => gone.get(combatant) ?? combatant),
    left: left.filter(stays),
    ...(acting !== null && !stays(acting) && { acting: null }),
  });
}
