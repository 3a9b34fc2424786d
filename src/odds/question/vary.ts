import * as z from 'zod';
import { isRecord, valueAt, withValueAt } from '../../engine/data.ts';
import { REFUSALS as STEP_REFUSALS } from '../../engine/messages/refusals.ts';
import { partOf } from '../../engine/plan/step.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { name, text, whole } from '../../engine/schema/fields.ts';
import { withPart } from '../../engine/schema/parts.ts';
import { read } from '../../engine/schema/read.ts';
import { settingsDeclaredBy, settingsOf } from '../../engine/state/settings.ts';
import type { State } from '../../engine/state/state.ts';
import { choose, chooseBy, match } from '../../language/loose.ts';
import { mapWithin, type Path, Refusal, within } from '../../language/refusal.ts';
import type { Script } from '../../script/script.ts';
import { REFUSALS } from '../messages.ts';
import { opening } from './opening.ts';

const MOST_VARIANTS = 1000;

const stepNumber = whole(1, 1_000_000).optional();
const axisSchema = z.object({
  setting: text().optional(),
  who: name().optional(),
  step: stepNumber,
  repeatStep: stepNumber,
  fightStep: stepNumber,
  field: text().optional(),
  values: z.unknown().nonoptional(),
});
const varySchema = z.array(axisSchema).max(2).default([]);
const listSchema = z
  .array(z.union([z.string(), z.number(), z.boolean()]))
  .min(1)
  .max(MOST_VARIANTS);
const rangeSchema = z.object({ from: z.number(), to: z.number(), step: z.number().positive().default(1) });

/** One thing that a question varies. */
export interface Axis extends z.output<typeof axisSchema> {
  readonly values: z.output<typeof listSchema>;
}

interface Variant {
  readonly values: Scalar[];
  readonly script: Script;
}

/** A question's `vary`, and the question once for each mix of its values. The first axis changes slowest. */
export function variantsOf(script: Script, rules: Rules, from: State): { axes: Axis[]; variants: Variant[] } {
  const written = within(['vary'], () => read(varySchema, script.vary, 'vary'));
  const axes = mapWithin(['vary'], written, (axis) => ({
    ...axis,
    values: within(['values'], () => valuesOf(axis.values)),
  }));
  requireFew(
    axes.reduce((product, { values }) => product * values.length, 1),
    ['vary'],
  );

  const start = axes.some(({ who }) => who !== undefined) ? [script.start ?? []].flat() : script.start;
  let variants: Variant[] = [{ values: [], script: { ...script, start, vary: undefined, aim: undefined } }];
  axes.forEach((axis, index) => {
    variants = variants.flatMap((each) =>
      axis.values.map((value, nth) => {
        const { path, written } = within(['vary', index], () =>
          change(each.script, axis, value, rules, from),
        );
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

function requireFew(count: number, path?: Path): void {
  if (count > MOST_VARIANTS)
    throw new Refusal(REFUSALS.tooManyVariants, { count, most: MOST_VARIANTS }, path);
}

function valuesOf(written: unknown): Axis['values'] {
  const [, first, last] = (typeof written === 'string' && /^(-?\d+) ?\.\. ?(-?\d+)$/.exec(written)) || [];
  if (!isRecord(written) && !first) return read(listSchema, written, 'values');
  const { from, to, step } = read(rangeSchema, first ? { from: first, to: last } : written, 'values');
  // Rounded, or 0.1 to 0.3 would stop short, or end at 0.30000000000000004.
  const rounded = (value: number): number => Number(value.toPrecision(12));
  const length = Math.floor(rounded(Math.abs(to - from) / step)) + 1;
  requireFew(length);
  return Array.from(
    { length },
    (_, index) => Number((from + index * step * Math.sign(to - from)).toFixed(9)) + 0,
  );
}

/** Where in the script one value of an axis goes, and what is written there. */
function change(
  script: Script,
  { setting, who, step, repeatStep, fightStep, field }: Axis,
  value: Scalar,
  rules: Rules,
  from: State,
): { path: Path; written: unknown } {
  const ways = [setting, who, step, repeatStep, fightStep].filter((each) => each !== undefined).length;
  const is = (word: string): boolean => !!match(field ?? '', [word]);
  if (ways === 0 && is('rounds')) {
    const loop = (['repeat', 'fight'] as const).find((part) => partOf(script[part], 'rounds') !== undefined);
    return { path: spelled(script, loop ? [loop, 'rounds'] : ['rounds']), written: value };
  }
  if (ways !== 1 || (setting === undefined) === (field === undefined)) throw new Refusal(REFUSALS.whatVaries);
  if (setting !== undefined)
    return within(['setting'], () => changeSetting(script, setting, value, rules, from));
  if (who !== undefined && is('count')) {
    const names = script.characters.map((each) => String(partOf(each, 'name')));
    const meant = within(['who'], () => choose(who, names, REFUSALS.notAdded));
    return { path: spelled(script, ['characters', names.indexOf(meant), 'count']), written: value };
  }
  if (who !== undefined)
    return { path: ['start', [script.start].flat().length], written: { who, field, values: [value] } };

  const loop =
    fightStep === undefined ? ['repeat', 'steps'] : isRecord(script.fight) ? ['fight', 'steps'] : ['fight'];
  const number = step ?? repeatStep ?? fightStep ?? 0;
  const at = spelled(script, [...(step === undefined ? loop : ['steps']), number - 1]);
  if (!isRecord(valueAt(script, at))) throw new Refusal(REFUSALS.noSuchStep, { step: number });
  return { path: spelled(script, [...at, ...(field ?? '').split('.')]), written: value };
}

/** A part of a list or a table is changed by setting the whole, which may be the default or the campaign's. */
function changeSetting(
  script: Script,
  typed: string,
  value: Scalar,
  loaded: Rules,
  from: State,
): { path: Path; written: unknown } {
  const [owner = '', setting, ...inner] = typed.split('.');
  const path = spelled(script, ['settings', owner, ...(setting === undefined ? [] : [setting])]);
  if (inner.length === 0) return { path, written: value };
  const rules = loaded.forScene(from.scene);
  const { scene } = opening({ ...script, characters: [], steps: [] }, rules, from).state;
  const known = rules.configurables.flatMap(settingsDeclaredBy);
  const found = chooseBy('path', `${owner}.${setting}`, known, STEP_REFUSALS.unknownSetting);
  return { path, written: withPart(found.form, settingsOf(found.owner, scene)[found.name], inner, value) };
}

/** The path with each key spelled as the script already spells it. */
function spelled(holder: unknown, [part, ...rest]: Path): Path {
  if (part === undefined) return [];
  const key = (typeof part === 'string' && isRecord(holder) && match(part, Object.keys(holder))) || part;
  return [key, ...spelled(valueAt(holder, [key]), rest)];
}
