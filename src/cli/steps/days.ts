import type { Campaign } from '../../campaign/campaign.ts';
import type { Peril } from '../../campaign/perils.ts';
import { DAY_KINDS } from '../../engine/state.ts';
import { checkStep, planStep, type Step } from '../../engine/step.ts';
import { Refusal } from '../../language/refusal.ts';
import { askChoice, askYesOrNo, canAsk, cancelled } from '../ask.ts';
import type { Context } from '../context.ts';
import { Narrator } from '../story.ts';
import { QUESTIONS, STEP_REFUSALS } from './messages.ts';

/** The days that a step ends, which is none for any step but `end-day`. */
export function daysOf(step: Step, { rules }: Context): number {
  return step.do === 'end-day' ? Number(checkStep(step, rules).given.days) : 0;
}

/** Asks what kind several days were, unless the step says so, or gives one of the fields that a kind fills in. */
export async function withKindOfDays(step: Step, campaign: Campaign, context: Context): Promise<Step> {
  const { rules, language } = context;
  const days = daysOf(step, context);
  const filled = rules.answers('dayEnd').flatMap(({ answer }) => Object.keys(answer.kinds?.rest ?? {}));
  if (days < 2 || ['kind', ...filled].some((field) => field in step)) return step;

  // A step that cannot be taken is refused before any question.
  planStep(checkStep(step, rules), campaign.state, rules);
  if (!canAsk()) throw new Refusal(STEP_REFUSALS.whichDays, { days, kinds: DAY_KINDS.join(', ') });
  const choices = DAY_KINDS.map((value) => ({ value, label: rules.catalog.word(value, language) }));
  return { ...step, kind: await askChoice(context.say(QUESTIONS.whichDays, { days }), choices) };
}

/** Says whom the days would bring down, and refuses unless the GM goes on. */
export async function confirmPerils(perils: readonly Peril[], context: Context): Promise<void> {
  const narrator = new Narrator(context);
  const warnings = perils.flatMap(({ name, day, dead, clauses }) => [
    context.say(QUESTIONS.peril, { name, day, dead }),
    ...narrator.tell(clauses.map((each) => ({ ...each, name: undefined }))).map((line) => `  ${line}`),
  ]);
  context.warn([...warnings, ...narrator.footnote()]);
  if (!canAsk()) throw new Refusal(STEP_REFUSALS.perilous);
  const goOn = await askYesOrNo(
    context.say(QUESTIONS.goOn),
    context.say(QUESTIONS.yes),
    context.say(QUESTIONS.no),
  );
  if (!goOn) throw cancelled();
}
