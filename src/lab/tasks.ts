import * as z from 'zod';
import type { Data } from '../engine/data.ts';
import type { OddsReport } from '../engine/rulebook/parts/report.ts';
import type { Rules } from '../engine/rules.ts';
import { whole } from '../engine/schema/fields.ts';
import { read, verify } from '../engine/schema/read.ts';
import type { State } from '../engine/state/state.ts';
import type { Language } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { type Comparison, compare } from '../odds/index.ts';
import { MOST_RUNS } from '../odds/limits.ts';
import type { Aimed } from '../odds/odds.ts';
import type { Axis } from '../odds/question/vary.ts';
import { scriptOf } from '../script/script.ts';
import { type Deadliness, deadliness } from './deadly/deadly.ts';
import { declaredForecasts, solveReport } from './declared.ts';
import { withEstimates } from './estimates.ts';
import { alone } from './forecasts/alone.ts';
import { campForecast } from './forecasts/camp.ts';
import { fitForecast } from './forecasts/fit.ts';
import { stepForecast } from './forecasts/step.ts';
import { type Progress, reporting } from './progress.ts';
import { NOTES } from './report/messages.ts';
import { reportOf } from './report/question.ts';
import { Wording } from './wording.ts';

/** Something that a page wants to know. It is plain data, so that it can be handed to another thread. */
export interface Task {
  readonly name: string;
  /** As the page sent it. */
  readonly input: unknown;
  readonly state: State;
  readonly language: Language;
}

/** The lab's answer. A rulebook's table may come with the question that it answers. */
export interface LabResult {
  readonly report: OddsReport;
  readonly question?: Data;
  /** For a question: what it varies, with every value written out, and how near each variant comes to its `aim`. */
  readonly vary?: readonly Axis[];
  readonly aim?: Aimed;
}

/** What a long task tells before it ends: how far it has got, or a rougher answer. */
export type Interim<T = unknown> = { readonly progress: Progress } | { readonly estimate: T };

export const REFUSALS = {
  unknown: { en: 'The odds have no task “{name}”.', it: 'Le probabilità non prevedono “{name}”.' },
  nobody: {
    en: 'That character is no longer in the campaign.',
    it: 'Quel personaggio non è più nella campagna.',
  },
};

const data = z.record(z.string(), z.unknown());
const INPUTS = {
  steps: z.object({ steps: z.array(z.unknown()).max(1000) }),
  character: z.object({ who: z.int(), day: data.default({}), first: data.optional() }),
  question: z.object({ question: data, simulate: whole(1, MOST_RUNS).optional() }),
  table: z.object({ rulebook: z.string(), given: data.default({}) }),
  declared: z.object({ rulebook: z.string(), place: z.string() }),
};

/** A glance at the table, which is over in a moment. */
export function runForecast({ name, input, state, language }: Task, rules: Rules): unknown {
  const words = new Wording(rules, language);
  if (name === 'steps') return stepForecast(verify(INPUTS.steps, input, 'body').steps, state, words);
  if (name === 'camp') return campForecast(verify(INPUTS.steps, input, 'body').steps, state, words);

  const { who, day, first } = verify(INPUTS.character, input, 'body');
  const character = state.characters.find(({ id }) => id === who);
  if (!character) throw new Refusal(REFUSALS.nobody);
  const from = alone(character, state.scene, rules);
  if (name === 'fit') return fitForecast(from, day, first, words);
  if (name !== 'declared') throw new Refusal(REFUSALS.unknown, { name });
  const { rulebook, place } = verify(INPUTS.declared, input, 'body');
  const book = rules.rulebook(rulebook);
  if (!book || !Object.hasOwn(book.forecasts ?? {}, place))
    throw new Refusal(REFUSALS.unknown, { name: place });
  return declaredForecasts(book, place, from, words);
}

/** The live battle, or a question from the lab. That starts from no campaign, so its script gives the same answer anywhere. */
export function runQuestion(
  { name, input, state, language }: Task,
  rules: Rules,
  tell: (interim: Interim) => void,
): LabResult | Deadliness {
  const words = new Wording(rules, language);
  if (name === 'deadly') return deadliness(state, words, (estimate) => tell({ estimate }));
  if (name === 'table') {
    const { rulebook, given } = verify(INPUTS.table, input, 'body');
    const book = rules.rulebook(rulebook);
    if (!book?.reports?.table) throw new Refusal(REFUSALS.unknown, { name: rulebook });
    const fields = read(z.object(book.reports.table.fields), given, 'given');
    const solved = solveReport(book, 'table', fields, words);
    const [report, question] = [solved.report(), solved.question()];
    return { report, question: question && { title: report.title, ...question } };
  }
  if (name !== 'question') throw new Refusal(REFUSALS.unknown, { name });
  const { question, simulate } = verify(INPUTS.question, input, 'body');
  const script = scriptOf(question);
  const resultOf = (comparison: Comparison): LabResult => ({
    report: reportOf(script, comparison, words),
    vary: comparison.vary,
    aim: comparison.aim,
  });
  const comparison = withEstimates(
    (options) => compare(script, rules, options),
    simulate,
    (estimate) => tell({ estimate: resultOf(estimate) }),
    (runs) => reporting(runs, language, (progress) => tell({ progress })),
  );
  const result = resultOf(comparison);
  if (simulate || !comparison.variants[0]?.simulated) return result;
  return {
    ...result,
    report: { ...result.report, lead: result.report.lead.toSpliced(-1, 0, words.say(NOTES.tooLarge)) },
  };
}
