import { kindOf, type StepKind } from '../../engine/plan/step.ts';
import type { MomentName } from '../../engine/rulebook/definition.ts';
import { STEP_OF_MOMENT } from '../../engine/rulebook/validate.ts';
import type { Rules } from '../../engine/rules.ts';
import type { State } from '../../engine/state/state.ts';
import { bare, match } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { parametersOf } from './syntax.ts';
import { commaList } from './values.ts';

/** Whether `args` name a step that two rulebooks have, to which two add the same field, or with an option that two share. */
export function dependsOnCampaign(args: readonly string[], rules: Rules): boolean {
  const typed = new Set(args.map(bare));
  const sharesFields = Object.entries(STEP_OF_MOMENT).some(([moment, step]) => {
    const fields = rules
      .handlers(moment as MomentName)
      .flatMap(({ handler }) => Object.keys(handler.fields ?? {}));
    return typed.has(bare(step)) && new Set(fields).size < fields.length;
  });
  const sharesOptions = [...rules.steps.values()].some(
    (kind) => typed.has(bare(kind.name)) && parametersOf(kind, rules).some(({ sharedFlag }) => sharedFlag),
  );
  return (
    sharesFields ||
    sharesOptions ||
    rules.stepNames.some((name) => typed.has(bare(name)) && rules.stepsNamed(name).length > 1)
  );
}

/** The step that a shared name means, or why it cannot be told. Its options are not known yet, so `who` is found by the names. */
export function stepMeant(
  name: string,
  args: readonly string[],
  rules: Rules,
  state: State,
): StepKind | Refusal {
  const names = state.characters.map((each) => each.name);
  const words = args.slice(args.findIndex((arg) => bare(arg) === bare(name)) + 1);
  const lists = words.map((word) => commaList(word, names));
  const misspelled = words[0]?.startsWith('-') ? undefined : lists[0];
  const who = lists.find((list) => list.some((each) => match(each, names))) ?? misspelled;
  try {
    return kindOf({ do: name, who }, rules, state);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Refusal(error.reason.message, error.reason.values);
  }
}
