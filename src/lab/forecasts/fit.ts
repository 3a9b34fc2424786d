import type { Data } from '../../engine/data.ts';
import { offersFor } from '../../engine/plan/offers.ts';
import { afterMoment } from '../../engine/play/play.ts';
import type { StatusValue } from '../../engine/rulebook/definition.ts';
import type { Rules } from '../../engine/rules.ts';
import { findComparison } from '../../engine/state/comparison.ts';
import { allOf } from '../../engine/state/measures.ts';
import type { Character, Scene, State } from '../../engine/state/state.ts';
import { readField, statusFields } from '../../engine/state/status.ts';
import { unlessRefused } from '../../language/refusal.ts';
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
  /** The id of the step that would help, if one would. */
  readonly remedy?: string;
  readonly fatal: boolean;
  readonly standIn: boolean;
}

/** What someone may do to mend: take a step first, rest undisturbed, or both. */
interface Remedy {
  readonly step?: string;
  readonly rest?: Data;
}

const SLACK = 1e-9;

/** What the readings that days can mend are on an unhurt copy. */
export function fitness(
  character: Character,
  scene: Scene,
  rules: Rules,
): { field: string; is: StatusValue }[] {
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
  const tests = fitness(character, state.scene, rules).map((each) =>
    findComparison({ who, ...each }, state, rules.rulebooks),
  );
  if (tests.length === 0) return { lines: [], fatal: false, standIn: false };
  const fit = allOf(tests, { who, field: 'fit' });

  const oddsWith = ({ step, rest }: Remedy): Odds => {
    const dead = { who, field: 'dead' };
    const script = scriptOf({
      steps: [step && { do: step, who }, first && { ...first, do: 'end-day' }].filter(Boolean),
      repeat: { steps: [{ ...(rest ?? day), do: 'end-day', days: 1 }], until: [{ ...dead, is: true }] },
      ask: [dead],
    });
    const { until, named, ...question } = readQuestion(script, rules, state);
    return answer({ ...question, until: [...until, fit], named: [...named, ...tests] }, {});
  };
  const odds = oddsWith({});
  const fatal = (odds.endings[0]?.chance ?? 0) > 0;
  // Whatever is over before the first such day has no count of days.
  if (odds.rounds.endedBy[0]) return { lines: [], fatal, standIn: false };

  let best: Remedy & { odds: Odds } = { odds };
  const remedies = remediesFor(character, state, rules);
  for (const remedy of remedies) {
    if (isCertain(worth(best.odds))) break;
    // A step that needs a value is refused.
    const tried = unlessRefused(() => oddsWith(remedy));
    if (tried && worth(tried) > worth(best.odds) + SLACK) best = { ...remedy, odds: tried };
  }

  const passed = Number(first?.days ?? 0);
  const lines = [outlook(odds, passed, words)];
  const { step, rest } = best;
  if (step || rest) {
    const how = step ? (rest ? 'both' : 'step') : 'rest';
    const outcome = uncapitalised(outlook(best.odds, passed, words));
    lines.push(words.say(FIT.remedied, { how, step: step ? words.step(step) : '', outcome }));
  } else if (isCertain(odds.endless) && remedies.some((each) => each.rest))
    lines.push(words.say(FIT.beyondRest));
  return { lines, remedy: step, fatal, standIn: Boolean(odds.standIn ?? best.odds.standIn) };
}

/** Those that ask least come first. The steps are the buttons on their card, of the rulebooks that count days. */
function remediesFor(character: Character, state: State, rules: Rules): Remedy[] {
  const steps = offersFor(character, state, rules).flatMap((step) => {
    const { book, name = '' } = rules.step(step) ?? {};
    return book?.moments?.dayEnd && book.actions[name]?.common ? { step } : [];
  });
  const books = rules.rulebooks.filter(
    ({ name, moments }) => character.sheets[name] && moments?.dayEnd?.kinds,
  );
  const [kind] = books.flatMap(({ moments, restDay = 'rest' }) =>
    moments?.dayEnd?.kinds?.[restDay] ? restDay : [],
  );
  // Where days are all alike, a plain one is rest. Where they have kinds, none of them may be.
  if (books.length > 0 && !kind) return steps;
  const rest = kind ? { kind } : {};
  return [...steps, { rest }, ...steps.map((each) => ({ ...each, rest }))];
}

function worth({ endings }: Odds): number {
  const [dead, fit] = endings as [Ending, Ending];
  return fit.chance - dead.chance;
}

/** "Fit in 12 days", or each way that it may go with its chance. */
function outlook({ endings, endless, rounds }: Odds, passed: number, words: Wording): string {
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
    .map(({ chance, text }) => (ways.length > 1 ? `${text} (${words.uncertain(chance)})` : text))
    .join(' · ');
}
