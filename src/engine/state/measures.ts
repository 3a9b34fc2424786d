/** Conditions and asks, with their characters and fields found. */

import { choose, match } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { CONDITION_REFUSALS as REFUSALS } from '../messages/measures.ts';
import { REFUSALS as STEP_REFUSALS } from '../messages/refusals.ts';
import type { Rulebook, Scalar } from '../rulebook/definition.ts';
import { FAULTS } from '../schema/messages.ts';
import { type Comparison, findComparison, findSubject, readSubject, type Subject } from './comparison.ts';
import { findGroup, sidesOf } from './sides.ts';
import { isStanding } from './standing.ts';
import type { State } from './state.ts';
import type { StatusField } from './status.ts';
import {
  type Group,
  type ParsedCondition,
  parseCondition,
  type WrittenCondition,
} from './written-condition.ts';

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
  /** For the winner: the sides. */
  readonly sides?: readonly string[];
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

export function conditionHolds({ subjects, fold, holds }: Condition, read: (of: Subject) => Scalar): boolean {
  if (!fold) return holds(read(subjects[0] as Subject));
  const total = subjects.reduce((sum, each, nth) => fold.add(sum, fold.part(read(each), nth)), 0);
  return holds(fold.result(total));
}

export function findCondition(written: WrittenCondition, scope: Scope): Condition {
  const parsed = parseCondition(written);
  const { holds, ...measure } = within(parsed.path, () => undenied(parsed, scope));
  const plain = !measure.fold && written.not === undefined;
  return {
    ...measure,
    about: plain ? measure.about : { ...measure.about, asked: written },
    holds: parsed.denied ? (value) => !holds(value) : holds,
  };
}

/** What an `ask` reads. One that has a test is yes or no. */
export function findMeasure(asked: WrittenCondition, scope: Scope): Measure {
  const parsed = parseCondition(asked);
  const { group, field, test, howMany, denied } = parsed;
  if (!denied && !group && !test) {
    if (isWinner(parsed)) return winner(scope);
    const subject = findSubject({ who: whoOf(parsed, scope), field }, scope.state, scope.rulebooks);
    return { subjects: [subject], about: { who: subject.name, field: subject.field.path } };
  }
  // Here a count needs no test of its own, so its bounds are the members' where they have no other.
  const counted = (): boolean =>
    !howMany || (!test && !isFlag(membersOf(parsed, scope)[0] ?? '', field, scope));
  if (!denied && group === 'count' && counted()) {
    const measure = ofGroup({ ...parsed, test: test ?? howMany }, group, scope);
    return { ...measure, about: { ...measure.about, asked } };
  }
  const { subjects, fold, holds, about } = findCondition(asked, scope);
  const flag = fold
    ? { ...fold, result: (total: number) => holds(fold.result(total)) }
    : foldOf('any', [{ holds }]);
  return { subjects, fold: flag, about: { ...about, asked } };
}

/** Holds when every one of these does. */
export function allOf(members: readonly Comparison[], about: Measure['about']): Condition {
  return { subjects: members, about, fold: foldOf('all', members), holds: (value) => value === true };
}

function undenied(parsed: ParsedCondition, scope: Scope): Condition {
  const { group, howMany } = parsed;
  if (isWinner(parsed)) return winnerIs(parsed, scope);
  if (!group) {
    const one = comparisonOf(whoOf(parsed, scope), parsed, scope);
    return { subjects: [one], about: { who: one.name, field: one.field.path }, holds: one.holds };
  }
  if (group !== 'count') return { ...ofGroup(parsed, group, scope), holds: (value) => value === true };
  if (!howMany) throw new Refusal(REFUSALS.howMany);
  const {
    is,
    atLeast = is ?? 0,
    atMost = is ?? Infinity,
  } = howMany as { [Key in keyof typeof howMany]?: number };
  return {
    ...ofGroup(parsed, group, scope),
    holds: (count) => Number(count) >= atLeast && Number(count) <= atMost,
  };
}

function ofGroup(parsed: ParsedCondition, group: Group, scope: Scope): Measure {
  const members = membersOf(parsed, scope).map((who) => comparisonOf(who, parsed, scope));
  const about = { who: parsed.names.join(', '), field: members[0]?.field.path ?? '' };
  return { subjects: members, fold: foldOf(group, members), about };
}

function foldOf(group: Group, members: readonly Pick<Comparison, 'holds'>[]): Fold {
  const part = (value: Scalar, nth: number): number => (members[nth]?.holds(value) ? 1 : 0);
  if (group === 'count') return { part, add: (a, b) => a + b, result: (total) => total };
  if (group === 'any') return { part, add: either, result: (total) => total > 0 };
  return { part: (value, nth) => 1 - part(value, nth), add: either, result: (total) => total === 0 };
}

/** A field that is yes or no needs no test. */
function comparisonOf(who: string, parsed: ParsedCondition, scope: Scope): Comparison {
  const { field, opposite, test = isFlag(who, field, scope) ? { is: true } : {} } = parsed;
  const found = findComparison(
    { ...test, who, field },
    scope.state,
    scope.rulebooks,
    opposite ? 'not' : 'is',
  );
  return opposite ? { ...found, holds: (value) => !found.holds(value) } : found;
}

function isWinner({ who, group, field }: ParsedCondition): boolean {
  return who === undefined && !group && !!match(field, ['winner']);
}

/** The one side that has anyone standing. */
function winner({ state, rulebooks, onSides = () => state }: Scope): Required<Measure> {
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
    sides: sides.map(([name]) => name),
    about: { who: '', field: 'winner' },
  };
}

function winnerIs({ test = {}, opposite }: ParsedCondition, scope: Scope): Condition {
  const { is, ...others } = test;
  if (is === undefined || Object.values(others).some((each) => each !== undefined))
    throw new Refusal(REFUSALS.whoWins);
  const measure = winner(scope);
  const side =
    is === null
      ? null
      : within([opposite ? 'not' : 'is'], () => choose(String(is), measure.sides, STEP_REFUSALS.unknownSide));
  return { ...measure, holds: (value) => (value === side) !== opposite };
}

function membersOf({ group, names }: ParsedCondition, scope: Scope): string[] {
  const members = within([group ?? 'who'], () =>
    findGroup(names, scope.onSides?.() ?? scope.state, scope.rulebooks),
  );
  return members.map(({ name }) => name);
}

/** `self`, unless someone is called so, is the same as naming nobody. */
function whoOf({ who }: ParsedCondition, { self, state }: Scope): string {
  const names = state.characters.map(({ name }) => name);
  const meant = who === undefined || (self && !match(who, names) && match(who, ['self'])) ? self : who;
  if (meant === undefined) throw new Refusal(FAULTS.missing, { field: 'who' }, ['who']);
  return meant;
}

function isFlag(who: string, field: string, { state, rulebooks }: Scope): boolean {
  return typeof readSubject(findSubject({ who, field }, state, rulebooks), state, rulebooks) === 'boolean';
}
