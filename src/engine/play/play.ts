import type { Faces, Roll } from '../../dice/dice.ts';
import { within } from '../../language/refusal.ts';
import { type Data, same } from '../data.ts';
import type { Clause } from '../explain/explanation.ts';
import { RepeatedDays } from '../explain/repeated-days.ts';
import type { CastEditor, Plan } from '../plan/plan.ts';
import { planStep, type ValidStep } from '../plan/step.ts';
import type { Rules } from '../rules.ts';
import { findCondition, readSubject } from '../state/condition.ts';
import { inSight, isKnown, stamped } from '../state/standing.ts';
import type { Character, CharacterId, State } from '../state/state.ts';
import { afterMoment } from './bookkeeping.ts';
import { type Run, requirePreconditions, rollAmounts, runMove } from './move.ts';
import { Recorder } from './recorder.ts';

export interface Played {
  readonly state: State;
  readonly rolls: readonly Roll[];
  readonly clauses: readonly Clause[];
}

/** What a step needs from outside the state. */
export interface Supplies {
  readonly faces: Faces;
  newId(): CharacterId;
}

export function conditionsHold({ conditions }: ValidStep, state: State, { rulebooks }: Rules): boolean {
  return conditions
    .map((written, index) => within(['if', index], () => findCondition(written, state, rulebooks)))
    .every((condition) => condition.holds(readSubject(condition, state, rulebooks)));
}

/** Plays one step. It changes nothing: the new state is in the result, and a refusal leaves no trace. */
export function playStep(step: ValidStep, state: State, rules: Rules, supplies: Supplies): Played {
  const plan = planStep(step, state, rules);
  const before = new Map(state.characters.map((character) => [character.id, character]));
  requirePreconditions(plan, before, state.scene, rules);

  const recorder = new Recorder(rules.catalog, supplies.faces);
  const run: Run = {
    rules,
    scene: plan.scene,
    dice: recorder.dice.bind(recorder),
    tell: recorder.tell.bind(recorder),
  };
  for (const { id, values } of plan.said) recorder.tell(undefined, id, values);
  const moved = runPasses(plan, new Map(before), run, recorder);
  const characters = (plan.editCast?.(moved, editorFor(run, supplies)) ?? moved).map((character) =>
    character === before.get(character.id) ? character : stamped(character, plan.scene, rules.rulebooks),
  );

  // A fresh picture of someone who is away is news too.
  const pictured = characters.filter(
    (each) => isKnown(each) && each.lastSeen !== before.get(each.id)?.lastSeen,
  );
  const seen = new Set(
    [...[...state.characters, ...characters].filter(inSight), ...pictured].map(({ id }) => id),
  );
  const clauses = recorder.clauses.map(({ open, ...said }) =>
    open && (said.who === undefined || seen.has(said.who)) ? { ...said, open } : said,
  );
  return { state: { scene: plan.scene, characters }, rolls: recorder.rolls, clauses };
}

function runPasses(plan: Plan, cast: Map<CharacterId, Character>, run: Run, recorder: Recorder): Character[] {
  const rolled = rollAndTell(plan, recorder);
  const days = new RepeatedDays(run.rules.catalog);
  const opening = recorder.clauses.length;
  let busy = true;
  // After a day on which nothing changed and no die fell, every later day would be the same.
  for (let pass = 0; busy && pass < plan.passes; pass++) {
    if (plan.passes > 1) recorder.day = plan.scene.day - plan.passes + pass;
    const earlier = recorder.rolls.length;
    busy = false;
    for (const move of plan.moves) {
      const [told, thrown] = [recorder.clauses.length, recorder.rolls.length];
      const character = cast.get(move.who) as Character;
      const after = runMove(character, move, rolled, run);
      if (recorder.rolls.length > thrown || !same(character, after)) {
        cast.set(move.who, after);
        busy = true;
      } else if (pass > 0) recorder.clauses.length = told;
    }
    days.add(recorder.clauses.splice(opening), recorder.rolls.slice(earlier));
  }
  for (const each of days.clauses) recorder.clauses.push(each);
  return [...cast.values()];
}

function rollAndTell(plan: Plan, recorder: Recorder): Data {
  const rolled = rollAmounts(plan, (owner) => recorder.dice(undefined, owner));
  const faces = recorder.rolls.map(({ result }) => result);
  for (const { field, amount, notation } of plan.amounts) {
    const thrown = faces.splice(
      0,
      amount.dice.reduce((sum, { count }) => sum + count, 0),
    );
    if (thrown.length > 0)
      recorder.tell(undefined, 'core.amount', {
        notation,
        faces: thrown.join(', '),
        total: rolled[field] ?? 0,
      });
  }
  return rolled;
}

function editorFor({ rules, scene, tell }: Run, { newId }: Supplies): CastEditor {
  return {
    newId,
    say: (character, id, values) => tell?.(character, `core.${id}`, values),
    after: (moment, character, given) =>
      afterMoment(moment, character, scene, rules, given && { given, tell }),
  };
}
