import * as z from 'zod';
import { choose, match, unknownAmong } from '../../language/loose.ts';
import type { Translated } from '../../language/message.ts';
import { mapWithin, type Reason, Refusal, within } from '../../language/refusal.ts';
import { cached, type Data, isRecord, isScalar } from '../data.ts';
import { CHOICE_REFUSALS } from '../messages/choices.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { type Answers, writtenAnswer } from '../rulebook/choice.ts';
import { causeOf } from '../rulebook/misuse.ts';
import type { Rules } from '../rules.ts';
import { name } from '../schema/fields.ts';
import { formOf } from '../schema/form.ts';
import { loosen } from '../schema/loosen.ts';
import { FAULTS } from '../schema/messages.ts';
import { verify } from '../schema/read.ts';
import { findMember, type PlanningState, requireSheet } from '../state/cast.ts';
import { MOST_CHARACTERS, type Scene } from '../state/state.ts';
import { conditionSchema, type WrittenCondition } from '../state/written-condition.ts';
import type { Plan } from './plan.ts';
import { type DiceOf, Planner } from './planner.ts';
import type { Step, StepKind } from './step-kind.ts';

export type { Step, StepKind };

export interface ValidStep {
  readonly kind: StepKind;
  /** The step spelled cleanly, as the log keeps it. */
  readonly written: Step;
  readonly who: readonly string[];
  readonly given: Data;
  readonly conditions: readonly WrittenCondition[];
  readonly dice: readonly number[] | undefined;
  readonly answers: Answers;
}

export const MOST_CONDITIONS = 100;
const names = z.array(name()).min(1).max(MOST_CHARACTERS);
const WHO = {
  none: {},
  one: { who: name() },
  'one-or-none': { who: name().optional() },
  some: { who: names },
  'some-or-none': { who: names.optional() },
};
const SHARED = {
  do: z.string(),
  if: z.array(conditionSchema).max(MOST_CONDITIONS).optional(),
  dice: z.array(z.int()).optional(),
  answers: z.record(name(), z.array(writtenAnswer).min(1)).optional(),
};
const schemas = new WeakMap<StepKind, z.ZodType<Data>>();

/** The steps whose fields are named after rulebooks. */
const BY_RULEBOOK = ['add', 'add-sheet', 'settings'];

/** What `choose` gives. A name that it does not know may belong to a rulebook that is not loaded. */
function chooseLoaded(typed: string, options: readonly string[], unknown: Translated): string {
  const found = match(typed, options);
  if (found !== undefined) return found;
  throw new Refusal(REFUSALS.ownRulebook, { cause: causeOf(unknownAmong(typed, options, unknown)) });
}

/** The value of a part of a step or a script, however its name was spelled. */
export function partOf(input: unknown, part: string): unknown {
  const key = isRecord(input) ? match(part, Object.keys(input)) : undefined;
  return key && (input as Data)[key];
}

/** The steps that `do` can mean. */
export function kindsOf(input: unknown, rules: Rules): StepKind[] {
  const typed = partOf(input, 'do');
  if (typeof typed !== 'string') throw new Refusal(REFUSALS.notAStep);
  return rules.stepsNamed(within(['do'], () => chooseLoaded(typed, rules.stepNames, REFUSALS.unknownStep)));
}

