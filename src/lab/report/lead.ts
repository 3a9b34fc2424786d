/** The sentence that answers a question: about its `aim`, or else its first `ask`. */

import { capitalised } from '../../language/message.ts';
import type { Comparison, Variant } from '../../odds/index.ts';
import type { Aimed, Answer, Odds } from '../../odds/odds.ts';
import { brief, cellText } from '../show/numbers.ts';
import { aimMeasure, aimText, headline } from './asks.ts';
import { countClause } from './clauses.ts';
import { answersOf, chanceOf, isCutShort, isFlag, isRounds, meanOf } from './measures.ts';
import { LEADS } from './messages.ts';
import type { QuestionWording } from './wording.ts';

const MOST_NAMED = 4;

export function leadOf(comparison: Comparison, words: QuestionWording): string {
  const { vary, variants } = comparison;
  const [answer] = answersOf(variants);
  if (!answer?.values.length)
    return words.say(variants.some(({ unfinished }) => unfinished) ? LEADS.unfinished : LEADS.endless);
  return vary.length > 0
    ? rangeLead(comparison, answer, words)
    : singleLead(variants[0] as Odds, answer, words);
}

function singleLead(odds: Odds, answer: Answer, words: QuestionWording): string {
  const mean = brief(odds.rounds.mean ?? 0, words.language, 1);
  const cut = isCutShort(odds);
  if (isRounds(answer)) return words.say(LEADS.rounds, { mean, cut, found: 'none' });
  const found = finding(odds, answer, words);
  if (odds.endings.length === 0 || odds.endless > 0) return capitalised(`${found}.`);
  if (words.aboutLength) return words.say(LEADS.rounds, { mean, cut, found });
  return capitalised(cut ? `${found}.` : words.say(LEADS.after, { found, mean }));
}

/** What the first `ask` comes to: its mean, the chance of a yes, or its likeliest value. */
function finding(odds: Odds, answer: Answer, words: QuestionWording): string {
  const { who, asked, mean, values } = answer;
  if (mean !== undefined && values.length > 1) {
    const { text } = meanOf(odds, 0, words);
    return asked
      ? words.say(LEADS.count, { clause: countClause(asked, text, words) })
      : words.say(LEADS.mean, { who, field: words.head(answer), mean: text });
  }
  const likeliest = values.reduce((best, each) => (each.chance > best.chance ? each : best));
  const is = isFlag(answer) || likeliest.value;
  const clause = words.clause(answer, { is });
  const chance = chanceOf(odds, 0, is, words);
  return isFlag(answer) || likeliest.chance > 0.5
    ? words.say(LEADS.chance, { clause, chance: cellText(chance) })
    : words.say(LEADS.likeliest, { clause, chance: chance.text });
}

function rangeLead(comparison: Comparison, answer: Answer, words: QuestionWording): string {
  const { label: what, cell } = headline(comparison.variants, answer, words);
  const ranked = comparison.variants
    .map((variant) => ({ variant, cell: cell(variant) }))
    .filter(({ cell }) => cell.value !== null)
    .sort((a, b) => Number(a.cell.value) - Number(b.cell.value));
  const [low, high] = [ranked[0], ranked.at(-1)];
  if (!low || !high) return words.say(LEADS.endless);
  const [least, most] = [low.cell.text, high.cell.text];
  const [first, last] = [named(comparison, low.variant, words), named(comparison, high.variant, words)];
  return words.say(least === most ? LEADS.same : LEADS.range, { what, least, most, first, last });
}

/** The closest values, then whatever makes them less than the answer. */
export function aimLead(comparison: Comparison, aimed: Aimed, words: QuestionWording): string[] {
  const { variants } = comparison;
  const closest = variants[aimed.closest] as Variant;
  const { clause, cell } = aimMeasure(variants, aimed, words);
  const aim = aimText(aimed, words);
  const ranges = aimed.chances.map(({ chance, interval }) => interval ?? [chance, chance]);
  const above = ranges.every(([low]) => low > aimed.chance + 1e-9);
  const below = ranges.every(([, high]) => high < aimed.chance - 1e-9);
  const alike = aimed.alike.slice(0, MOST_NAMED).map((index) => {
    const values = (variants[index] as Variant).values.map((value, at) =>
      valueText(comparison, at, value, words),
    );
    return values.length > 1 ? `(${values.join(' · ')})` : values[0];
  });
  const more = aimed.alike.length - alike.length;
  return [
    words.say(LEADS.aim, {
      aim,
      values: named(comparison, closest, words),
      clause,
      chance: cellText(cell(closest)),
    }),
    ...(above || below ? [words.say(LEADS.outside, { aim, above })] : []),
    ...(alike.length > 0
      ? [
          words.say(LEADS.alike, {
            sampled: closest.simulated !== undefined,
            values: new Intl.ListFormat(words.language).format(alike.map(String)),
            more,
          }),
        ]
      : []),
  ];
}

/** "Luck = 3 and Trauma = 10" */
function named(comparison: Comparison, { values }: Variant, words: QuestionWording): string {
  const [first = '', second] = comparison.vary.map(
    (axis, at) => `“${words.axis(axis)}” = ${valueText(comparison, at, values[at] ?? null, words)}`,
  );
  return second === undefined ? first : words.say(LEADS.both, { first, second });
}

function valueText(
  { vary }: Comparison,
  at: number,
  value: Variant['values'][number],
  words: QuestionWording,
): string {
  return words.axisValue(vary[at] as Comparison['vary'][number], value).text;
}
