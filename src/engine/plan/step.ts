import * as z from 'zod';
import { choose, match } from '../../language/loose.ts';
import { type Translated, translated } from '../../language/message.ts';
import { type Reason, Refusal, within } from '../../language/refusal.ts';
import { type Data, isRecord } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Fields, Given, Rulebook, Standing } from '../rulebook/definition.ts';
import type { Rules } from '../rules.ts';
import { name } from '../schema/fields.ts';
import { formOf } from '../schema/form.ts';
import { loosen } from '../schema/loosen.ts';
import { FAULTS } from '../schema/messages.ts';
import { verify } from '../schema/read.ts';
import { findMember, type Member, type PlanningState, requireSheet } from '../state/cast.ts';
import { conditionSchema } from '../state/condition.ts';
import { type Character, MOST_CHARACTERS, type Scene } from '../state/state.ts';
import type { Plan } from './plan.ts';
import { Planner } from './planner.ts';

/** A step as it is written in a script, typed in a command or sent by the web table. */
export type Step = { readonly do: string } & Data;

/** What the engine knows of one `do`. The command line and the web table are built from these. */
export interface StepKind<F extends Fields = Fields> {
  readonly name: string;
  /** The rulebook that declares it. The engine's own steps have none. */
  readonly book?: Rulebook;
  /** How many characters `who` names. */
  readonly who: 'none' | 'one' | 'one-or-none' | 'some' | 'some-or-none';
  readonly needs?: 'peace' | 'encounter' | 'battle';
  readonly fields: F;
  readonly example?: string;
  /** It rewrites the cast or the log by hand, so the odds cannot follow it down a branch. */
  readonly bookkeeping?: true;
  /** It only writes down what it is given, so it is not logged if that was so already. */
  readonly edits?: true;
  /** What an entry's steps of this kind are called together, if that says more than its label. */
  title?(written: readonly Step[]): Reason | false;
  /** Why a character who is named cannot take it. */
  refuse?(character: Character, self: Standing): Reason | false | undefined;
  plan(planner: Planner, given: Given<F>, named: readonly Member[]): void;
}

export function stepKind<F extends Fields>(kind: StepKind<F>): StepKind {
  return kind as StepKind;
}

export interface ValidStep {
  readonly kind: StepKind;
  /** The step spelled cleanly, as the log keeps it. */
  readonly written: Step;
  readonly who: readonly string[];
  readonly given: Data;
  readonly conditions: readonly z.output<typeof conditionSchema>[];
  readonly dice: readonly number[] | undefined;
}

const MOST_CONDITIONS = 100;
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
};
const schemas = new WeakMap<StepKind, z.ZodType<Data>>();

/** The steps whose fields are named after rulebooks. */
const BY_RULEBOOK = ['add', 'add-sheet', 'settings'];

/** What `choose` gives. A name that it does not know may belong to a rulebook that is not loaded. */
function chooseLoaded(typed: string, options: readonly string[], unknown: Translated): string {
  try {
    return choose(typed, options, unknown);
  } catch (error) {
    const cause = translated((language) => (error as Refusal).say(language));
    throw new Refusal(REFUSALS.ownRulebook, { cause });
  }
}

export function kindOf(input: unknown, rules: Rules): StepKind {
  const key = isRecord(input) ? match('do', Object.keys(input)) : undefined;
  const typed = key && (input as Data)[key];
  if (typeof typed !== 'string') throw new Refusal(REFUSALS.notAStep);
  const name = within(['do'], () => chooseLoaded(typed, rules.stepNames, REFUSALS.unknownStep));
  return rules.steps.get(name) as StepKind;
}

/** The one check that every step passes, whichever way it came in. */
export function validateStep(input: unknown, rules: Rules): ValidStep {
  const kind = kindOf(input, rules);
  if (BY_RULEBOOK.includes(kind.name)) {
    const known = Object.keys({ ...WHO[kind.who], ...kind.fields });
    for (const [typed, value] of Object.entries(input as Data))
      if (isRecord(value) && !match(typed, Object.keys(SHARED)))
        within([typed], () => chooseLoaded(typed, known, FAULTS.unknownField));
  }

  const schema: z.ZodType<Data> =
    schemas.get(kind) ?? z.object({ ...SHARED, ...WHO[kind.who], ...kind.fields });
  schemas.set(kind, schema);
  const written = { ...(loosen(formOf(schema), input) as Data), do: kind.name };
  const { do: _, who = [], if: conditions = [], dice, ...given } = verify(schema, written, 'step');
  return { kind, written, who: [who].flat(), given, conditions, dice } as ValidStep;
}

/** Steps that are taken together. A refusal's path starts with the step's place, if there are several. */
export function validateSteps(inputs: readonly unknown[], rules: Rules): ValidStep[] {
  return inputs.map((input, index) =>
    within(inputs.length > 1 ? [index] : [], () => validateStep(input, rules)),
  );
}

/** Why a step cannot be taken in this scene, whoever it is for. */
export function outOfPlace({ name: step, needs }: StepKind, { encounter }: Scene): Reason | undefined {
  if (needs === 'peace' && encounter) return { message: REFUSALS.inEncounter, values: { step } };
  if (needs === 'encounter' && !encounter) return { message: REFUSALS.noEncounter, values: { step } };
  if (needs === 'battle' && encounter?.kind !== 'battle')
    return { message: REFUSALS.noBattle, values: { step } };
  return undefined;
}

export function planStep({ kind, who, given }: ValidStep, state: PlanningState, rules: Rules): Plan {
  const found = who.map((typed, index) =>
    within(['who', index], () => {
      const member = findMember(typed, state.characters);
      if (kind.book) requireSheet(member, kind.book);
      return member;
    }),
  );
  // Dice are rolled in the campaign's order of characters, however `who` lists them.
  const named = [...new Set(found)].sort((a, b) => a.id - b.id);
  const misplaced = outOfPlace(kind, state.scene);
  if (misplaced) throw new Refusal(misplaced.message, misplaced.values);

  const planner = new Planner(rules, state);
  const { refuse } = kind;
  if (refuse) {
    for (const { id } of named)
      planner.preconditions.push({ who: id, refuse: (each, self) => refuse(each, self) || undefined });
  }
  kind.plan(planner, given, named);
  return planner;
}