/** A short name means the step that the sheets of those in `who` allow. */
export function kindOf(input: unknown, rules: Rules, state: PlanningState): StepKind {
  const kinds = kindsOf(input, rules.forCampaign(state));
  if (kinds.length === 1) return kinds[0] as StepKind;

  const typed = [partOf(input, 'who') ?? []].flat();
  // Whichever step is meant, its schema will say what is wrong with such a name.
  if (!typed.every(isScalar)) return kinds[0] as StepKind;
  const named = mapWithin(['who'], typed, (each) => findMember(String(each), state.characters));
  const allowed = rules.preferred(
    kinds.filter(({ book, who }) =>
      named.length === 0
        ? who !== 'some'
        : who !== 'none' && named.every(({ sheets }) => book && sheets[book.name]),
    ),
  );
  if (allowed.length === 1) return allowed[0] as StepKind;
  const books = kinds.map(({ book }) => book?.name ?? '');
  const without = named.find(({ sheets }) => !books.some((book) => sheets[book]));
  if (without)
    throw new Refusal(REFUSALS.noneOfSheets, { name: without.name, sheets: rules.catalog.titles(books) }, [
      'who',
    ]);
  const steps = (allowed.length > 0 ? allowed : kinds).map(({ id }) => id).join(', ');
  throw new Refusal(REFUSALS.whichStep, { name: kinds[0]?.name ?? '', steps }, ['do']);
}

/** The one validation that every step passes, whichever way it came in. */
export function validateStep(input: unknown, rules: Rules, state: PlanningState): ValidStep {
  const kind = kindOf(input, rules, state);
  if (BY_RULEBOOK.includes(kind.name)) {
    const known = Object.keys({ ...WHO[kind.who], ...kind.fields });
    for (const [typed, value] of Object.entries(input as Data))
      if (isRecord(value) && !match(typed, Object.keys(SHARED)))
        within([typed], () => chooseLoaded(typed, known, FAULTS.unknownField));
  }

  const schema = cached(schemas, kind, () => z.object({ ...SHARED, ...WHO[kind.who], ...kind.fields }));
  const written = { ...(loosen(formOf(schema), input) as Data), do: rules.forCampaign(state).nameOf(kind) };
  const { do: _, who = [], if: conditions = [], dice, ...fields } = verify(schema, written, 'step');
  // A field of the step's own wins.
  const { answers, ...rest } = fields;
  const [given, typed] = 'answers' in kind.fields ? [fields] : [rest, answers as Answers | undefined];
  return {
    kind,
    written: kind.logged ? { ...kind.logged(given), do: written.do } : written,
    who: [who].flat(),
    given,
    conditions,
    dice,
    answers: byChoice(typed, rules),
  } as ValidStep;
}

function byChoice(typed: Answers = {}, { catalog }: Rules): Answers {
  const meant = (name: string): string =>
    within(['answers', name], () => choose(name, catalog.choices, CHOICE_REFUSALS.unknown));
  return Object.fromEntries(Object.entries(typed).map(([name, answers]) => [meant(name), answers]));
}

/** Why a step cannot be taken in this scene, whoever it is for. */
export function outOfPlace({ name: step, needs }: StepKind, { encounter }: Scene): Reason | undefined {
  if (needs === 'peace' && encounter) return { message: REFUSALS.inEncounter, values: { step } };
  if (needs === 'encounter' && !encounter) return { message: REFUSALS.noEncounter, values: { step } };
  if (needs === 'battle' && encounter?.kind !== 'battle')
    return { message: REFUSALS.noBattle, values: { step } };
  return undefined;
}

/** `dice` are for what a rulebook keeps on the encounter. Each way that they fall is a plan of its own. */
export function planStep(
  { kind, who, given }: ValidStep,
  state: PlanningState,
  rules: Rules,
  dice?: DiceOf,
): Plan {
  const found = mapWithin(['who'], who, (typed) => {
    const member = findMember(typed, state.characters);
    if (kind.book) requireSheet(member, kind.book);
    return member;
  });
  // Dice are rolled in the campaign's order of characters, however `who` lists them.
  const named = [...new Set(found)].sort((a, b) => a.id - b.id);
  const misplaced = outOfPlace(kind, state.scene);
  if (misplaced) throw new Refusal(misplaced.message, misplaced.values);

  const planner = new Planner(rules.forCampaign(state), state, dice);
  const { refuse } = kind;
  if (refuse) {
    for (const { id } of named)
      planner.preconditions.push({ who: id, refuse: (each, self) => refuse(each, self) || undefined });
  }
  kind.plan(planner, given, named);
  return planner;
}
