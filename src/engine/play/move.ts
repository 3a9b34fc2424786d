import type { Dice } from '../../dice/dice.ts';
import { match } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { orRefusal, type Reason, Refusal } from '../../language/refusal.ts';
import { cached, type Data, deepCopy } from '../data.ts';
import { Describer } from '../explain/describe.ts';
import { labelled } from '../explain/labelled.ts';
import { untold } from '../explain/untold.ts';
import { CHOICE_FAULTS } from '../messages/choices.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { affected } from '../plan/others.ts';
import { type Move, type Plan, runsIn, type SheetMove } from '../plan/plan.ts';
import { kindOf, kindsOf, outOfPlace, planStep, type ValidStep, validateStep } from '../plan/step.ts';
import type { Step, StepKind } from '../plan/step-kind.ts';
import type { Choose, Offered, Option } from '../rulebook/choice.ts';
import type { EnginePlay, Play, Rulebook, Say, Standing } from '../rulebook/definition.ts';
import type { Link } from '../rulebook/link.ts';
import { causeOf, Misuse } from '../rulebook/misuse.ts';
import type { Rules } from '../rules.ts';
import type { Member } from '../state/cast.ts';
import { settingsOf } from '../state/settings.ts';
import { standingOf } from '../state/standing.ts';
import type { Character, CharacterId, Scene } from '../state/state.ts';

/** What a plan runs with. Play and the odds differ only in their dice, and in whether anyone is told. */
export interface Run {
  readonly rules: Rules;
  readonly scene: Scene;
  /** The links that events may set off. By default, all that the scene has switched on. */
  readonly links?: readonly Link[];
  /** The dice for a rule of `owner` about `character`. The step's amounts are about nobody. */
  dice(character: Character | undefined, owner: string): Dice;
  /** Settles a choice. Without this, each takes its default. */
  readonly choose?: (character: Character, owner: string, name: string, offered: Offered) => Option;
  readonly tell?: (character: Character, id: string, values?: Values) => void;
  /** The odds tell nothing, but give a rule this `say` while they are listening for stand-ins. */
  readonly listen?: (who: CharacterId, owner: string) => Say | undefined;
}

export type Cast = Map<CharacterId, Character>;

/** Follows a plan as it runs, to put it into words. */
export interface Narrator {
  afterAmounts(): void;
  /** Returns the character to go on with. */
  afterMove(before: Character, after: Character): Character;
  /** Returns whether a further pass could differ from this one. */
  afterPass(): boolean;
}

/** Why the first precondition that fails refuses the plan. `scene` is the one before the step. */
export function failureOf(
  plan: Pick<Plan, 'preconditions'>,
  cast: Cast,
  scene: Scene,
  rules: Rules,
): Reason | undefined {
  for (const precondition of plan.preconditions) {
    const character = cast.get(precondition.who) as Character;
    const self = standingOf(character, scene, rules.rulebooks);
    const reason = precondition.book
      ? precondition.refuse(character.sheets[precondition.book.name] ?? {}, self)
      : precondition.refuse(character, self);
    if (reason) return reason;
  }
  return undefined;
}

export function requirePreconditions(plan: Plan, cast: Cast, scene: Scene, rules: Rules): void {
  const reason = failureOf(plan, cast, scene, rules);
  if (reason) throw new Refusal(reason.message, reason.values);
}

/**
 * Runs a plan whose preconditions hold, and leaves the result in `cast`. Play, bookkeeping and links all come here.
 * The odds must merge states between moves, so they call `runMove` themselves wherever they can.
 */
export function runPlan(plan: Plan, cast: Cast, run: Run, narrator?: Narrator): void {
  const rolled = rollAmounts(plan, run);
  narrator?.afterAmounts();
  const further: SheetMove[] = [];
  const take = (move: Move): void => {
    const before = cast.get(move.who) as Character;
    const after = runMove(before, move, rolled, run, further);
    cast.set(move.who, narrator?.afterMove(before, after) ?? after);
    if (further.length > 0) for (const each of further.splice(0)) take(each);
  };
  for (let pass = 0; pass < plan.passes; pass++) {
    for (const move of plan.moves) if (runsIn(move, pass)) take(move);
    if (narrator && !narrator.afterPass()) return;
  }
}

/** The step's amounts as numbers, by field. A die for the field `hp` is described by the message `roll.hp`. */
export function rollAmounts({ amounts }: Plan, run: Run): Data {
  const rolled: Record<string, number> = {};
  for (const { field, notation, owner, labelledAs = field } of amounts)
    rolled[field] = run.dice(undefined, owner).amount(notation, `roll.${labelledAs}`);
  return rolled;
}

/**
 * The character after one move, and after whatever links make of its events. `rolled` holds the step's amounts.
 * Its effects on others are added to `further`, as the moves that must be run next.
 */
