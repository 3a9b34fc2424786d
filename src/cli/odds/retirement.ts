import * as z from 'zod';
import { die, whole } from '../../engine/schema/fields.ts';
import { read } from '../../engine/schema/read.ts';
import { Wording } from '../../lab/wording.ts';
import { Refusal } from '../../language/refusal.ts';
import { changedSettings } from '../../odds/settings.ts';
import { POPULATIONS, retirementOdds, retirementTable, TIES } from '../../rulebooks/retirement/lab/odds.ts';
import { retirementReport, tableReport } from '../../rulebooks/retirement/lab/report.ts';
import { DICE_CHAIN, MOST_LUCK, MOST_TRAUMA } from '../../rulebooks/retirement/sheet.ts';
import type { Context } from '../context.ts';
import { blame } from '../files.ts';
import { checkFiles, deliver, type OutputFiles, wantsReport } from './deliver.ts';
import { startingState } from './saved.ts';

type Typed<Option extends string> = OutputFiles & { readonly [Name in Option]?: string };

/** An option's value. A refusal names the option, if its own words do not. */
function option<Schema extends z.ZodType>(schema: Schema, typed: unknown, flag: string): z.output<Schema> {
  try {
    return read(schema, typed, flag);
  } catch (error) {
    if (error instanceof Refusal && !error.message.includes(flag)) blame(error, flag);
    throw error;
  }
}

/** `scarbook odds retirement` */
export async function oddsOfRetirement(
  typed: Typed<'luck' | 'trauma' | 'die' | 'tie'> & { readonly campaign: boolean },
  context: Context,
): Promise<void> {
  const { rules, language } = context;
  const retiree = {
    luck: option(whole(0, MOST_LUCK), typed.luck, '--luck'),
    trauma: option(whole(0, MOST_TRAUMA), typed.trauma, '--trauma'),
    die: option(die(DICE_CHAIN), typed.die, '--die'),
  };
  const tie = option(z.enum(TIES).optional(), typed.tie, '--tie');
  checkFiles(typed);
  const { scene } = await startingState(context, typed.campaign);
  const given = { retirement: { ...scene.settings.retirement, ...(tie && { tie }) } };
  const changed = changedSettings(rules.rulebooks, { settings: given });
  const settings = changed.retirement ?? {};

  const odds = retirementOdds({ ...settings, ...retiree }, rules);
  const report = wantsReport(typed, context)
    ? retirementReport(retiree, settings, odds, new Wording(rules, language))
    : undefined;
  await deliver(scene.settings.retirement ? { ...odds, settings: changed } : odds, report, typed, context);
}

/** `scarbook table retirement`. It is the article's rule, so no campaign's settings apply. */
export async function tableOfRetirement(typed: Typed<'tie' | 'population'>, context: Context): Promise<void> {
  const { rules, language } = context;
  const assumptions = {
    tie: option(z.enum(TIES).default('fails'), typed.tie, '--tie'),
    population: option(z.enum(POPULATIONS).default('published'), typed.population, '--population'),
  };
  checkFiles(typed);

  const rows = retirementTable(assumptions, rules);
  const report = wantsReport(typed, context)
    ? tableReport(assumptions, rows, new Wording(rules, language))
    : undefined;
  await deliver({ rows }, report, typed, context);
}
