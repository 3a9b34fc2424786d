import * as z from 'zod';
import { signed } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { groupBy } from '../data.ts';
import { ORDER_REFUSALS } from '../messages/order.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { CastEditor } from '../plan/plan.ts';
import { newerStep, type StepKind } from '../plan/step-kind.ts';
import type { Rulebook } from '../rulebook/definition.ts';
import { name, rollable } from '../schema/fields.ts';
import { copiesOf, MOST_INITIATIVE, slotted, USUAL_ROLL } from '../state/initiative.ts';
import { type Character, type Combatant, MOST_CHARACTERS, type Place } from '../state/state.ts';
import { turnOrder } from '../state/turn-order.ts';
import { combatants, isFoe } from './combatants.ts';

/** Someone in the battle. A foe with no sheet has no `character`. */
interface Entrant extends Place {
  readonly name: string;
  readonly character?: Character;
}

interface Rolled extends Place {
  readonly initiative: number;
  readonly bonus: number;
  readonly npc: boolean;
}

export const rollInitiative: StepKind = newerStep({
  name: 'roll-initiative',
  who: 'some-or-none',
  needs: 'battle',
  bookkeeping: true,
  fields: {
    roll: rollable().default(USUAL_ROLL),
    foes: z.array(name()).max(MOST_CHARACTERS).optional(),
    together: z.boolean().optional(),
  },
  example: '--together',
  refuse: ({ name }, self) => !self.inBattle && { message: REFUSALS.notInEncounter, values: { name } },
  plan(planner, { roll, foes = [], together }, named) {
    const { rules, scene, encounter } = planner;
    const listed = combatants(planner, foes, (index) => ['foes', index]);
    const sheeted = listed.findIndex((combatant) => !isFoe(combatant));
    if (sheeted >= 0)
      throw new Refusal(ORDER_REFUSALS.hasSheet, { name: foes[sheeted] ?? '' }, ['foes', sheeted]);
    const chosen = new Set<Combatant>([...named.map(({ id }) => id), ...listed]);

    planner.editScene = (characters, editor) => {
      const turns = turnOrder({ scene, characters }, rules);
      const cast = new Map<Combatant, Character>(characters.map((each) => [each.id, each]));
      const present = new Set(turns.map(({ combatant }) => combatant));
      const entrants: Entrant[] = [
        ...turns.map((turn) => ({ ...turn, character: cast.get(turn.combatant) })),
        ...listed.flatMap((foe) =>
          present.has(foe) ? [] : { combatant: foe, name: String(foe), initiative: null },
        ),
      ];
      const due =
        chosen.size > 0 ? chosen : new Set(turns.flatMap((turn) => (turn.dead ? [] : turn.combatant)));
      if (due.size === 0) throw new Refusal(ORDER_REFUSALS.nobodyToRoll);

      const groups = groupBy(entrants, (each) => (together && copiesOf(each.name, each.character)) || each);
      const rolled = [...groups.values()].flatMap((group) =>
        rollFor(group, due, roll, rules.rulebooks, editor),
      );
      const order = slotted(
        encounter.order.filter(({ combatant }) => !due.has(combatant)),
        rolled.toSorted(quickestFirst).map(({ combatant, initiative }) => ({ combatant, initiative })),
      );
      if (order.length > MOST_CHARACTERS) throw new Refusal(REFUSALS.longOrder, { most: MOST_CHARACTERS });
      return { ...scene, encounter: { ...encounter, order } };
    };
  },
});

function bonusOf(character: Character | undefined, rulebooks: readonly Rulebook[]): number {
  return rulebooks.reduce((sum, book) => {
    const sheet = character?.sheets[book.name];
    return sum + ((sheet && book.initiative?.(sheet)) ?? 0);
  }, 0);
}

/** One roll for those of a group who are `due`. If another of the group has an initiative already, they take that. */
function rollFor(
  group: readonly Entrant[],
  due: ReadonlySet<Combatant>,
  notation: string,
  rulebooks: readonly Rulebook[],
  editor: CastEditor,
): Rolled[] {
  const rolling = group.filter(({ combatant }) => due.has(combatant));
  const [first] = rolling;
  if (!first) return [];
  const earlier = group.find(({ combatant, initiative }) => !due.has(combatant) && initiative !== null);
  const roll = earlier ? 0 : editor.dice(first.character ?? first).amount(notation, 'roll.initiative');

  return rolling.map((entrant) => {
    const { combatant, character } = entrant;
    const bonus = bonusOf(character, rulebooks);
    const initiative =
      earlier?.initiative ?? Math.max(-MOST_INITIATIVE, Math.min(MOST_INITIATIVE, roll + bonus));
    const sharer = earlier ?? first;
    const who = character ?? entrant;
    if (sharer === entrant)
      editor.say(who, 'rolledInitiative', { initiative, roll, bonus: signed(bonus), plain: bonus === 0 });
    else editor.say(who, 'sharesInitiative', { initiative, other: sharer.name });
    return { combatant, initiative, bonus, npc: character?.npc ?? true };
  });
}

/** A tie goes to the higher bonus, and then to the players. */
function quickestFirst(a: Rolled, b: Rolled): number {
  return b.initiative - a.initiative || b.bonus - a.bonus || Number(a.npc) - Number(b.npc);
}
