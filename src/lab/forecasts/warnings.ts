import { standingOf } from '../../engine/state/standing.ts';
import type { State } from '../../engine/state/state.ts';
import type { Wording } from '../wording.ts';
import { DAYS } from './messages.ts';
import type { Risk } from './risks.ts';

/** "Dies on day 39", or "May die from day 3 on (40%)". With `named`, as a sentence about them. */
export function riskText(risk: Risk, words: Wording, named = false): string {
  const { character, dead, chance, day, certain } = risk;
  const message = DAYS[named ? 'named' : 'brief'][certain ? 'certain' : 'possible'];
  return words.say(message, { name: character.name, dead, day, chance: words.uncertain(chance) });
}

/** A sentence for each rulebook that is not loaded, and whose sheets would therefore miss the days. */
export function missedDays({ scene, characters }: State, words: Wording): string[] {
  const { rules } = words;
  const present = characters.filter(
    (each) => !each.shelved && !standingOf(each, scene, rules.rulebooks).dead,
  );
  return rules.missing({ scene, characters: present }).map((rulebook) => {
    const names = words.names(present.flatMap(({ name, sheets }) => (sheets[rulebook] ? name : [])));
    return words.say(DAYS.missed, { rulebook, names });
  });
}
