import * as z from 'zod';
import { isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import { name, whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { match } from '../../language/loose.ts';
import { type Path, Refusal, within } from '../../language/refusal.ts';
import type { Script } from '../../script/script.ts';
import { REFUSALS } from '../messages.ts';

const MOST_VARIANTS = 1000;

const stepNumber = whole(1, 1_000_000).optional();
const axisSchema = z.object({
  setting: name().optional(),
  who: name().optional(),
  step: stepNumber,
  repeatStep: stepNumber,
  field: name().optional(),
  values: z
    .array(z.union([z.string(), z.number(), z.boolean()]))
    .min(1)
    .max(MOST_VARIANTS),
});
const varySchema = z.array(axisSchema).max(2).default([]);
/** One thing that a question varies. */
export type Axis = z.output<typeof axisSchema>;

interface Variant {
  readonly values: Scalar[];
  readonly script: Script;
}

/** A question's `vary`, and the question once for each mix of its values. The first axis changes slowest. */
export function variantsOf(script: Script): { axes: Axis[]; variants: Variant[] } {
  const axes = within(['vary'], () => read(varySchema, script.vary, 'vary'));
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_VARIANTS)
    throw new Refusal(REFUSALS.tooManyVariants, { count, most: MOST_VARIANTS }, ['vary']);

  const start = axes.some(({ who }) => who !== undefined) ? [script.start ?? []].flat() : script.start;
  let variants: Variant[] = [{ values: [], script: { ...script, start, vary: undefined } }];
  axes.forEach((axis, index) => {
    variants = variants.flatMap((each) =>
      axis.values.map((value, nth) => {
        const { path, written } = within(['vary', index], () => change(each.script, axis, value));
        const changed = withValueAt(each.script, path, written) as Script;
        // A fault in the value that was put in is a fault of the `vary`.
        const locate = (at: Path): ReturnType<Script['locate']> =>
          path.every((part, depth) => match(String(part), [String(at[depth])]))
            ? script.locate(['vary', index, 'values', nth])
            : each.script.locate(at);
        return { values: [...each.values, value], script: { ...changed, locate } };
      }),
    );
  });
  return { axes, variants };
}

/** Where in the script one value of an axis goes, and what is written there. */
function change(
  script: Script,
  { setting, who, step, repeatStep, field }: Axis,
  value: Scalar,
): { path: Path; written: unknown } {
  const ways = [setting, who, step, repeatStep].filter((each) => each !== undefined).length;
  if (ways !== 1 || (setting === undefined) === (field === undefined)) throw new Refusal(REFUSALS.whatVaries);
  if (setting !== undefined)
    return { path: spelled(script, ['settings', ...setting.split('.')]), written: value };
  if (who !== undefined)
    return { path: ['start', [script.start].flat().length], written: { who, field, values: [value] } };
  const [list, number] = step === undefined ? [['repeat', 'steps'], repeatStep ?? 0] : [['steps'], step];
  const at = spelled(script, [...list, number - 1]);
  if (!isRecord(valueAt(script, at))) throw new Refusal(REFUSALS.noSuchStep, { step: number });
  return { path: spelled(script, [...at, ...(field ?? '').split('.')]), written: value };
}

/** The path with each key spelled as the script already spells it. */
function spelled(holder: unknown, [part, ...rest]: Path): Path {
  if (part === undefined) return [];
  const key = (typeof part === 'string' && isRecord(holder) && match(part, Object.keys(holder))) || part;
  return [key, ...spelled(valueAt(holder, [key]), rest)];
}
