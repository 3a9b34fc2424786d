import type { Dice } from '../../dice/dice.ts';
import { rollAmount } from '../../dice/notation.ts';
import { match } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { type Reason, Refusal } from '../../language/refusal.ts';
import { type Data, deepCopy } from '../data.ts';
import { Describer } from '../explain/describe.ts';
import { labelled } from '../explain/labelled.ts';
import { untold } from '../explain/untold.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Move, Plan, Precondition } from '../plan/plan.ts';
import { kindOf, outOfPlace, planStep, type Step, type ValidStep, validateStep } from '../plan/step.ts';
import type { Say } from '../rulebook/definition.ts';
import type { Link } from '../rulebook/link.ts';
import { causeOf } from '../rulebook/misuse.ts';
import type { Rules } from '../rules.ts';
import type { Member } from '../state/cast.ts';
import { settingsOf } from '../state/settings.ts';
import { standingOf } from '../state/standing.ts';
import type { Character, CharacterId, Scene } from '../state/state.ts';

/** What moves run with. Play and the odds differ only in their dice, and in whether anyone listens. */
export interface Run {
  readonly rules: Rules;
  readonly scene: Scene;
  /** The dice for a rule of `owner` about `character`. */
  dice(character: Character, owner: string): Dice;
  readonly tell?: (character: Character, id: string, values?: Values) => void;
  /** The odds tell nothing, but give a rule this `say` while they are listening for stand-ins. */
  overhear?(character: Character, owner: string): Say | undefined;
}

/** Why a precondition refuses its step, if it does. `scene` is the one before the step. */
export function failureOf(
  character: Character,
  precondition: Precondition,
  scene: Scene,
  rules: Rules,
): Reason | undefined {
  const self = standingOf(character, scene, rules.rulebooks);
  return precondition.book
    ? precondition.refuse(character.sheets[precondition.book.name] ?? {}, self)
    : precondition.refuse(character, self);
}

/** Refuses a plan that any of its preconditions does. */
export function requirePreconditions(
  { preconditions }: Plan,
  cast: ReadonlyMap<CharacterId, Character>,
  scene: Scene,
  rules: Rules,
): void {
  for (const precondition of preconditions) {
    const reason = failureOf(cast.get(precondition.who) as Character, precondition, scene, rules);
    if (reason) throw new Refusal(reason.message, reason.values);
  }
}

/** The character after one move, and after whatever links make of its events. `rolled` holds the step's amounts. */
export function runMove(
  character: Character,
  move: Move,
  rolled: Data,
  run: Run,
  chain: readonly Link[] = [],
): Character {
  const { rules, scene, tell } = run;
  const self = standingOf(character, scene, rules.rulebooks);
  const owner = move.book?.name ?? 'core';
  const said: Values[] = [];
  const say =
    tell &&
    ((id: string, values?: Values): void => {
      said.push(values ?? {});
      tell(character, `${owner}.${id}`, values);
    });
  const links = rules.linksOn(scene).filter((link) => !chain.includes(link));
  const events: [string, Values][] = [];

  let after: Character;
  if (move.book) {
    const { book, rule, input, when } = move;
    const before = character.sheets[owner];
    if (!before || (when && !when(self))) return character;
    const sheet = (book.copy ?? deepCopy)(before);
    const emit = (event: string, values: Values = {}): void =>
      void events.push([`${owner}.${event}`, values]);
    const play = {
      dice: run.dice(character, owner),
      settings: settingsOf(book, scene),
      self,
      kept: scene.encounter?.kept[owner] ?? book.kept,
      say: say ?? run.overhear?.(character, owner),
      imagined: run.overhear !== undefined,
      emit: links.length > 0 ? emit : undefined,
    };
    rule(sheet, play, { ...input, ...rolled });
    after = { ...character, sheets: { ...character.sheets, [owner]: sheet } };
    if (tell) for (const [id, values] of untold(book, [character, after], said, run)) tell(after, id, values);
  } else if ('choose' in move) {
    return move
      .choose(character, self)
      .reduce((now, next) => runMove(now, next, rolled, run, chain), character);
  } else {
    after = { ...character, ...move.change(self, say) };
    if (move.emits) events.push([move.emits, {}]);
  }

  for (const [event, values] of events) {
    for (const link of links) after = follow(link, event, values, after, run, chain);
  }
  return after;
}

/** A link's step for one character. It may be any that is for named characters and leaves the scene alone. */
export function linkedStep(written: Step, member: Member, scene: Scene, rules: Rules): ValidStep {
  const [step, state] = [
    { ...written, who: member.name },
    { scene, characters: [member] },
  ];
  const { book, bookkeeping, needs, name, who: takes } = kindOf(step, rules, state);
  if (takes === 'none' || bookkeeping || (book ? book.actions[name]?.keep : needs))
    throw new Refusal(REFUSALS.notForLinks, { step: name });
  const part = ['who', 'if', 'dice'].find((each) => match(each, Object.keys(written)));
  if (part) throw new Refusal(REFUSALS.linkPart, { part });
  return validateStep(step, rules, state);
}

/** A link never refuses the step that set it off: someone who lacks its sheet is passed over. */
function follow(
  link: Link,
  event: string,
  values: Values,
  character: Character,
  run: Run,
  chain: readonly Link[],
): Character {
  const { rules, scene } = run;
  const written = link.on[event]?.(values, settingsOf(rules.linkSettings, scene));
  if (!written) return character;
  let plan: Plan;
  try {
    const step = linkedStep(written, character, scene, rules);
    const { book } = step.kind;
    if ((book && !character.sheets[book.name]) || outOfPlace(step.kind, scene)) return character;
    plan = planStep(step, { scene, characters: [character] }, rules);
  } catch (error) {
    // Such as an entry that the GM has taken off its list.
    if (!(error instanceof Refusal)) throw error;
    const reason = causeOf(labelled(error, [written], rules));
    const title = new Describer(rules.catalog, 'links').label([link.name]);
    run.tell?.(character, 'core.linkIdle', { link: title, reason });
    return character;
  }
  if (plan.preconditions.some((precondition) => failureOf(character, precondition, scene, rules)))
    return character;

  run.tell?.(character, `links.${link.name}`, { ...values, event: event.slice(event.indexOf('.') + 1) });
  const rolled = rollAmounts(plan, (owner) => run.dice(character, owner));
  return plan.moves.reduce((now, move) => runMove(now, move, rolled, run, [...chain, link]), character);
}

/** The step's amounts as numbers, by field. A die for the field `hp` is described by the message `roll.hp`. */
export function rollAmounts({ amounts }: Plan, dice: (owner: string) => Dice): Record<string, number> {
  const rolled: Record<string, number> = {};
  for (const { field, amount, owner } of amounts)
    rolled[field] = rollAmount(amount, dice(owner), `roll.${field}`);
  return rolled;
}
