import { existsSync } from 'node:fs';
import * as z from 'zod';
import type { Rulebook } from '../../engine/rulebook/definition.ts';
import type { ReportKind } from '../../engine/rulebook/parts/lab.ts';
import type { OddsReport } from '../../engine/rulebook/parts/report.ts';
import { whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { savedName } from '../../engine/state/questions.ts';
import { EMPTY_STATE, type State } from '../../engine/state/state.ts';
import { solveReport } from '../../lab/declared.ts';
import { reporting } from '../../lab/progress.ts';
import { isRounds } from '../../lab/report/measures.ts';
import { reportOf } from '../../lab/report/question.ts';
import { withShortTails } from '../../lab/show/tails.ts';
import { Wording } from '../../lab/wording.ts';
import { Refusal } from '../../language/refusal.ts';
import { compare } from '../../odds/index.ts';
import { MOST_RUNS } from '../../odds/limits.ts';
import { UnmetExpectation } from '../../odds/question/opening.ts';
import type { CliContext } from '../context.ts';
import { blame, placeIn } from '../files.ts';
import { isNested, shaped } from '../steps/values.ts';
import { deliver, type OutputFiles, validateFiles } from './deliver.ts';
import { REFUSALS } from './messages.ts';
import type { ReportOption } from './options.ts';

const UNMET = 1;
/** Such dice leave a hundred values with next to no chance, which a terminal gets as one row. */
const EXPLODING = /d[\d%]+ ?!/i;
const CLEAR_LINE = '\r\x1b[K';

/** `scarbook odds FILE`, or the name of a question that `--campaign` holds. */
export async function answerQuestion(
  path: string,
  typed: OutputFiles & { readonly simulate?: string },
  context: CliContext,
): Promise<void> {
  const runs = read(z.optional(whole(1, MOST_RUNS)), typed.simulate, '--simulate');
  validateFiles(typed);
  const state = await startingState(context);
  const name = existsSync(path) ? undefined : savedName(path, state.scene.questions);
  const saved = name === undefined ? undefined : state.scene.questions?.[name];
  // As in the lab, a saved question has its own characters, and takes only the campaign's rulebooks and settings.
  const { sources, settings, versions, builtIn } = state.scene;
  const from = saved
    ? { ...EMPTY_STATE, scene: { ...EMPTY_STATE.scene, sources, settings, versions, builtIn } }
    : state;
  const simulate = runs ?? saved?.simulate;
  await context.borrowRulebooks();
  const { rules, language } = context;
  const show = (text: string): void => void (process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text));
  const progress = process.stderr.isTTY
    ? reporting(simulate, language, ({ text }) => show(`${text}…`))
    : undefined;
  const options = { from, simulate, faces: context.faces(), progress };

  try {
    const [script, comparison] = await context
      .withScript(path, (script) => [script, compare(script, rules, options)] as const, saved?.text)
      .finally(() => show(''));
    const { values: _, ...only } = comparison.variants[0] ?? {};
    const report = (): OddsReport => reportOf(script, comparison, new Wording(rules, language), from);
    const asksRounds = comparison.variants[0]?.answers.some(isRounds);
    const shorten = asksRounds || EXPLODING.test(JSON.stringify(script)) ? withShortTails : undefined;
    await deliver(comparison.vary.length > 0 ? comparison : only, report, typed, context, shorten);
  } catch (error) {
    if (!(error instanceof UnmetExpectation)) throw error;
    context.warn(placeIn(path, error.place) + error.say(language));
    process.exitCode = UNMET;
  }
}

/** `scarbook odds NAME` and `scarbook table NAME`. A table stands alone, so no campaign's settings apply to it. */
export async function answerReport(
  book: Rulebook,
  kind: ReportKind,
  options: readonly ReportOption[],
  typed: OutputFiles & { readonly campaign?: boolean },
  context: CliContext,
): Promise<void> {
  const given: Record<string, unknown> = {};
  for (const option of options) given[option.field] = await readOption(option);
  validateFiles(typed);
  const state = kind === 'odds' ? await startingState(context, typed.campaign) : undefined;
  const words = new Wording(context.rules, context.language);
  const { json, report } = solveReport(book, kind, given, words, state?.scene.settings[book.name]);
  await deliver(json, report, typed, context);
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

/** What the odds start from: the campaign that `--campaign` names, else with `orDefault` the default one. */
async function startingState(context: CliContext, orDefault = false): Promise<State> {
  const named = context.options.campaign !== undefined;
  if (!named && !(orDefault && existsSync(context.campaignPath))) return EMPTY_STATE;
  return context.withCampaign(({ state }, file) => {
    if (named && file.head().seq === 0) throw new Refusal(REFUSALS.noCampaign, { file: file.path });
    return state;
  });
}
