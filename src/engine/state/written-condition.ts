/** Conditions and asks as they are written: about one character, or about `any`, `all` or a `count` of several. */

import * as z from 'zod';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import { isRecord } from '../data.ts';
import { CONDITION_REFUSALS as REFUSALS } from '../messages/measures.ts';
import { REFUSALS as STEP_REFUSALS } from '../messages/refusals.ts';
import { name } from '../schema/fields.ts';
import { FAULTS } from '../schema/messages.ts';
import { read } from '../schema/read.ts';
import { type Test, testSchema } from './comparison.ts';
import { MOST_CHARACTERS } from './state.ts';

const GROUPS = ['any', 'all', 'count'] as const;
export type Group = (typeof GROUPS)[number];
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

/** The same with each part in one place, however it was written. */
export interface ParsedCondition {
  readonly who: string | undefined;
  readonly group: Group | undefined;
  readonly names: readonly string[];
  readonly field: string;
  /** Of one character's field, which must fail it if it is `opposite`. */
  readonly test: Test | undefined;
  readonly opposite: boolean;
  /** For a `count`: the test of the number. */
  readonly howMany: Test | undefined;
  /** The whole of it must not hold. */
  readonly denied: boolean;
  /** Where all of this was written, for a refusal. */
  readonly path: Path;
}

export function parseCondition(written: WrittenCondition): ParsedCondition {
  const { who, field, not, each, is, has, atLeast, atMost } = written;
  if (isRecord(not)) {
    const inner = within(['not'], () => read(conditionSchema, not, 'not'));
    if (Object.keys(written).length > 1 || isRecord(inner.not))
      throw new Refusal(REFUSALS.loneNot, {}, ['not']);
    const parsed = within(['not'], () => parseCondition(inner));
    return { ...parsed, denied: !parsed.denied, path: ['not'] };
  }
  const [group, ...others] = GROUPS.filter((each) => written[each]);
  if (others.length > 0 || (group && who !== undefined)) throw new Refusal(REFUSALS.aboutWhom);
  if (each && !group) throw new Refusal(REFUSALS.eachOfWhom, {}, ['each']);
  if (field === undefined) throw new Refusal(FAULTS.missing, { field: 'field' }, ['field']);

  // A count takes the bounds, or else a number in `is`. What is left is the test of each member.
  const bounds = group === 'count' ? given({ atLeast, atMost }) : undefined;
  const howMany = bounds ?? (group === 'count' && typeof is === 'number' ? { is } : undefined);
  const own = given(bounds ? { is, has } : howMany ? { has } : { is, has, atLeast, atMost });
  const test = each ?? own;
  if ((each && own) || (test && not !== undefined && typeof not !== 'boolean'))
    throw new Refusal(STEP_REFUSALS.oneComparison);
  const opposite = !test && not !== undefined;
  const names = (group && written[group]) ?? [];
  const denied = !opposite && not === true;
  return {
    who,
    group,
    names,
    field,
    test: opposite ? { is: not } : test,
    opposite,
    howMany,
    denied,
    path: [],
  };
}

function given(test: Test): Test | undefined {
  return Object.values(test).some((each) => each !== undefined) ? test : undefined;
}
