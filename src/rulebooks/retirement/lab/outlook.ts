import type { State } from '../../../engine/state/state.ts';
import { RETIRED } from '../../../lab/forecasts/messages.ts';
import { isCertain } from '../../../lab/show/numbers.ts';
import type { Wording } from '../../../lab/wording.ts';
import { ask, compare } from '../../../odds/index.ts';
import type { Ending, Odds } from '../../../odds/odds.ts';
import { scriptOf } from '../../../script/script.ts';
import { DICE_CHAIN } from '../sheet.ts';
import { ENDS_ONLY, retirementUntil } from './odds.ts';

/** What one complication die would mean. */
export interface DieForecast {
  readonly sides: number;
  /** The chance of recovering, and the same as it is shown. */
  readonly chance: number;
  readonly percent: string;
  readonly text: string;
}

function recovery({ endings }: Odds, words: Wording): Omit<DieForecast, 'sides'> {
  const [{ chance, rounds }, dead] = endings as [Ending, Ending];
  const percent = words.chance(chance, { digits: 0, rest: dead.chance }).text;
  const sure = isCertain(chance) && dead.chance === 0;
  const values = { chance: percent, sure, ever: Boolean(rounds), sessions: Math.round(rounds ?? 0) };
  return { chance, percent, text: words.say(RETIRED.recovers, values) };
}

/** What lies ahead of the one character in `from`, who is retired. Null when nothing does. */
export function retiredForecast(from: State, words: Wording): string | null {
  const until = (goal: 'settled' | 'mayReturn'): Odds =>
    ask(scriptOf(retirementUntil(from.characters[0]?.name ?? '', goal)), words.rules, {
      from,
      ...ENDS_ONLY,
    });
  const odds = until('mayReturn');
  if (odds.rounds.mean !== 0) return recovery(odds, words).text;

  const { endings, rounds } = until('settled');
  const [settled, dead] = endings as [Ending, Ending];
  const chance = words.chance(dead.chance, { digits: 0, rest: settled.chance }).text;
  return rounds.mean === 0 || dead.chance === 0 ? null : words.say(RETIRED.stays, { chance });
}

/** The odds of recovering with each die, for the one character in `from`, who is about to retire. */
export function dieForecasts(from: State, words: Wording): DieForecast[] {
  const who = from.characters[0]?.name ?? '';
  const question = {
    steps: [{ do: 'retire', who }],
    ...retirementUntil(who, 'mayReturn'),
    vary: [{ step: 1, field: 'die', values: DICE_CHAIN }],
  };
  const { variants } = compare(scriptOf(question), words.rules, { from, ...ENDS_ONLY });
  return variants.map((odds) => ({ sides: Number(odds.values[0]), ...recovery(odds, words) }));
}
