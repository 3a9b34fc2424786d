import * as z from 'zod';
import { afterMoment } from '../../engine/by-hand.ts';
import { defineRulebook } from '../../engine/contract.ts';
import type { Data } from '../../engine/data.ts';
import { offersFor } from '../../engine/offers.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Character, State } from '../../engine/state.ts';
import { readField, statusFields } from '../../engine/status.ts';
import { ask } from '../../odds/index.ts';
import type { Ending, Odds } from '../../odds/odds.ts';
import { scriptOf } from '../../script/script.ts';
import { isCertain } from '../show/numbers.ts';
import type { StandInWatch } from '../stand-ins.ts';
import { uncapitalised, type Wording } from '../wording.ts';
import { FIT } from './messages.ts';

export interface FitOutlook {
  /** What such days lead to, then what would help. Empty for someone who is fit already. */
  readonly lines: readonly string[];
  readonly fatal: boolean;
  readonly standIn: boolean;
}

/** What days can mend in the built-in rulebooks. Lasting trauma is not among them. */
const HARMS = /^(trauma\.points|wounds\.\w+\.marked)$/;

/** Being fit takes several things at once, and `until` takes any one. An `if` takes all, and sets this flag. */
const flag = defineRulebook({
  name: 'lab-fitness',
  sheet: z.object({ fit: z.boolean() }),
  status: { fit: { read: (sheet) => sheet.fit } },
  actions: { 'lab-fit': { rule: (sheet) => void Object.assign(sheet, { fit: true }) } },
});

/** In any other rulebook that days affect, fit is having the meters and boxes of an unhurt copy. */
function fitness(character: Character, { scene }: State, rules: Rules): Data[] {
  const unhurt = afterMoment('duplication', character, scene, rules);
  return statusFields(rules.rulebooks).flatMap((field) => {
    if (!field.book?.moments?.dayEnd || !character.sheets[field.book.name]) return [];
    const counts = HARMS.test(field.path) || field.reading.show === 'meter' || field.reading.show === 'boxes';
    const is = readField(field, unhurt, scene, rules.rulebooks);
    return counts && field.book.moments.duplication ? { who: character.name, field: field.path, is } : [];
  });
}

/** How long the one character in `state` needs, if every day is like `day`. */
export function fitOutlook(state: State, day: Data, watch: StandInWatch, words: Wording): FitOutlook {
  const character = state.characters[0] as Character;
  const who = character.name;
  const sheets = { ...character.sheets, [flag.name]: { fit: false } };
  const from = { ...state, characters: [{ ...character, sheets }] };
  const check = { do: 'lab-fit', who, if: fitness(character, state, words.rules) };

  const { found, standIns } = watch.during((watched) => {
    const rules = watched.with(flag);
    const after = (steps: readonly Data[], each: Data): Odds => {
      const until = ['dead', `${flag.name}.fit`].map((field) => ({ who, field, is: true }));
      const repeat = { steps: [{ ...each, do: 'end-day', days: 1 }, check], until };
      const question = { steps: [...steps, check], repeat, ask: [{ who, field: 'dead' }] };
      return ask(scriptOf(question), rules, { from });
    };
    const odds = after([], day);
    if (odds.rounds.mean === 0) return { lines: [], fatal: false };
    const [dead, fit] = odds.endings as [Ending, Ending];
    const lines = [told(odds, words)];

    const treat = dead.chance > 0 && offersFor(character, state, words.rules).includes('treat');
    const treated = treat ? [{ do: 'treat', who }] : [];
    for (const remedy of isCertain(fit.chance) ? [] : treat ? ['treat', 'both'] : ['rest']) {
      const better = after(treated, remedy === 'treat' ? day : { kind: 'rest' });
      if ((better.endings[1]?.chance ?? 0) <= fit.chance) continue;
      lines.push(words.say(FIT.remedied, { remedy, outcome: uncapitalised(told(better, words)) }));
      break;
    }
    return { lines, fatal: dead.chance > 0 };
  });
  return { ...found, standIn: standIns.length > 0 };
}

/** "Fit in 12 days", or each way that it may go with its chance. */
function told({ endings, endless, rounds }: Odds, words: Wording): string {
  const about = rounds.endedBy.filter((chance) => chance > 0).length > 1;
  const ways = [
    ...endings.map(({ chance, rounds }, index) => ({
      chance,
      text: words.say(index === 0 ? FIT.dies : FIT.fit, { days: Math.round(rounds ?? 0), about }),
    })),
    { chance: endless, text: words.say(FIT.never) },
  ].filter(({ chance }) => chance > 0);
  return ways
    .map(({ chance, text }) =>
      ways.length > 1 ? `${text} (${words.chance(chance, { digits: 0, rest: 1 }).text})` : text,
    )
    .join(' · ');
}
