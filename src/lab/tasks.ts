import * as z from 'zod';
import type { Data } from '../engine/data.ts';
import type { OddsReport } from '../engine/rulebook/parts/report.ts';
import type { Rules } from '../engine/rules.ts';
import { verify } from '../engine/schema/read.ts';
import type { State } from '../engine/state/state.ts';
import type { Language } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Aimed } from '../odds/odds.ts';
import type { Axis } from '../odds/question/vary.ts';
import { declaredForecasts } from './declared.ts';
import { alone } from './forecasts/alone.ts';
import { campForecast } from './forecasts/camp.ts';
import { fitForecast } from './forecasts/fit.ts';
import { stepForecast } from './forecasts/step.ts';
import type { Progress } from './progress.ts';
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
