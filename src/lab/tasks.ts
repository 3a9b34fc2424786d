import * as z from 'zod';
import type { Data } from '../engine/data.ts';
import type { Rules } from '../engine/rules.ts';
import { whole } from '../engine/schema/fields.ts';
import { verify } from '../engine/schema/read.ts';
import type { State } from '../engine/state/state.ts';
import type { Language } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import { MOST_RUNS } from '../odds/limits.ts';
import { POPULATIONS, retirementTable, TIES, tableQuestion } from '../rulebooks/retirement/lab/odds.ts';
import { dieForecasts, retiredForecast } from '../rulebooks/retirement/lab/outlook.ts';
import { tableReport } from '../rulebooks/retirement/lab/report.ts';
import { scriptOf } from '../script/script.ts';
import { alone } from './forecasts/alone.ts';
import { campForecast } from './forecasts/camp.ts';
import { fitForecast } from './forecasts/fit.ts';
import { stepForecast } from './forecasts/step.ts';
import { type Progress, reporting } from './progress.ts';
import { answerQuestion } from './report/question.ts';
import type { OddsReport } from './show/report.ts';
import { Wording } from './wording.ts';

/** Something that a page wants to know. It is plain data, so that it can be handed to another thread. */
export interface Task {
  readonly name: string;
  /** As the page sent it. */
  readonly input: unknown;
  readonly state: State;
  readonly language: Language;
}

/** The lab's answer, and the question that it answers. */
export interface LabResult {
  readonly report: OddsReport;
  readonly question: Data;
}

const REFUSALS = {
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
  table: z.object({ tie: z.enum(TIES), population: z.enum(POPULATIONS) }),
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
  if (name === 'retired') return retiredForecast(from, words);
  if (name === 'dice') return dieForecasts(from, words);
  if (name === 'fit') return fitForecast(from, day, first, words);
  throw new Refusal(REFUSALS.unknown, { name });
}

/** A question from the lab. It starts from no campaign, so its script gives the same answer anywhere. */
export function runQuestion(
  { name, input, language }: Task,
  rules: Rules,
  tell: (progress: Progress) => void,
): LabResult {
  const words = new Wording(rules, language);
  if (name === 'table') {
    const assumptions = verify(INPUTS.table, input, 'body');
    const report = tableReport(assumptions, retirementTable(assumptions, rules), words);
    return { report, question: { title: report.title, ...tableQuestion(assumptions) } };
  }
  if (name !== 'question') throw new Refusal(REFUSALS.unknown, { name });
  const { question, simulate } = verify(INPUTS.question, input, 'body');
  const options = { simulate, progress: reporting(simulate, language, tell) };
  return { report: answerQuestion(scriptOf(question), words, options).report, question };
}
