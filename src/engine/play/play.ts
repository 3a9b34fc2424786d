import type { Faces, Roll } from '../../dice/dice.ts';
import { mapWithin } from '../../language/refusal.ts';
import { type Data, same } from '../data.ts';
import type { Clause } from '../explain/explanation.ts';
import { RepeatedDays } from '../explain/repeated-days.ts';
import type { CastEditor, Plan } from '../plan/plan.ts';
import { noDice, Planner } from '../plan/planner.ts';
import { planStep, type ValidStep } from '../plan/step.ts';
import type { MomentName } from '../rulebook/definition.ts';
import type { Rules } from '../rules.ts';
import { readSubject } from '../state/comparison.ts';
import { conditionHolds, findCondition } from '../state/measures.ts';
import { markedScene } from '../state/shared-name.ts';
import { inSight, isKnown, stamped } from '../state/standing.ts';
import type { Character, CharacterId, Scene, State } from '../state/state.ts';
import { type Chooser, choosing } from './choices.ts';
import { type Narrator, type Run, requirePreconditions, runPlan } from './move.ts';
import { Recorder } from './recorder.ts';

export interface Played {
  readonly state: State;
  readonly rolls: readonly Roll[];
  readonly clauses: readonly Clause[];
}

/** What a step needs from outside the state. */
interface Supplies {
  readonly faces: Faces;
  readonly chooser?: Chooser;
  newId(): CharacterId;
}

export function conditionsHold({ conditions }: ValidStep, state: State, { rulebooks }: Rules): boolean {
  const found = mapWithin(['if'], conditions, (written) => findCondition(written, { state, rulebooks }));
  return found.every((condition) =>
    conditionHolds(condition, (subject) => readSubject(subject, state, rulebooks)),
  );
}

/** Plays one step. It changes nothing: the new state is in the result, and a refusal leaves no trace. */
export function playStep(step: ValidStep, state: State, rules: Rules, supplies: Supplies): Played {
  const recorder = new Recorder(rules.catalog, supplies.faces);
  const plan = planStep(step, state, rules, (owner) => recorder.dice(undefined, owner));
  const before = new Map(state.characters.map((character) => [character.id, character]));
  requirePreconditions(plan, before, state.scene, rules);

  const choose = choosing(step.answers, supplies.chooser, recorder, rules.catalog);
  const run: Run = { rules, scene: plan.scene, dice: recorder.dice, tell: recorder.tell, choose };
  for (const { id, values } of plan.said) recorder.tell(undefined, id, values);
  const cast = new Map(before);
  runPlan(plan, cast, run, narratorOf(plan, recorder, rules));
  const moved = [...cast.values()];
  const editor = editorFor(run, recorder, supplies);
  if (plan.editState)
    return { state: plan.editState(state, editor), rolls: recorder.rolls, clauses: recorder.clauses };
  const characters = (plan.editCast?.(moved, editor) ?? moved).map((character) =>
    character === before.get(character.id) ? character : stamped(character, plan.scene, rules.rulebooks),
  );

  const edited = plan.editScene?.(characters, editor) ?? plan.scene;
  const scene = markedScene({ scene: edited, characters }, rules.rulebooks);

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
  return { state: { scene, characters }, rolls: recorder.rolls, clauses };
}

/** Dates and shortens what is said on each of several days. */
function narratorOf(plan: Plan, recorder: Recorder, { catalog }: Rules): Narrator {
  const { clauses, rolls } = recorder;
  const days = new RepeatedDays(catalog);
  const mark = (): { told: number; thrown: number } => ({ told: clauses.length, thrown: rolls.length });
  let [pass, busy, passStart, moveStart] = [0, false, mark(), mark()];
  const beginPass = (): void => {
    if (plan.passes > 1) recorder.day = plan.scene.day - plan.passes + pass;
    // An idle first day says nothing of a second that has other moves.
    busy = pass === 0 && plan.moves.some(({ only }) => only);
    passStart = mark();
    moveStart = passStart;
  };
  return {
    afterAmounts: beginPass,
    afterMove(before, after) {
      const idle = rolls.length === moveStart.thrown && same(before, after);
      if (idle && pass > 0) clauses.length = moveStart.told;
      busy ||= !idle;
      moveStart = mark();
      return idle ? before : after;
    },
    afterPass() {
      days.add(clauses.splice(passStart.told), rolls.slice(passStart.thrown));
      // After a day on which nothing changed and no die fell, every later day would be the same.
      const more = busy && ++pass < plan.passes;
      if (more) beginPass();
      else for (const each of days.clauses) clauses.push(each);
      return more;
    },
  };
}

function editorFor({ rules, scene, choose }: Run, { dice, tell }: Recorder, { newId }: Supplies): CastEditor {
  return {
    newId,
    say: (character, id, values) => tell(character, `core.${id}`, values),
    dice: (character) => dice(character, 'core'),
    created: (character) => afterMoment('creation', character, scene, rules, { tell, dice, choose }),
    after: (moment, character, given) =>
      afterMoment(moment, character, scene, rules, given && { given, tell }),
  };
}

/** A character after their sheets have answered a moment of bookkeeping, with no links and by default no dice. */
export function afterMoment(
  moment: MomentName,
  character: Character,
  scene: Scene,
  rules: Rules,
  {
    given,
    tell,
    choose,
    dice = () => noDice(moment),
  }: Partial<{ given: Data } & Pick<Run, 'tell' | 'dice' | 'choose'>> = {},
): Character {
  const planner = new Planner(rules, { scene, characters: [character] });
  planner.moment(moment, [character], undefined, given);
  const cast = new Map([[character.id, character]]);
  requirePreconditions(planner, cast, scene, rules);
  runPlan(planner, cast, { rules, scene, links: [], tell, dice, choose });
  return cast.get(character.id) as Character;
}
