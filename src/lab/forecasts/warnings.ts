import { standingOf } from '../../engine/state/standing.ts';
import type { State } from '../../engine/state/state.ts';
import type { Wording } from '../wording.ts';
import { CHANGE, DAYS } from './messages.ts';
import type { Risk } from './risks.ts';

/** "Dies on day 39", or "May die from day 3 on (40%)". With `named`, as a sentence about them. */
export function riskText(
  { character, dead, chance, day, certain }: Risk,
  words: Wording,
  named = false,
): string {
  const values = {
    name: character.name,
    dead,
    day,
    chance: words.chance(chance, { digits: 0, rest: 1 }).text,
  };
  const messages = named ? DAYS.named : DAYS.brief;
  return words.say(certain ? messages.certain : messages.possible, values);
}

/** A sentence for each rulebook that is not loaded, and whose sheets would therefore miss the days. */
export function missedDays({ scene, characters }: State, words: Wording): string[] {
  const { rules } = words;
  const present = characters.filter(
    (each) => !each.shelved && !standingOf(each, scene, rules.rulebooks).dead,
  );
  return rules.missing({ scene, characters: present }).map((rulebook) => {
    const [first = '', second = '', ...others] = present.flatMap(({ name, sheets }) =>
      sheets[rulebook] ? name : [],
    );
    const names = words.say(CHANGE.alike, { first, second, others: others.length + Number(second !== '') });
    return words.say(DAYS.missed, { rulebook, names });
  });
}
