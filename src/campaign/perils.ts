import type { Roll } from '../dice/dice.ts';
import { same } from '../engine/data.ts';
import type { Clause } from '../engine/explanation.ts';
import type { Rules } from '../engine/rules.ts';
import { standingOf } from '../engine/standing.ts';
import type { Character, State } from '../engine/state.ts';
import { checkStep, type Step } from '../engine/step.ts';
import { playSteps } from './trial.ts';

/** A day on which someone falls unconscious or dies. */
export interface Peril {
  readonly name: string;
  readonly day: number;
  readonly dead: boolean;
  /** What happens to them that day. */
  readonly clauses: readonly Clause[];
}

/**
 * What an `end-day` step would do to anyone's life, with the dice of its preview.
 * It looks at every day, since someone who is dying may come round and then fall to another wound.
 */
export function perilsOf(step: Step, rolls: readonly Roll[], from: State, rules: Rules): Peril[] {
  const whole = checkStep(step, rules);
  const oneDay = { ...whole, given: { ...whole.given, days: 1 }, conditions: [], dice: undefined };
  const perils: Peril[] = [];
  let thrown = 0;
  const faces = (): number => rolls[thrown++]?.result ?? 1;

  let before = from;
  for (let passed = 0; passed < Number(whole.given.days); passed++) {
    const { state, clauses } = playSteps([oneDay], { state: before, lastId: 0 }, rules, { faces });
    state.characters.forEach((character, index) => {
      const was = standingOf(before.characters[index] as Character, before.scene, rules.rulebooks);
      const { dead, unconscious } = standingOf(character, state.scene, rules.rulebooks);
      if (was.dead || !(dead || (unconscious && !was.unconscious))) return;
      const theirs = clauses.filter(({ who }) => who === character.id);
      perils.push({ name: character.name, day: before.scene.day, dead, clauses: theirs });
    });
    if (thrown === rolls.length && same(state.characters, before.characters)) break;
    before = state;
  }
  return perils;
}