export function runMove(
  character: Character,
  move: Move,
  rolled: Data,
  run: Run,
  further: SheetMove[] = [],
): Character {
  const { rules, scene, tell, links = rules.linksOn(scene) } = run;
  const self = standingOf(character, scene, rules.rulebooks);
  const owner = move.book?.name ?? 'core';
  const said: Values[] = [];
  const say =
    tell &&
    ((id: string, values?: Values): void => {
      said.push(values ?? {});
      tell(character, `${owner}.${id}`, values);
    });
  const events: [string, Values][] = [];

  let after: Character;
  if (move.book) {
    const { book, rule, input, when } = move;
    const before = character.sheets[owner];
    if (!before || (when && !when(self))) return character;
    const sheet = (book.copy ?? deepCopy)(before);
    const emit = (event: string, values: Values = {}): void =>
      void events.push([`${owner}.${event}`, values]);
    const play = playOf(book, self, run, {
      dice: run.dice(character, owner),
      say: say ?? run.listen?.(character.id, owner),
      emit: links.length > 0 ? emit : undefined,
      choose: (name, offered) => run.choose?.(character, owner, name, offered) ?? offered.default,
      affect(values = {}) {
        if (!move.others) throw new Misuse(CHOICE_FAULTS.noOthers);
        for (const each of affected(move, values)) further.push(each);
      },
    });
    // Assigned, not spread, here and below: V8 is several times slower at spreading objects of many shapes.
    const given = Object.assign({}, input, rolled, move.passed);
    if (move.unless?.(before, play, given)) return character;
    rule(sheet, play, given);
    const sheets: Record<string, Data> = Object.assign({}, character.sheets);
    sheets[owner] = sheet;
    after = Object.assign({}, character, { sheets });
    if (tell) for (const [id, values] of untold(book, [character, after], said, run)) tell(after, id, values);
  } else if ('next' in move) {
    return move
      .next(character, self, rolled)
      .reduce((now, next) => runMove(now, next, rolled, run), character);
  } else {
    if (move.when && !move.when(self)) return character;
    after = { ...character, ...move.change };
    if (move.said) say?.(...move.said);
    if (move.emits) events.push([move.emits, {}]);
  }

  for (const [event, values] of events) {
    for (const link of links) after = follow(link, event, values, after, run, links);
  }
  return after;
}

/** What a rule is given beside its sheet and its input. */
export function playOf(
  book: Rulebook,
  self: Standing,
  { scene, listen }: Run,
  {
    dice,
    say,
    emit,
    affect,
    choose,
  }: Pick<Play, 'dice' | 'say' | 'emit' | 'affect'> & { choose(name: string, offered: Offered): Option },
): EnginePlay {
  const kept = scene.encounter?.kept[book.name] ?? book.kept;
  return {
    dice,
    settings: settingsOf(book, scene),
    self,
    kept,
    say,
    imagined: listen !== undefined,
    emit,
    affect,
    choose: choose as Choose,
  };
}

/** A link's step for one character. It may be any that is for named characters and leaves the scene alone. */
export function linkedStep(written: Step, member: Member, scene: Scene, rules: Rules): ValidStep {
  const step = { ...written, who: member.name };
  const state = { scene, characters: [member] };
  const { book, bookkeeping, needs, name, fields, who: takes } = kindOf(step, rules, state);
  const action = book?.actions[name];
  if (takes === 'none' || bookkeeping || (action ? (action.keep ?? action.others) : needs))
    throw new Refusal(REFUSALS.notForLinks, { step: name });
  const part = ['who', 'if', 'dice', 'answers'].find(
    (each) => !(each in fields) && match(each, Object.keys(written)),
  );
  if (part) throw new Refusal(REFUSALS.linkPart, { part });
  return validateStep(step, rules, state);
}

const linkedPlans = new WeakMap<Rules, WeakMap<Scene, Map<string, Plan | Refusal | null>>>();

/** Null for someone whom the step is not for. It is remembered, since the odds follow one link a million times. */
function linkedPlan(written: Step, member: Member, scene: Scene, rules: Rules): Plan | Refusal | null {
  const known = cached(
    cached(linkedPlans, rules, () => new WeakMap()),
    scene,
    () => new Map(),
  );
  const lacksSheet = ({ book }: StepKind): boolean => !!book && !member.sheets[book.name];
  return cached(known, JSON.stringify([written, member.id, member.name, Object.keys(member.sheets)]), () =>
    orRefusal(() => {
      // A shared short name cannot be told apart for someone who has none of its sheets.
      const kinds = kindsOf(written, rules);
      if (kinds.length > 1 && kinds.every(lacksSheet)) return null;
      const step = linkedStep(written, member, scene, rules);
      if (lacksSheet(step.kind) || outOfPlace(step.kind, scene)) return null;
      return planStep(step, { scene, characters: [member] }, rules);
    }),
  );
}

/** A link never refuses the step that set it off: someone who lacks its sheet is passed over. */
function follow(
  link: Link,
  event: string,
  values: Values,
  character: Character,
  run: Run,
  on: readonly Link[],
): Character {
  const { rules, scene } = run;
  const written = link.on[event]?.(values, settingsOf(rules.linkSettings, scene));
  if (!written) return character;
  const plan = linkedPlan(written, character, scene, rules);
  // Such as for an entry that the GM has taken off its list.
  if (plan instanceof Refusal) {
    const reason = causeOf(labelled(plan, [written], rules));
    const title = new Describer(rules.catalog, 'links').label([link.name]);
    run.tell?.(character, 'core.linkIdle', { link: title, reason });
    return character;
  }
  const cast: Cast = new Map([[character.id, character]]);
  if (!plan || failureOf(plan, cast, scene, rules)) return character;

  run.tell?.(character, `links.${link.name}`, { ...values, event: event.slice(event.indexOf('.') + 1) });
  // Without itself, so that links cannot set each other off for ever.
  const links = on.filter((other) => other !== link);
  const dice: Run['dice'] = (_, owner) => run.dice(character, owner);
  runPlan(plan, cast, Object.assign({}, run, { links, dice }));
  return cast.get(character.id) as Character;
}
