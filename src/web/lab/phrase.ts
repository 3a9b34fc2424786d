/** A condition or an ask as the parts of a sentence: whom, which field, what test. */
import type { Scalar } from '../../api/api.ts';
import type { LabField } from '../../api/odds/api.ts';
import { isRecord } from '../../engine/data.ts';
import type { Names, WrittenCondition, WrittenTest } from './draft.ts';

const GROUPS = ['any', 'all', 'count'] as const;
/** Fields of the whole run, which nobody has. */
export const [WINNER, ROUNDS] = ['winner', 'rounds'];

/** A value is null while it is being typed. */
export interface Test {
  readonly kind: 'is' | 'not' | 'has' | 'atLeast' | 'atMost' | 'between';
  readonly value: Scalar;
  /** The top of `between`. */
  readonly to?: Scalar;
}

export interface Phrase {
  readonly of: 'who' | (typeof GROUPS)[number];
  /** None for a field of the whole run, or for whoever has the turn. */
  readonly names?: Names;
  readonly field: string;
  /** Without one, an ask gives each of the field's values. */
  readonly test?: Test;
  /** The test of a `count`. */
  readonly howMany?: Test;
  readonly denied: boolean;
}

export function testOf({ is, has, atLeast, atMost }: WrittenTest): Test | undefined {
  if (atLeast !== undefined && atMost !== undefined) return { kind: 'between', value: atLeast, to: atMost };
  const given = Object.entries({ atLeast, atMost, is, has }).find(([, value]) => value !== undefined);
  return given && ({ kind: given[0], value: given[1] } as Test);
}

export function writtenTest(test: Test | undefined): WrittenTest {
  if (test?.kind !== 'between') return test ? { [test.kind]: test.value } : {};
  return { atLeast: test.value, atMost: test.to ?? null } as WrittenTest;
}

/** Reads it as the odds do. `holds` says what is in a field. */
export function phraseOf(
  written: WrittenCondition,
  asked: boolean,
  holds: (field: string) => LabField['holds'] | undefined,
): Phrase {
  const { not, each, is, has, atLeast, atMost, field = '' } = written;
  if (isRecord(not)) return { ...phraseOf(not, false, holds), denied: true };
  const of = GROUPS.find((group) => written[group] !== undefined) ?? 'who';
  const isFlag = holds(field) === 'flag';
  const bounds = testOf({ atLeast, atMost });
  const plain = each ? testOf(each) : testOf({ is, has });
  const exactly = of === 'count' && !asked && !bounds && typeof is === 'number';
  const counts = of === 'count' && (!asked || isFlag || plain !== undefined || not !== undefined);
  const own = exactly && !each ? undefined : (plain ?? (counts ? undefined : bounds));
  const test = own ?? (not === undefined ? undefined : ({ kind: 'not', value: not } as Test));
  const howMany = exactly || (bounds && atLeast === atMost) ? testOf({ is: exactly ? is : atLeast }) : bounds;
  return {
    of,
    names: written[of],
    field: String(field),
    test: isFlag && test?.kind === 'not' ? { kind: 'is', value: !test.value } : test,
    howMany: counts ? howMany : undefined,
    denied: own !== undefined && not === true,
  };
}

export function writtenOf({ of, names, field, test, howMany, denied }: Phrase): WrittenCondition {
  // In a count the bounds are its own, so each member's number is tested apart.
  const testsEach = of === 'count' && test && (test.kind.startsWith('at') || test.kind === 'between');
  const exactly =
    howMany?.kind === 'is' && ({ kind: 'between', value: howMany.value, to: howMany.value } as const);
  const written = {
    ...(names !== undefined && { [of]: names }),
    field,
    ...(testsEach ? { each: writtenTest(test) } : writtenTest(test)),
    ...(of === 'count' && writtenTest(exactly || howMany)),
  };
  return denied ? { not: written } : written;
}

/** A test to start from. */
export function usualTest({ holds, values }: Pick<LabField, 'holds' | 'values'>): Test {
  if (holds === 'number') return { kind: 'atLeast', value: 1 };
  if (holds === 'list') return { kind: 'has', value: values?.[0] ?? '' };
  return { kind: 'is', value: values?.at(-1) ?? (holds === 'flag' || '') };
}

/** Whether its answer is yes or no, a number, or the field's own values. */
export function outcomeOf(phrase: Phrase): 'flag' | 'number' | 'field' {
  if (phrase.of === 'count') return phrase.howMany ? 'flag' : 'number';
  return phrase.of !== 'who' || phrase.test || phrase.denied ? 'flag' : 'field';
}
