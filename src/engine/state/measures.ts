/** Conditions and asks as they are written: about one character, or about `any`, `all` or a `count` of several. */

import * as z from 'zod';
import { choose, match } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { isRecord } from '../data.ts';
import { CONDITION_REFUSALS as REFUSALS } from '../messages/measures.ts';
import { REFUSALS as STEP_REFUSALS } from '../messages/refusals.ts';
import type { Rulebook, Scalar } from '../rulebook/definition.ts';
import { name } from '../schema/fields.ts';
import { FAULTS } from '../schema/messages.ts';
import { read } from '../schema/read.ts';
import {
  type Comparison,
  findComparison,
  findSubject,
  readSubject,
  type Subject,
  type Test,
  testSchema,
} from './comparison.ts';
import { findGroup, sidesOf } from './sides.ts';
import { isStanding } from './standing.ts';
import { MOST_CHARACTERS, type State } from './state.ts';
import type { StatusField } from './status.ts';

export const GROUPS = ['any', 'all', 'count'] as const;
export const groupSchema = z.array(name()).min(1).max(MOST_CHARACTERS);

export const conditionSchema = z.object({
  who: name().optional(),
  any: groupSchema.optional(),
  all: groupSchema.optional(),
  count: groupSchema.optional(),
  field: name().optional(),
  ...testSchema.shape,
  /** A value that the field must not have; `true`, to deny the test beside it; or a whole condition. */
  not: z.unknown().optional(),
  /** The test of each member, where the bounds are the count's. */
  each: testSchema.optional(),
});
export type WrittenCondition = z.output<typeof conditionSchema>;

/** How several subjects make one value. Their parts add up from 0 in any order, so the odds can follow them apart. */
export interface Fold {
  part(value: Scalar, nth: number): number;
  add(a: number, b: number): number;
  result(total: number): Scalar;
}

/** One subject's value, or the `fold` of several. */
export interface Measure {
  readonly subjects: readonly Subject[];
  readonly fold?: Fold;
  /** Who and what it is about. Unless it is one field of one character, `asked` has the whole of it. */
  readonly about: { readonly who: string; readonly field: string; readonly asked?: WrittenCondition };
}

export interface Condition extends Measure {
  holds(value: Scalar): boolean;
}

/** What the names in a condition can mean. */
export interface Scope {
  readonly state: State;
  readonly rulebooks: readonly Rulebook[];
  /** The same characters on the sides that they will take, if that is not where they are now. */
  onSides?(): State;
  /** Whom a condition is about if it names nobody. */
  readonly self?: string;
}

export const either = (a: number, b: number): number => a | b;
const plus = (a: number, b: number): number => a + b;

export function conditionHolds({ subjects, fold, holds }: Condition, read: (of: Subject) => Scalar): boolean {
  if (!fold) return holds(read(subjects[0] as Subject));
  return holds(
    fold.result(subjects.reduce((sum, each, nth) => fold.add(sum, fold.part(read(each), nth)), 0)),
  );
}

export function findCondition(written: WrittenCondition, scope: Scope): Condition {
  const { not, ...plain } = written;
  if (isRecord(not)) {
    const inner = within(['not'], () => read(conditionSchema, not, 'not'));
    if (Object.keys(plain).length > 0 || isRecord(inner.not))
      throw new Refusal(REFUSALS.loneNot, {}, ['not']);
    return denied(
      within(['not'], () => findCondition(inner, scope)),
      written,
    );
  }
  const { is, atLeast, atMost, count } = plain;
  // Beside the bounds of a count, `not` is still the test of each member.
  if (
    typeof not === 'boolean' &&
    hasTest(count ? { ...plain, atLeast: undefined, atMost: undefined } : plain)
  )
    return not ? denied(findCondition(plain, scope), written) : findCondition(plain, scope);
  if (isWinner(written)) return winnerIs(written, scope);
  if (!groupOf(written)) {
    const member = testOf(whoOf(written, scope), written, scope);
    const about = {
      who: member.name,
      field: member.field.path,
      ...(not !== undefined && { asked: written }),
    };
    return { subjects: [member], about, holds: member.holds };
  }
  if (!count) return { ...ofGroup(written, written, scope), holds: (value) => value === true };

  const bounded = atLeast !== undefined || atMost !== undefined;
  if (!bounded && typeof is !== 'number') throw new Refusal(REFUSALS.howMany);
  const [least = 0, most = Infinity] = bounded ? [atLeast, atMost] : [is as number, is as number];
  const test = { ...written, is: bounded ? is : undefined, atLeast: undefined, atMost: undefined };
  return {
    ...ofGroup(written, test, scope),
    holds: (value) => Number(value) >= least && Number(value) <= most,
  };
}

/** What an `ask` reads. One that has a test is yes or no. */
export function findMeasure(written: WrittenCondition, scope: Scope): Measure {
  const { count, atLeast, atMost, ...rest } = written;
  const tested = hasTest(written) || written.not !== undefined;
  if (count && (atLeast === undefined && atMost === undefined ? !written.each || !tested : countsByBounds()))
    return ofGroup(written, written, scope);
  if (tested || groupOf(written) || written.each) return asFlag(findCondition(written, scope), written);
  if (isWinner(written)) return winner(scope);
  const subject = findSubject(
    { who: whoOf(written, scope), field: fieldOf(written) },
    scope.state,
    scope.rulebooks,
  );
  return { subjects: [subject], about: { who: subject.name, field: subject.field.path } };

  /** Bounds are the test of each member only where nothing else could be. */
  function countsByBounds(): boolean {
    const [first] = membersOf(written, scope);
    return !hasTest(rest) && !rest.each && rest.not === undefined && !isFlag(first ?? '', written, scope);
  }
}

