import type * as z from 'zod';
import { quotable } from '../../language/loose.ts';
import type { Message, Value, Values } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { valueAt } from '../data.ts';
import { causeOf, Misuse } from '../rulebook/misuse.ts';
import { formOf } from './form.ts';
import { loosen } from './loosen.ts';
import { FAULTS } from './messages.ts';

/** Reads input as people type it, or refuses it with the place and the cause. `what` names the whole of it. */
export function read<T>(schema: z.ZodType<T>, input: unknown, what: string): T {
  return verify(schema, loosen(formOf(schema), input), what);
}

/** The second half of `read`, for input that has been loosened already. */
export function verify<T>(schema: z.ZodType<T>, loose: unknown, what: string): T {
  const result = parsed(schema, loose);
  if (result.success) return result.data;
  throw refusalFor(result.error.issues[0] as z.core.$ZodIssue, loose, what);
}

export function refusalFor(issue: z.core.$ZodIssue, loose: unknown, what: string): Refusal {
  const path = issue.path.filter((part) => typeof part !== 'symbol');
  const value = valueAt(loose, path);
  const [message, values] = explain(issue, value);
  const field = path.findLast((part) => typeof part === 'string') ?? what;
  return new Refusal(message, { field, found: describe(value), ...values }, path);
}

/** A transform or a refinement is a rulebook's own code, and may throw. */
function parsed<T>(schema: z.ZodType<T>, loose: unknown): z.ZodSafeParseResult<T> {
  try {
    return schema.safeParse(loose);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Misuse(FAULTS.throws, { cause: causeOf(error) });
  }
}

function explain(issue: z.core.$ZodIssue, value: unknown): [Message, Values?] {
  if (issue.code === 'custom' && issue.params?.message) return [issue.params.message, issue.params.values];
  if (value === undefined && issue.code !== 'custom') return [FAULTS.missing];
  switch (issue.code) {
    case 'invalid_type':
      return [FAULTS.type, { expected: issue.expected }];
    case 'too_small':
      return [
        FAULTS.tooSmall,
        { origin: issue.origin, limit: Number(issue.minimum), inclusive: !!issue.inclusive },
      ];
    case 'too_big':
      return [FAULTS.tooBig, { origin: issue.origin, limit: Number(issue.maximum) }];
    case 'invalid_value':
      return [FAULTS.choice, { options: issue.values.join(', ') }];
    default: {
      // For a pattern, zod's own words quote the regular expression. A rulebook's own message is kept.
      const quotesPattern = 'pattern' in issue && issue.pattern && issue.message.includes(issue.pattern);
      return quotesPattern ? [FAULTS.format] : [FAULTS.other, { text: issue.message }];
    }
  }
}

function describe(value: unknown): Value {
  if (value === null || value === undefined) return FAULTS.nothing;
  if (typeof value === 'object') return Array.isArray(value) ? FAULTS.aList : FAULTS.aGroup;
  return typeof value === 'number' ? value : `“${quotable(String(value))}”`;
}
