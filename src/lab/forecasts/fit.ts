import type { Data } from '../../engine/data.ts';
import { offersFor } from '../../engine/plan/offers.ts';
import { afterMoment } from '../../engine/play/bookkeeping.ts';
import type { Scalar } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { findCondition } from '../../engine/state/condition.ts';
import type { Character, Scene, State } from '../../engine/state/state.ts';
import { readField, statusFields } from '../../engine/state/status.ts';
import { Refusal } from '../../language/refusal.ts';
import { answer } from '../../odds/index.ts';
import type { Ending, Odds } from '../../odds/odds.ts';
import { readQuestion } from '../../odds/question/question.ts';
import { scriptOf } from '../../script/script.ts';
import { isCertain } from '../show/numbers.ts';
import { uncapitalised, type Wording } from '../wording.ts';
import { FIT } from './messages.ts';

export interface FitForecast {
  /** What such days lead to, then what would help. Empty for someone who is fit already. */
  readonly lines: readonly string[];
  /** The step that would help, if one would. */
  readonly remedy?: string;
  readonly fatal: boolean;
  readonly standIn: boolean;
}

const REST = { kind: 'rest' };
const SLACK = 1e-9;

/** What the readings that days can mend are on an unhurt copy. */
export function fitness(character: Character, scene: Scene, rules: Rules): { field: string; is: Scalar }[] {
  const unhurt = afterMoment('duplication', character, scene, rules);
  return statusFields(rules.rulebooks).flatMap((field) => {
    if (!field.book?.moments?.dayEnd || !character.sheets[field.book.name]) return [];
    const { heals, show } = field.reading;
    const counts = heals ?? (show === 'meter' || show === 'boxes');
    return counts ? { field: field.path, is: readField(field, unhurt, scene, rules.rulebooks) } : [];
  });
}

/** How long the one character in `state` needs, if every day is like `day`. `first` are days that come before. */
export function fitForecast(state: State, day: Data, first: Data | undefined, words: Wording): FitForecast {
  const { rules } = words;
  const character = state.characters[0] as Character;
  const who = character.name;
  const [fit, ...also] = fitness(character, state.scene, rules).map((each) =>
    findCondition({ who, ...each }, state, rules.rulebooks),
  );
  if (!fit) return { lines: [], fatal: false, standIn: false };

  const after = (remedy: string | undefined, each: Data): Odds => {
    const steps = [...(remedy ? [{ do: remedy, who }] : []), ...(first ? [{ ...first, do: 'end-day' }] : [])];
    const repeat = {
      steps: [{ ...each, do: 'end-day', days: 1 }],
      until: [{ who, field: 'dead', is: true }],
    };
    const question = readQuestion(scriptOf({ steps, repeat, ask: [{ who, field: 'dead' }] }), rules, state);
    const { until, named } = question;
    return answer({ ...question, until: [...until, { ...fit, also }], named: [...named, fit, ...also] }, {});
  };
  const odds = after(undefined, day);
  const fatal = (odds.endings[0]?.chance ?? 0) > 0;
  // Whatever is over before the first such day has no count of days.
  if (odds.rounds.endedBy[0]) return { lines: [], fatal, standIn: false };

  const passed = Number(first?.days ?? 0);
  const lines = [told(odds, passed, words)];
  const help = isCertain(worth(odds))
    ? undefined
    : bestHelp(remediesFor(character, state, rules), day, after);
  if (!help || worth(help.odds) <= worth(odds) + SLACK) {
    if (help && isCertain(odds.endless)) lines.push(words.say(FIT.beyondRest));
    return { lines, fatal, standIn: !!odds.standIn };
  }

  const { remedy, rests } = help;
  const how = remedy ? (rests ? 'both' : 'step') : 'rest';
  const outcome = uncapitalised(told(help.odds, passed, words));
  lines.push(words.say(FIT.remedied, { how, step: remedy ? words.step(remedy) : '', outcome }));
  return { lines, ...(remedy && { remedy }), fatal, standIn: !!(odds.standIn ?? help.odds.standIn) };
}

/** The steps on their card that belong to a rulebook which counts the days. */
function remediesFor(character: Character, state: State, rules: Rules): string[] {
  return offersFor(character, state, rules).filter((name) => {
    const book = rules.steps.get(name)?.book;
    return book?.moments?.dayEnd && book.actions[name]?.common;
  });
}

interface Help {
  readonly remedy: string | undefined;
  readonly rests: boolean;
  readonly odds: Odds;
}

/** Of equally good ones, the one that asks least: a step, else rest, else both. */
function bestHelp(
  remedies: readonly string[],
  day: Data,
  after: (remedy: string | undefined, day: Data) => Odds,
): Help | undefined {
  let best: Help | undefined;
  for (const rests of [false, true]) {
    for (const remedy of rests ? [undefined, ...remedies] : remedies) {
      try {
        const odds = after(remedy, rests ? REST : day);
        if (!best || worth(odds) > worth(best.odds) + SLACK) best = { remedy, rests, odds };
      } catch (error) {
        // Such as a step that needs a number.
        if (!(error instanceof Refusal)) throw error;
      }
      if (best && isCertain(worth(best.odds))) return best;
    }
  }
  return best;
}

function worth({ endings }: Odds): number {
  const [dead, fit] = endings as [Ending, Ending];
  return fit.chance - dead.chance;
}

/** "Fit in 12 days", or each way that it may go with its chance. */
function told({ endings, endless, rounds }: Odds, passed: number, words: Wording): string {
  const soonest = rounds.endedBy.findIndex((chance) => chance > 0);
  const ways = [
    ...endings.map(({ chance, rounds: mean }, index) => {
      const about = Math.abs((mean ?? 0) - (soonest < 0 ? (rounds.median ?? 0) : soonest)) > SLACK;
      const values = { days: passed + Math.round(mean ?? 0), about };
      return { chance, text: words.say(index === 0 ? FIT.dies : FIT.fit, values) };
    }),
    { chance: endless, text: words.say(FIT.never) },
  ].filter(({ chance }) => chance > 0);
  return ways
    .map(({ chance, text }) =>
      ways.length > 1 ? `${text} (${words.chance(chance, { digits: 0, rest: 1 }).text})` : text,
    )
    .join(' · ');
}
