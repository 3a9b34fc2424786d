import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { ReportKind } from '../../engine/rulebook/parts/lab.ts';
import { read } from '../../engine/schema/read.ts';
import { solveReport } from '../../lab/declared.ts';
import { Wording } from '../../lab/wording.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Context } from '../context.ts';
import { blame } from '../files.ts';
import { isNested, shaped } from '../steps/values.ts';
import { deliver, type OutputFiles, validateFiles, wantsReport } from './deliver.ts';
import type { ReportOption } from './options.ts';
import { startingState } from './saved.ts';

/** `scarbook odds NAME` and `scarbook table NAME`. A table stands alone, so no campaign's settings apply to it. */
export async function printReport(
  book: Rulebook,
  kind: ReportKind,
  options: readonly ReportOption[],
  typed: OutputFiles & { readonly campaign?: boolean },
  context: Context,
): Promise<void> {
  const given: Record<string, unknown> = {};
  for (const option of options) given[option.field] = await readOption(option);
  validateFiles(typed);
  const state = kind === 'odds' ? await startingState(context, typed.campaign) : undefined;
  const words = new Wording(context.rules, context.language);
  const { json, report } = solveReport(book, kind, given, words, state?.scene.settings[book.name]);
  await deliver(json, wantsReport(typed, context) ? report() : undefined, typed, context);
}

/** A refusal names the option, if its own words do not. */
async function readOption({ flag, form, schema, texts }: ReportOption): Promise<unknown> {
  const kept = form.type === 'list' || isNested(form) ? texts : texts.slice(-1);
  try {
    return read(schema, kept.length > 0 ? await shaped(form, kept, `--${flag}`) : undefined, `--${flag}`);
  } catch (error) {
    if (error instanceof Refusal && !error.message.includes(`--${flag}`)) blame(error, `--${flag}`);
    throw error;
  }
}
