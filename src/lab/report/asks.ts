/** What is measured of an `ask` across a question's variants. */

import type { Scalar } from '../../engine/rulebook/definition.ts';
import { capitalised } from '../../language/message.ts';
import type { Aimed, Answer, Odds } from '../../odds/odds.ts';
import { brief } from '../show/numbers.ts';
import {
  answersOf,
  chanceIn,
  chanceOf,
  isFlag,
  isNumber,
  isRounds,
  isWinner,
  meanOf,
  type Statistic,
  unended,
} from './measures.ts';
import { LEADS } from './messages.ts';
import { toneOf } from './tones.ts';
import type { QuestionWording } from './wording.ts';

/** Every value that any variant gives to one `ask`. */
export function valuesOf(
  variants: readonly Odds[],
  answer: Answer,
  ask: number,
  words: QuestionWording,
): Scalar[] {
  const all = variants.flatMap(({ answers }) => answers[ask]?.values.map(({ value }) => value) ?? []);
  return [...new Set(all)].sort(words.inOrder(answer));
}

/** The one number that sums up the first `ask`: its mean, or the chance of a yes, of the first side's win, or of its gravest word. */
export function headline(variants: readonly Odds[], answer: Answer, words: QuestionWording): Statistic {
  if (isNumber(answer)) {
    const label = words.say(isRounds(answer) ? LEADS.meanRounds : LEADS.meanOf, {
      subject: words.subject(answer),
    });
    return { label, cell: (odds) => meanOf(odds, 0, words) };
  }
  const values = valuesOf(variants, answer, 0, words);
  const gravest = values.find((value) => toneOf(answer, value, words.rules) === 'harm');
  const is = isFlag(answer) || (gravest ?? values.at(isWinner(answer) ? 0 : -1) ?? null);
  return {
    label: words.say(LEADS.chanceOf, { clause: words.clause(answer, { is }) }),
    cell: (odds) => chanceOf(odds, 0, is, words),
  };
}

/** The chance that an `aim` is about. */
export function aimMeasure(
  variants: readonly Odds[],
  aimed: Aimed,
  words: QuestionWording,
): Statistic & { clause: string } {
  const { ask, is, atLeast, atMost, chances, closest } = aimed;
  const answer = answersOf(variants)[ask - 1] as Answer;
  const clause = words.clause(answer, { is, atLeast, atMost });
  const places = new Map(variants.map((odds, index) => [odds, index]));
  return {
    clause,
    label: answer.asked || answer.who === '' ? capitalised(clause) : clause,
    tone: is === undefined ? undefined : toneOf(answer, is, words.rules),
    cell(odds) {
      const index = places.get(odds) ?? 0;
      const cell =
        is === undefined
          ? chanceIn(odds, chances[index]?.chance ?? 0, words, unended(odds))
          : chanceOf(odds, ask - 1, is, words);
      return index === closest ? { ...cell, picked: true } : cell;
    },
  };
}

export function aimText({ chance }: Aimed, { language }: QuestionWording): string {
  return `${brief(chance * 100, language, 4)}%`;
}
