import { type Data, mapValues, same } from '../../engine/data.ts';
import type { Figure, OddsReport } from '../../engine/rulebook/parts/report.ts';
import type { State } from '../../engine/state/state.ts';
import type { Comparison } from '../../odds/index.ts';
import { LONGEST_RUN } from '../../odds/limits.ts';
import type { Odds, Skipped } from '../../odds/odds.ts';
import type { Script } from '../../script/script.ts';
import { brief } from '../show/numbers.ts';
import type { Wording } from '../wording.ts';
import { aimLead, leadOf } from './lead.ts';
import { HEADS, NOTES } from './messages.ts';
import { settingsNote } from './settings.ts';
import { singleFigures } from './single.ts';
import { variedFigures } from './varied.ts';
import { QuestionWording } from './wording.ts';

const LEAST_SHOWN = 0.01;

/** A question's answer, as people see it. `from` is the campaign that it started from. */
export function reportOf(script: Script, comparison: Comparison, wording: Wording, from?: State): OddsReport {
  const { vary, variants } = comparison;
  const words = new QuestionWording(script, comparison, wording, from);
  const first = variants[0] as Odds;
  const { runs, confidence = 0 } = first.simulated ?? {};
  const standIns = new Set(variants.flatMap((odds) => odds.standIns ?? []));
  const rulebooks = [...standIns]
    .map((name) => words.say(words.rules.catalog.find(`${name}.title`) ?? name))
    .join(', ');
  const notes = [
    variants.some(({ endless }) => endless > 0) && words.say(NOTES.endless),
    variants.some(({ unfinished }) => unfinished) && words.say(NOTES.unfinished, { rounds: LONGEST_RUN }),
    variants.some(({ cutOff }) => cutOff > 0) && words.endings.length > 0 && words.say(NOTES.cutOff),
    ...unusedNotes(comparison, words),
    ...skipNotes(comparison, words),
    settingsNote(sharedSettings(variants), words, variants.length > 1),
    rulebooks && words.say(NOTES.standIns, { rulebooks }),
  ];
  return {
    language: words.language,
    title: script.title ?? words.say(HEADS.untitled),
    lead: [
      ...(comparison.aim ? aimLead(comparison, comparison.aim, words) : [leadOf(comparison, words)]),
      ...(runs ? [words.say(NOTES.simulated, { runs, confidence: Math.round(confidence * 100) })] : []),
    ],
    figures:
      vary.length === 0 ? singleFigures(first, words) : variedFigures(comparison, words).filter(hasFigures),
    notes: notes.filter((note): note is string => Boolean(note)),
  };
}

/** Those that are varied have the tables to themselves. */
function sharedSettings([first, ...others]: readonly Odds[]): Record<string, Data> {
  return mapValues(first?.settings ?? {}, (settings, owner) =>
    Object.fromEntries(
      Object.entries(settings).filter(([name, value]) =>
        others.every((other) => same(other.settings?.[owner]?.[name], value)),
      ),
    ),
  );
}

/** A table may be left with nothing to tell, as those of values and rounds are where no run ends. */
function hasFigures({ rows }: Figure): boolean {
  return rows.some((row) => row.slice(1).some(({ value }) => value !== null));
}

function unusedNotes({ variants }: Comparison, words: Wording): string[] {
  const fighters = [...new Set(variants.flatMap(({ unused }) => unused?.fighters ?? []))];
  const entries = [...new Set(variants.flatMap(({ unused }) => unused?.entries ?? []))];
  return [
    ...(fighters.length > 0 ? [words.say(NOTES.noEntry, { names: words.names(fighters) })] : []),
    ...entries.map((entry) => words.say(NOTES.forestalled, { entry })),
  ];
}

/** A note for each skipped step, from the variant that skips it most. */
function skipNotes({ variants }: Comparison, words: Wording): string[] {
  const worst = new Map<string, Skipped>();
  for (const skip of variants.flatMap(({ skipped }) => skipped)) {
    const key = `${skip.in} ${skip.step}`;
    if (skip.times > (worst.get(key)?.times ?? 0)) worst.set(key, skip);
  }
  return [...worst.values()].map(({ in: part, step, do: name, times, reason }) => {
    const count = `${times < LEAST_SHOWN ? '<' : ''}${brief(Math.max(times, LEAST_SHOWN), words.language)}`;
    const often = part === 'steps' ? words.chance(times).text : count;
    const varied = variants.length > 1;
    return words.say(NOTES.skipped, { part, step, name: words.step(name), often, varied, reason });
  });
}
