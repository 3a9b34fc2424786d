import * as z from 'zod';
import { type Data, isRecord } from '../../engine/data.ts';
import { kindsOf, partOf, type ValidStep, validateStep } from '../../engine/plan/step.ts';
import type { Rules } from '../../engine/rules.ts';
import { formOf } from '../../engine/schema/form.ts';
import { loosen } from '../../engine/schema/loosen.ts';
import { FAULTS } from '../../engine/schema/messages.ts';
import { findMember } from '../../engine/state/cast.ts';
import type { State } from '../../engine/state/state.ts';
import { choose, match, nearest, quotable, unknownAmong } from '../../language/loose.ts';
import { mapWithin, Refusal, within } from '../../language/refusal.ts';
import { withoutExpect } from '../../script/run.ts';
import { REFUSALS } from '../messages.ts';

const STEP_PARTS = ['do', 'who', 'dice', 'answers', 'expect'];

/**
 * Parts a step from the words that a question writes beside it, such as `chance`. A field of the step's own wins over
 * a word. Where both are wanted, the step goes under `step`, and the words stay outside.
 */
export function splitWords(
  written: unknown,
  words: readonly string[],
  rules: Rules,
): { beside: Data; step: unknown } {
  if (!isRecord(written)) return { beside: {}, step: written };
  const inner = partOf(written, 'do') === undefined && partOf(written, 'step');
  const [beside, step]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
  const conditions: unknown[] = [];
  const sort = (typed: string, value: unknown, word: string | undefined): void => {
    // Conditions may stand inside the step and outside it, and all must hold.
    if (match(typed, ['if'])) conditions.push(value ?? []);
    else if (word) beside[word] = value;
    else step[typed] = value;
  };
  for (const [typed, value] of Object.entries(written)) {
    const word = isRecord(inner)
      ? within([typed], () => choose(typed, [...words, 'if', 'step'], FAULTS.unknownField))
      : match(typed, words);
    if (word === 'step')
      for (const [field, own] of Object.entries(inner as Data)) sort(field, own, undefined);
    else sort(typed, value, word && (inner || !hasField(written, word, rules)) ? word : undefined);
  }
  if (!inner) requireNoMisspelt(step, words, rules);
  if (conditions.length > 0) (words.includes('if') ? beside : step).if = conditions.flat();
  return { beside, step };
}

/** The step would refuse such a word too, but could not suggest the question's. */
function requireNoMisspelt(step: Data, words: readonly string[], rules: Rules): void {
  for (const typed of Object.keys(step)) {
    const near = match(typed, STEP_PARTS) ? undefined : nearest(typed, words);
    if (near && !kindsOf(step, rules).some(({ fields }) => match(typed, Object.keys(fields))))
      throw unknownAmong(typed, words, FAULTS.unknownField, near).under([typed]);
  }
}

function hasField(step: Data, field: string, rules: Rules): boolean {
  return kindsOf(step, rules).some(({ fields }) => Object.hasOwn(fields, field));
}

/** `0.25` or `25%`. Without one, a step is certain. */
export function readChance(written: unknown = 1): number {
  const [, percent] = /^(.*)%\s*$/.exec(String(written)) ?? [];
  const number = loosen(formOf(z.number()), percent ?? written);
  const chance = typeof number === 'number' ? number / (percent === undefined ? 1 : 100) : Number.NaN;
  if (chance >= 0 && chance <= 1) return chance;
  throw new Refusal(REFUSALS.notAChance, { typed: quotable(JSON.stringify(written).replaceAll('"', '')) }, [
    'chance',
  ]);
}

/** A step that the odds can follow down a branch. */
export function readStep(written: unknown, rules: Rules, state: State): ValidStep {
  const { step: bare, expected } = withoutExpect(written);
  if (expected !== undefined) throw new Refusal(REFUSALS.afterChance, { what: 'expect' }, ['expect']);
  const step = validateStep(bare, rules, state);
  if (step.kind.bookkeeping) throw new Refusal(REFUSALS.afterChance, { what: step.kind.name });
  const [listed] = Object.entries(step.answers).find(([, answers]) => answers.length > 1) ?? [];
  if (listed) throw new Refusal(REFUSALS.oneAnswer, {}, ['answers', listed]);
  mapWithin(['who'], step.who, (name) => findMember(name, state.characters));
  return step;
}
