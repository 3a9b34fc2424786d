/** A written condition as a clause of a sentence: "someone in the party is dead". */

import { isRecord } from '../../engine/data.ts';
import type { StatusValue } from '../../engine/rulebook/definition.ts';
import { read } from '../../engine/schema/read.ts';
import { DEFAULT_SIDES } from '../../engine/state/sides.ts';
import { findField, scalarOf } from '../../engine/state/status.ts';
import { conditionSchema, type WrittenCondition } from '../../engine/state/written-condition.ts';
import { match } from '../../language/loose.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { Wording } from '../wording.ts';
import { CLAUSES, STATES } from './messages.ts';

export function clauseOf(written: WrittenCondition, words: Wording): string {
  const { not, ...plain } = written;
  if (isRecord(not)) return denial(read(conditionSchema, not, 'not'), words);
  const { who, any, all, count, is, has, atLeast, atMost } = plain;
  const tests = count ? [is, has] : [is, has, atLeast, atMost];
  if (typeof not === 'boolean' && tests.some((test) => test !== undefined))
    return (not ? denial : clauseOf)(plain, words);

  if (count) {
    const bounded = atLeast !== undefined || atMost !== undefined;
    const member = { ...written, is: bounded ? is : undefined, atLeast: undefined, atMost: undefined };
    return countClause(member, numberOf(plain, words), words, (atMost ?? atLeast ?? is) !== 1);
  }
  const group = any ?? all;
  if (group)
    return words.say(CLAUSES[any ? 'any' : 'all'], {
      among: among(group, words),
      what: predicate(written, words),
    });
  if (who !== undefined) {
    const isWord = typeof is === 'string' && !Object.hasOwn(STATES, is);
    const field = words.field(pathOf(written.field ?? '', words));
    return isWord
      ? words.say(CLAUSES.reads, { who, field, test: comparisons(written, words) })
      : `${who} ${predicate(written, words)}`;
  }
  if (match(written.field ?? '', ['rounds']))
    return words.say(CLAUSES.takes, { test: comparisons(written, words) });
  return wins(not === undefined ? is : not, not !== undefined, words);
}

/** "2 in the party are dying". Every test in `written` is that of a member. */
export function countClause(written: WrittenCondition, number: string, words: Wording, many = true): string {
  const what = predicate(written, words, many);
  return words.say(CLAUSES.some, { number, among: among(written.count ?? [], words), what });
}

/** "at least 2" */
export function numberOf({ is, atLeast, atMost }: WrittenCondition, words: Wording): string {
  if (atLeast === undefined && atMost === undefined) return String(is);
  const bound = atMost === undefined ? 'atLeast' : atLeast === undefined ? 'atMost' : 'between';
  return words.say(CLAUSES[bound], { least: atLeast ?? 0, most: atMost ?? 0 });
}

export function denial(written: WrittenCondition, words: Wording): string {
  const { who, any, not } = written;
  if (isRecord(not)) return clauseOf(read(conditionSchema, not, 'not'), words);
  if (not === undefined && any)
    return words.say(CLAUSES.none, { among: among(any, words), what: predicate(written, words) });
  if (not === undefined && who !== undefined) return `${who} ${predicate(written, words, false, true)}`;
  return words.say(CLAUSES.untrue, { clause: clauseOf(written, words) });
}

function wins(side: unknown, not: boolean, words: Wording): string {
  if (side === null) return words.say(CLAUSES.nobodyWins, { not });
  return words.say(CLAUSES.wins, { side: match(String(side), DEFAULT_SIDES) ?? String(side), not });
}

function among(group: readonly string[], words: Wording): string {
  const side = (group.length === 1 && match(group[0] ?? '', DEFAULT_SIDES)) || '';
  return words.say(CLAUSES.among, { side, names: group.map((name) => groupName(name, words)).join(', ') });
}

/** A default side is translated, and any other name is the GM's own. */
export function groupName(typed: string, { rules, language }: Wording): string {
  const side = match(typed, DEFAULT_SIDES);
  return side ? rules.catalog.word(side, language) : typed.replace(/\*$/, '');
}

export function pathOf(typed: string, { rules }: Wording): string {
  return unlessRefused(() => findField(typed, rules.rulebooks).path) ?? typed;
}

/** "is dead", "has Fatigue ≥ 6" */
function predicate(written: WrittenCondition, words: Wording, many = false, denied = false): string {
  const { not, each, field = '' } = written;
  const test: WrittenCondition = each ?? (not === undefined ? written : { is: not });
  const path = pathOf(test.has === undefined ? field : `${field}.${test.has}`, words);
  const isFlag =
    typeof test.is === 'boolean' || [test.is, test.atLeast, test.atMost].every((each) => each === undefined);
  const negated = (denied !== (!each && not !== undefined)) !== (test.is === false);
  const shared = String(isFlag ? path : test.is);
  if (Object.hasOwn(STATES, shared))
    return words.say(CLAUSES.is, {
      many,
      not: negated,
      state: words.say(STATES[shared as keyof typeof STATES]),
    });
  const label = words.field(path);
  const state = isFlag ? `“${label}”` : `${label} ${comparisons({ ...test, field: path }, words)}`;
  return words.say(CLAUSES.has, { many, not: negated, state });
}

function comparisons({ is, atLeast, atMost, field }: WrittenCondition, words: Wording): string {
  const text = (value: unknown): string => words.value(scalarOf(value as StatusValue), field).text;
  const tests = [
    is !== undefined && (typeof is === 'string' ? `“${text(is)}”` : text(is)),
    atLeast !== undefined && `≥ ${text(atLeast)}`,
    atMost !== undefined && `≤ ${text(atMost)}`,
  ];
  return tests.filter(Boolean).join(', ');
}