/** Holds when every one of these does. */
export function allOf(members: readonly Comparison[], about: Measure['about']): Condition {
  return { subjects: members, about, fold: foldOf('all', members), holds: (value) => value === true };
}

function foldOf(group: (typeof GROUPS)[number], members: readonly Comparison[]): Fold {
  const part = (value: Scalar, nth: number): number => (members[nth]?.holds(value) ? 1 : 0);
  if (group === 'count') return { part, add: plus, result: (total) => total };
  if (group === 'any') return { part, add: either, result: (total) => total > 0 };
  return { part: (value, nth) => 1 - part(value, nth), add: either, result: (total) => total === 0 };
}

function ofGroup(written: WrittenCondition, test: WrittenCondition, scope: Scope): Measure {
  const { field, each } = test;
  const members = membersOf(written, scope).map((who) =>
    each
      ? within(['each'], () => testOf(who, { field, ...each }, scope))
      : testOf(who, hasTest(test) || !isFlag(who, test, scope) ? test : { ...test, ...orTrue(test) }, scope),
  );
  const group = groupOf(written) as (typeof GROUPS)[number];
  const about = {
    who: written[group]?.join(', ') ?? '',
    field: members[0]?.field.path ?? '',
    asked: written,
  };
  return { subjects: members, fold: foldOf(group, members), about };
}

const orTrue = ({ not }: WrittenCondition): Test => (not === undefined ? { is: true } : {});

function testOf(who: string, written: WrittenCondition, { state, rulebooks }: Scope): Comparison {
  const { not, each, ...test } = written;
  if (each && !groupOf(written)) throw new Refusal(REFUSALS.eachOfWhom, {}, ['each']);
  if (not === undefined) return findComparison({ ...test, who, field: fieldOf(written) }, state, rulebooks);
  if (hasTest(test)) throw new Refusal(STEP_REFUSALS.oneComparison);
  const found = findComparison({ who, field: fieldOf(written), is: not }, state, rulebooks, 'not');
  return { ...found, holds: (value) => !found.holds(value) };
}

function denied(condition: Condition, asked: WrittenCondition): Condition {
  return { ...condition, about: { ...condition.about, asked }, holds: (value) => !condition.holds(value) };
}

function asFlag({ subjects, fold, holds, about }: Condition, asked: WrittenCondition): Measure {
  const flag: Fold = fold
    ? { ...fold, result: (total) => holds(fold.result(total)) }
    : { part: (value) => (holds(value) ? 1 : 0), add: either, result: (total) => total > 0 };
  return { subjects, fold: flag, about: { ...about, asked } };
}

/** The one side that has anyone standing. */
function winner({ state, rulebooks, onSides = () => state }: Scope): Measure {
  const sides = [...sidesOf(onSides(), rulebooks)];
  const peace = !onSides().scene.encounter;
  const field: StatusField = {
    path: 'standing',
    read: (_, self) => isStanding(self) && (peace || self.side !== null),
  };
  const bits = sides.flatMap(([, members], side) => members.map(() => 1 << side));
  return {
    subjects: sides.flatMap(([, members]) => members.map(({ id, name }) => ({ who: id, name, field }))),
    fold: {
      part: (stands, nth) => (stands ? (bits[nth] as number) : 0),
      add: either,
      result: (total) => sides[Math.log2(total)]?.[0] ?? null,
    },
    about: { who: '', field: 'winner' },
  };
}

function winnerIs(asked: WrittenCondition, scope: Scope): Condition {
  const { field: _, ...test } = asked;
  const [[key, typed] = [], ...others] = Object.entries(test);
  if ((key !== 'is' && key !== 'not') || others.length > 0) throw new Refusal(REFUSALS.whoWins);
  const sides = [...sidesOf(scope.onSides?.() ?? scope.state, scope.rulebooks).keys()];
  const side =
    typed === null ? null : within([key], () => choose(String(typed), sides, STEP_REFUSALS.unknownSide));
  const measure = winner(scope);
  return {
    ...measure,
    about: { ...measure.about, asked },
    holds: (value) => (value === side) === (key === 'is'),
  };
}

function isWinner(written: WrittenCondition): boolean {
  return written.who === undefined && !groupOf(written) && !!match(written.field ?? '', ['winner']);
}

function groupOf(written: WrittenCondition): (typeof GROUPS)[number] | undefined {
  const groups = GROUPS.filter((group) => written[group]);
  if (groups.length + (written.who === undefined ? 0 : 1) > 1) throw new Refusal(REFUSALS.aboutWhom);
  return groups[0];
}

function membersOf(written: WrittenCondition, { state, rulebooks, onSides = () => state }: Scope): string[] {
  const group = groupOf(written) as (typeof GROUPS)[number];
  return within([group], () => findGroup(written[group] ?? [], onSides(), rulebooks)).map(({ name }) => name);
}

function whoOf({ who }: WrittenCondition, { self, state }: Scope): string {
  const names = state.characters.map(({ name }) => name);
  const meant = who === undefined || match(who, [...names, 'self']) === 'self' ? (self ?? who) : who;
  if (meant === undefined) throw new Refusal(FAULTS.missing, { field: 'who' }, ['who']);
  return meant;
}

function fieldOf({ field }: WrittenCondition): string {
  if (field === undefined) throw new Refusal(FAULTS.missing, { field: 'field' }, ['field']);
  return field;
}

function hasTest({ is, has, atLeast, atMost }: Test): boolean {
  return [is, has, atLeast, atMost].some((each) => each !== undefined);
}

function isFlag(who: string, written: WrittenCondition, { state, rulebooks }: Scope): boolean {
  const subject = findSubject({ who, field: fieldOf(written) }, state, rulebooks);
  return typeof readSubject(subject, state, rulebooks) === 'boolean';
}
