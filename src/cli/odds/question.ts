import * as z from 'zod';
import type { OddsReport } from '../../engine/rulebook/parts/report.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { reporting } from '../../lab/progress.ts';
import { type AskOptions, type Comparison, compare } from '../../odds/index.ts';
import { MOST_RUNS } from '../../odds/limits.ts';
import { UnmetExpectation } from '../../odds/question/opening.ts';
import type { Script } from '../../script/script.ts';
import type { Context } from '../context.ts';
import { placeIn } from '../files.ts';
import { deliver, type OutputFiles, validateFiles, wantsReport } from './deliver.ts';
import { startingState } from './saved.ts';

const UNMET = 1;
const CLEAR_LINE = '\r\x1b[K';

/** `scarbook odds FILE` */
export async function oddsOfQuestion(
  path: string,
  typed: OutputFiles & { readonly simulate?: string },
  context: Context,
): Promise<void> {
  const simulate = read(z.optional(whole(1, MOST_RUNS)), typed.simulate, '--simulate');
  validateFiles(typed);
  const from = await startingState(context);
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text));
  const progress = process.stderr.isTTY
    ? reporting(simulate, context.language, ({ text }) => show(`${text}…`))
    : undefined;
  const options = { from, simulate, faces: context.faces(), progress };

  try {
    const { comparison, report } = await context.withScript(path, (script) =>
      answer(script, options, wantsReport(typed, context), context).finally(() => show('')),
    );
    const { values: _, ...only } = comparison.variants[0] ?? {};
    await deliver(comparison.vary.length > 0 ? comparison : only, report, typed, context);
  } catch (error) {
    if (!(error instanceof UnmetExpectation)) throw error;
    context.warn(placeIn(path, error.place) + error.say(context.language));
    process.exitCode = UNMET;
  }
}

async function answer(
  script: Script,
  options: AskOptions,
  reported: boolean,
  { rules, language }: Context,
): Promise<{ comparison: Comparison; report?: OddsReport }> {
  if (!reported) return { comparison: compare(script, rules, options) };
  const [{ answerQuestion }, { Wording }] = await Promise.all([
    import('../../lab/report/question.ts'),
    import('../../lab/wording.ts'),
  ]);
  return answerQuestion(script, new Wording(rules, language), options);
}
