import { match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { onStage, type Planner } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Standing } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { type Combatant, TURNS } from '../state/state.ts';
import { foesOf } from './combatants.ts';
import { countRound, countTurn } from './countdown.ts';

const inBattle = (self: Standing): boolean => self.inBattle;

function openTurn(planner: Planner, combatant: Combatant): void {
  const acted = [...new Set([...planner.encounter.acted, combatant])];
  planner.changeEncounter({ acting: combatant, acted });
}

export function endOpenTurn(planner: Planner): void {
  const { acting } = planner.encounter;
  if (acting === null) return;
  planner.changeEncounter({ acting: null });
  const actor = planner.cast.filter(({ id }) => id === acting);
  planner.moment('turnEnd', actor, onStage);
  countTurn(planner, actor);
}

/** Ends any open turn, and lets whatever was waiting for that take effect. */
function pause(planner: Planner): void {
  endOpenTurn(planner);
  planner.moment('betweenTurns', planner.cast, inBattle);
}

export const TURN_STEPS: readonly StepKind[] = [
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
      planner.changeEncounter({ phase: TURNS });
      if (member) {
        openTurn(planner, member.id);
        planner.change(member, {}, 'turnStart');
        planner.moment('turnStart', [member]);
      } else {
        const place = foe === undefined ? undefined : match(foe, foesOf(planner.scene));
        if (place !== undefined) openTurn(planner, place);
        planner.say(foe === undefined ? 'someFoeTurn' : 'foeTurn', { foe: place ?? foe ?? '' });
      }
    },
  }),
  stepKind({
    name: 'turn-end',
    who: 'none',
    needs: 'battle',
    plan(planner) {
      planner.say('turnEnd');
      pause(planner);
    },
  }),
  stepKind({
    name: 'phase-end',
    who: 'none',
    needs: 'battle',
    plan(planner) {
      const { phase } = planner.rules;
      if (phase) planner.say('namedPhaseEnd', { phase: { word: phase } });
      else planner.say('phaseEnd');
      pause(planner);
      planner.changeEncounter({ phase: TURNS });
    },
  }),
  stepKind({
    name: 'round-start',
    who: 'none',
    needs: 'battle',
    plan(planner) {
      const round = planner.encounter.round + 1;
      const { phase } = planner.rules;
      if (phase) planner.say('phaseStart', { round, phase: { word: phase } });
      else planner.say('roundStart', { round });
      pause(planner);
      countRound(planner);
      planner.startRound(round);
      planner.moment('roundStart', planner.cast, onStage);
    },
  }),
];
