/** The tasks of the lab's threads. They are loaded apart, since a forecast at the table needs no report. */

import * as z from 'zod';
import type { Rules } from '../engine/rules.ts';
import { whole } from '../engine/schema/fields.ts';
import { read, verify } from '../engine/schema/read.ts';
import { Refusal } from '../language/refusal.ts';
import { type Comparison, compare } from '../odds/index.ts';
import { MOST_RUNS } from '../odds/limits.ts';
import { scriptOf } from '../script/script.ts';
import { type Deadliness, deadliness } from './deadly/deadly.ts';
import { solveReport } from './declared.ts';
import { withEstimates } from './estimates.ts';
import { reporting } from './progress.ts';
import { NOTES } from './report/messages.ts';
import { reportOf } from './report/question.ts';
import { type Interim, type LabResult, REFUSALS, type Task } from './tasks.ts';
import { Wording } from './wording.ts';

const data = z.record(z.string(), z.unknown());
const INPUTS = {
  question: z.object({ question: data, simulate: whole(1, MOST_RUNS).optional() }),
  table: z.object({ rulebook: z.string(), given: data.default({}) }),
};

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
