import { planStep, type Step, validateStep } from '../../engine/plan/step.ts';
import type { State } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import { askChoice, canAsk, requireYes } from '../ask.ts';
import type { CliContext } from '../context.ts';
import { ExplanationWriter } from '../story.ts';
import { DAYS } from './messages.ts';

/** Asks what kind several days were, unless the step says so, or gives one of the fields that a kind fills in. */
export async function withKindOfDays(step: Step, state: State, context: CliContext): Promise<Step> {
  const rules = context.rules.forCampaign(state);
  const valid = validateStep(step, rules, state);
  const days = Number(valid.given.days);
  const kinds = rules.dayKinds;
  const filled = rules.played.flatMap(({ moments }) =>
    Object.values(moments?.dayEnd?.kinds ?? {}).flatMap((fields) => Object.keys(fields)),
  );
  if (days < 2 || kinds.length === 0 || ['kind', ...filled].some((field) => field in step)) return step;

  // A step that cannot be taken is refused before any question.
  planStep(valid, state, rules);
  if (!canAsk()) throw new Refusal(DAYS.unsaid, { days, kinds: kinds.join(', '), kind: kinds.at(-1) ?? '' });
  const choices = kinds.map((value) => ({ value, label: context.word(value) }));
  return { ...step, kind: await askChoice(context.say(DAYS.which, { days }), choices) };
}

/** Says what may go wrong in the days, and refuses unless the GM goes on. Returns whether they were asked. */
export async function confirmDays(step: Step, state: State, context: CliContext): Promise<boolean> {
  const { rules, language } = context;
  const valid = validateStep(step, rules, state);
  const several = Number(valid.given.days) > 1;
  if (!several && rules.missing(state).length === 0) return false;
  const [{ risksOf }, { missedDays, riskText }, { Wording }] = await Promise.all([
    import('../../lab/forecasts/risks.ts'),
    import('../../lab/forecasts/warnings.ts'),
    import('../../lab/wording.ts'),
  ]);
  planStep(valid, state, rules);
  const [words, writer] = [new Wording(rules, language), new ExplanationWriter(context)];
  const missed = missedDays(state, words);
  const risks = (several ? risksOf([valid], state, rules) : []).flatMap((risk) => [
    riskText(risk, words, true) + (risk.clauses.length > 0 ? ':' : '.'),
    ...writer.tell(risk.clauses.map((each) => ({ ...each, name: undefined }))).map((line) => `  ${line}`),
  ]);
  if (missed.length + risks.length === 0) return false;

  context.warn([...missed, ...risks, ...writer.footnote()]);
  if (!canAsk()) throw new Refusal(missed.length > 0 ? DAYS.unloaded : DAYS.perilous);
  await requireYes(DAYS, language);
  return true;
}
