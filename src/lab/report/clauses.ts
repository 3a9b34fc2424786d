/** A written condition as a clause of a sentence: "someone in the party is dead". */

import type { StatusValue } from '../../engine/rulebook/definition.ts';
import type { Test } from '../../engine/state/comparison.ts';
import { DEFAULT_SIDES } from '../../engine/state/sides.ts';
import { findField, scalarOf } from '../../engine/state/status.ts';
import {
  type ParsedCondition,
  parseCondition,
  type WrittenCondition,
} from '../../engine/state/written-condition.ts';
import { match } from '../../language/loose.ts';
import { unlessRefused } from '../../language/refusal.ts';
import type { Wording } from '../wording.ts';
import { CLAUSES, STATES } from './messages.ts';

export function clauseOf(written: WrittenCondition, words: Wording): string {
  return worded(parseCondition(written), words);
}

export function denial(written: WrittenCondition, words: Wording): string {
  const parsed = parseCondition(written);
  return worded({ ...parsed, denied: !parsed.denied }, words);
}

/** "2 in the party are dying", for an `ask` that counts. Every test in it is that of a member. */
export function countClause(asked: WrittenCondition, number: string, words: Wording, many = true): string {
  const parsed = parseCondition(asked);
  return some({ ...parsed, test: parsed.test ?? parsed.howMany }, number, many, words);
}

/** "at least 2" */
export function numberOf({ is, atLeast, atMost }: Test, words: Wording): string {
  if (atLeast === undefined && atMost === undefined) return String(is);
  const bound = atMost === undefined ? 'atLeast' : atLeast === undefined ? 'atMost' : 'between';
  return words.say(CLAUSES[bound], { least: atLeast ?? 0, most: atMost ?? 0 });
}

export function isPlural({ is, atLeast, atMost }: Test): boolean {
  return (atMost ?? atLeast ?? is) !== 1;
}

function worded(parsed: ParsedCondition, words: Wording): string {
  const { who, group, names, field, test = {}, howMany = {}, opposite, denied } = parsed;
  if (who !== undefined) {
    const isWord = typeof test.is === 'string' && !Object.hasOwn(STATES, test.is) && !opposite && !denied;
    if (!isWord) return `${who} ${predicate(parsed, words, false, denied)}`;
    return words.say(CLAUSES.reads, {
      who,
      field: words.field(pathOf(field, words)),
      test: comparisons(test, field, words),
    });
  }
  if (denied && group !== 'any')
    return words.say(CLAUSES.untrue, { clause: worded({ ...parsed, denied: false }, words) });
  if (group === 'count') return some(parsed, numberOf(howMany, words), isPlural(howMany), words);
  if (group)
    return words.say(CLAUSES[denied ? 'none' : group], {
      among: among(names, words),
      what: predicate(parsed, words),
    });
  if (match(field, ['rounds'])) return words.say(CLAUSES.takes, { test: comparisons(test, field, words) });
  return wins(test.is, opposite, words);
}

function some(parsed: ParsedCondition, number: string, many: boolean, words: Wording): string {
  return words.say(CLAUSES.some, {
    number,
    among: among(parsed.names, words),
    what: predicate(parsed, words, many),
  });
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
function predicate(parsed: ParsedCondition, words: Wording, many = false, denied = false): string {
  const { field, test = {}, opposite } = parsed;
  const path = pathOf(test.has === undefined ? field : `${field}.${test.has}`, words);
  const isFlag =
    typeof test.is === 'boolean' || [test.is, test.atLeast, test.atMost].every((each) => each === undefined);
  const negated = (denied !== opposite) !== (test.is === false);
  const shared = String(isFlag ? path : test.is);
  if (Object.hasOwn(STATES, shared))
    return words.say(CLAUSES.is, {
      many,
      not: negated,
      state: words.say(STATES[shared as keyof typeof STATES]),
    });
  const label = words.field(path);
  const state = isFlag ? `“${label}”` : `${label} ${comparisons(test, path, words)}`;
  return words.say(CLAUSES.has, { many, not: negated, state });
}

function comparisons({ is, atLeast, atMost }: Test, field: string, words: Wording): string {
  const text = (value: unknown): string => words.value(scalarOf(value as StatusValue), field).text;
  const tests = [
    is !== undefined && text(is),
    atLeast !== undefined && `≥ ${text(atLeast)}`,
    atMost !== undefined && `≤ ${text(atMost)}`,
  ];
  return tests.filter(Boolean).join(', ');
}
