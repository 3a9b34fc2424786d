import * as z from 'zod';
import { type Data, isRecord } from '../../engine/data.ts';
import { hasOwnTarget } from '../../engine/plan/others.ts';
import { kindsOf, MOST_CONDITIONS, partOf, type StepKind } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { name } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { requireSheet } from '../../engine/state/cast.ts';
import { readSubject, type Subject } from '../../engine/state/comparison.ts';
import { findCondition } from '../../engine/state/measures.ts';
import { findGroup } from '../../engine/state/sides.ts';
import type { Character, State } from '../../engine/state/state.ts';
import { findField } from '../../engine/state/status.ts';
import { conditionSchema, groupSchema } from '../../engine/state/written-condition.ts';
import { match } from '../../language/loose.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { REFUSALS } from '../messages.ts';
import { runsTheBattle } from './battle-steps.ts';
import { readChance, splitWords } from './steps.ts';
import { type Entry, NOBODY, type QuestionStep } from './types.ts';

const entrySchema = z.object({
  by: groupSchema,
  if: z.array(conditionSchema).max(MOST_CONDITIONS).default([]),
  target: z.unknown().optional(),
  chance: z.unknown().optional(),
});
const weakestSchema = z.object({ weakest: name(), among: z.enum(['enemies', 'allies']).default('enemies') });

/** Whom an entry is aimed at, and the step that it then is. One that is `fixed` says for itself whom it is for. */
interface Aiming extends Pick<Entry, 'among'> {
  readonly pick: 'first' | 'random' | 'fixed';
  readonly weakest?: string;
  step(actor: Character, target: Character): Data;
}

/** What one entry of a fight is to each of those whom it names. Everyone in `state` is on their side. */
export function readEntry(
  written: unknown,
  state: State,
  rules: Rules,
  stepOf: (step: Data) => QuestionStep,
): [Character, Entry][] {
  const { characters } = state;
  const { rulebooks } = rules;
  const { beside, step } = splitWords(written, ['by', 'if', 'target', 'chance'], rules);
  const kinds = kindsOf(step, rules);
  const reserved = kinds.find(runsTheBattle);
  if (reserved) throw new Refusal(REFUSALS.runsTheBattle, { step: reserved.name }, ['do']);
  if (beside.by === undefined)
    throw new Refusal(REFUSALS.byWhom, { taken: partOf(step, 'by') !== undefined });
  const entry = read(entrySchema, beside, 'fight');
  const chance = readChance(entry.chance);
  const actors = within(['by'], () => findGroup(entry.by, state, rulebooks));
  const outsider = actors.find(({ side }) => side === null);
  if (outsider) throw new Refusal(REFUSALS.notFighting, { name: outsider.name }, ['by']);
  const aiming = within(['target'], () => aimingOf(step as Data, entry.target, kinds, characters));
  const { among, pick, weakest } = aiming;

  return actors.map((actor) => {
    const isTarget = ({ id, side }: Character): boolean =>
      among === 'self' ? id === actor.id : side !== null && (side === actor.side) === (among === 'allies');
    const targets = characters.filter(isTarget).map((target) => ({
      who: pick === 'fixed' ? NOBODY : characters.indexOf(target),
      step: stepOf(aiming.step(actor, target)),
      strength:
        weakest === undefined
          ? undefined
          : within(['target', 'weakest'], () => strengthOf(target, weakest, state, rules)),
    }));
    const field = targets[0]?.strength?.field;
    const worst = field?.book && field.reading.better === 'lower' ? 'highest' : 'lowest';
    const conditions = mapWithin(['if'], entry.if, (each) =>
      findCondition(each, { state, rulebooks, self: actor.name }),
    );
    return [
      actor,
      { if: conditions, chance, among, pick: field ? worst : pick === 'random' ? pick : 'first', targets },
    ];
  });
}

function aimingOf(
  step: Data,
  typed: unknown,
  kinds: readonly StepKind[],
  cast: readonly Character[],
): Aiming {
  const named = partOf(step, 'who') !== undefined;
  const needsWho = !named && kinds.some(({ who }) => who === 'one' || who === 'some');
  const fixed = { among: 'self', pick: 'fixed' } as const;

  // A step with a target of its own is the fighter's, and the one who is picked goes there.
  if (kinds.some(({ fields }) => hasOwnTarget(fields))) {
    const key = match('target', Object.keys(step)) ?? 'target';
    const own = typed ?? step[key] ?? 'first';
    const by = ({ name }: Character): Data => (needsWho ? { ...step, who: name } : step);
    if ([own].flat().every((each) => cast.some(({ name }) => match(String(each), [name]))))
      return { ...fixed, step: (actor) => ({ ...by(actor), [key]: own }) };
    return { ...readTarget(own), step: (actor, { name }) => ({ ...by(actor), [key]: name }) };
  }
  if (typed === undefined && !needsWho) return { ...fixed, step: () => step };
  if (named || kinds.every(({ who }) => who === 'none')) throw new Refusal(REFUSALS.noTarget, { named });
  // A rulebook's first step is its blow. Any other may be a cure or a flight, which is not for an enemy.
  if (typed === undefined && !kinds.every(({ book, name }) => Object.keys(book?.actions ?? {})[0] === name))
    throw new Refusal(REFUSALS.whichTarget);
  return { ...readTarget(typed ?? 'first'), step: (_, { name }) => ({ ...step, who: name }) };
}

function readTarget(typed: unknown): Omit<Aiming, 'step'> {
  if (isRecord(typed)) return { ...read(weakestSchema, typed, 'target'), pick: 'first' };
  const word = match(String(typed), ['first', 'random', 'self'] as const);
  if (!word) throw new Refusal(REFUSALS.whichTarget);
  return word === 'self' ? { among: word, pick: 'first' } : { among: 'enemies', pick: word };
}

function strengthOf(target: Character, typed: string, state: State, { rulebooks }: Rules): Subject {
  const field = findField(typed, rulebooks);
  if (field.book) requireSheet(target, field.book);
  const subject = { who: target.id, name: target.name, field };
  const value = readSubject(subject, state, rulebooks);
  if (value !== null && typeof value !== 'number')
    throw new Refusal(REFUSALS.weakestBy, { field: field.path });
  return subject;
}
