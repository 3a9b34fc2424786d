import { planStep, type Step, validateStep } from '../../engine/plan/step.ts';
import type { State } from '../../engine/state/state.ts';
import { Refusal } from '../../language/refusal.ts';
import { askChoice, askYesOrNo, canAsk, cancelled } from '../ask.ts';
import type { Context } from '../context.ts';
import { ExplanationWriter } from '../story.ts';
import { QUESTIONS, STEP_REFUSALS } from './messages.ts';

const UNLOADED = {
  en: 'No day has passed. Load the rulebook with --rulebook, or add --yes to go on without it.',
  it: 'Non è passato alcun giorno. Carica il regolamento con --rulebook, o aggiungi --yes per farne a meno.',
};

/** The days that a step ends, which is none for any step but `end-day`. */
function daysOf(step: Step, state: State, { rules }: Context): number {
  return step.do === 'end-day' ? Number(validateStep(step, rules, state).given.days) : 0;
}

/** Asks what kind several days were, unless the step says so, or gives one of the fields that a kind fills in. */
export async function withKindOfDays(step: Step, state: State, context: Context): Promise<Step> {
  const days = daysOf(step, state, context);
  const rules = context.rules.forCampaign(state);
  const kinds = rules.dayKinds;
  const filled = rules.played.flatMap(({ moments }) =>
    Object.values(moments?.dayEnd?.kinds ?? {}).flatMap((fields) => Object.keys(fields)),
  );
  if (days < 2 || kinds.length === 0 || ['kind', ...filled].some((field) => field in step)) return step;

  // A step that cannot be taken is refused before any question.
  planStep(validateStep(step, rules, state), state, rules);
  if (!canAsk()) throw new Refusal(STEP_REFUSALS.whichDays, { days, kinds: kinds.join(', ') });
  const choices = kinds.map((value) => ({ value, label: rules.catalog.word(value, context.language) }));
  return { ...step, kind: await askChoice(context.say(QUESTIONS.whichDays, { days }), choices) };
}

/** Says what may go wrong in the days, and refuses unless the GM goes on. Returns whether they were asked. */
export async function confirmDays(step: Step, state: State, context: Context): Promise<boolean> {
  const { rules, language } = context;
  const several = daysOf(step, state, context) > 1;
  if (step.do !== 'end-day' || (!several && rules.missing(state).length === 0)) return false;
  const [{ risksOf }, { missedDays, riskText }, { Wording }] = await Promise.all([
    import('../../lab/forecasts/risks.ts'),
    import('../../lab/forecasts/warnings.ts'),
    import('../../lab/wording.ts'),
  ]);
  const checked = validateStep(step, rules, state);
  planStep(checked, state, rules);
  const [words, writer] = [new Wording(rules, language), new ExplanationWriter(context)];
  const missed = missedDays(state, words);
  const risks = (several ? risksOf([checked], state, rules) : []).flatMap((risk) => [
    riskText(risk, words, true) + (risk.clauses.length > 0 ? ':' : '.'),
    ...writer.tell(risk.clauses.map((each) => ({ ...each, name: undefined }))).map((line) => `  ${line}`),
  ]);
  if (missed.length + risks.length === 0) return false;

  context.warn([...missed, ...risks, ...writer.footnote()]);
  if (!canAsk()) throw new Refusal(missed.length > 0 ? UNLOADED : STEP_REFUSALS.perilous);
  const goOn = await askYesOrNo(
    context.say(QUESTIONS.goOn),
    context.say(QUESTIONS.yes),
    context.say(QUESTIONS.no),
  );
  if (!goOn) throw cancelled();
  return true;
}
