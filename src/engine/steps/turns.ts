import * as z from 'zod';
import { fold, match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { onStage, type Planner } from '../planner.ts';
import type { Standing } from '../rulebook.ts';
import { name } from '../schema/fields.ts';
import { type Combatant, MOST_CHARACTERS } from '../state.ts';
import { type StepKind, stepKind } from '../step.ts';

const inBattle = (self: Standing): boolean => self.inBattle;

export function endOpenTurn(planner: Planner): void {
  const { latest, turnOpen } = planner.encounter;
  if (!turnOpen) return;
  planner.changeEncounter({ turnOpen: false });
  planner.moment(
    'turnEnd',
    planner.cast.filter(({ id }) => id === latest),
    onStage,
  );
}

/** Ends any open turn, and lets whatever was waiting for that take effect. */
function pause(planner: Planner): void {
  endOpenTurn(planner);
  planner.moment('betweenTurns', planner.cast, inBattle);
}

export const TURN_STEPS: readonly StepKind[] = [
  stepKind({
    name: 'turn-order',
    who: 'none',
    needs: 'battle',
    fields: { order: z.array(name()).max(MOST_CHARACTERS) },
    example: 'Mara "the wight" Ivo',
    plan(planner, given) {
      const names = planner.cast.map((member) => member.name);
      const spelled = given.order.map((typed) => match(typed, names) ?? typed);
      const folded = spelled.map(fold);
      const again = folded.findIndex((each, index) => folded.indexOf(each) < index);
      if (again >= 0)
        throw new Refusal(REFUSALS.twiceInOrder, { name: spelled[again] ?? '' }, ['order', again]);
      const order = spelled.map((each): Combatant => planner.cast[names.indexOf(each)]?.id ?? each);
      planner.changeEncounter({ order });
      planner.say('turnOrder', { order: spelled.join(', ') });
      const foes = order.filter((combatant) => typeof combatant === 'string');
      if (foes.length > 0) planner.say('sheetless', { foes: foes.join(', ') });
    },
  }),
  stepKind({
    name: 'turn-start',
    who: 'one-or-none',
    needs: 'battle',
    fields: { foe: name().optional() },
    example: 'Mara',
    refuse: ({ name }, self) => !self.inBattle && { message: REFUSALS.notInEncounter, values: { name } },
    plan(planner, { foe }, [member]) {
      if (member && foe !== undefined) throw new Refusal(REFUSALS.whoOrFoe, {}, ['foe']);
      pause(planner);
      if (member) {
        planner.changeEncounter({ phase: 'turns', latest: member.id, turnOpen: true });
        planner.change(member, (_, say) => {
          say?.('turnStart');
          return {};
        });
        planner.moment('turnStart', [member]);
      } else {
        const { order, latest } = planner.encounter;
        const foes = order.filter((combatant) => typeof combatant === 'string');
        const place = foe === undefined ? undefined : match(foe, foes);
        // A foe who is not in the order leaves the place in it where it was.
        planner.changeEncounter({ phase: 'turns', latest: place ?? latest, turnOpen: place !== undefined });
        planner.say(foe === undefined ? 'someFoeTurn' : 'foeTurn', { foe: place ?? foe ?? '' });
      }
    },
  }),
  stepKind({
    name: 'turn-end',
    who: 'none',
    needs: 'battle',
    fields: {},
    plan(planner) {
      planner.say('turnEnd');
      pause(planner);
    },
  }),
  stepKind({
    name: 'phase-end',
    who: 'none',
    needs: 'battle',
    fields: {},
    plan(planner) {
      planner.say('phaseEnd');
      pause(planner);
      planner.changeEncounter({ phase: 'turns' });
    },
  }),
  stepKind({
    name: 'round-start',
    who: 'none',
    needs: 'battle',
    fields: {},
    plan(planner) {
      const round = planner.encounter.round + 1;
      planner.say('roundStart', { round });
      pause(planner);
      planner.changeEncounter({ round, phase: 'movement', latest: null });
    },
  }),
];
