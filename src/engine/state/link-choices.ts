import { match } from '../../language/loose.ts';
import type { Link } from '../rulebook/link.ts';
import type { RulebookSet } from '../rulebook/set.ts';
import { settingsOf } from './settings.ts';
import type { Scene } from './state.ts';

/** Which entry of a list a link has been given. */
export interface Chosen {
  readonly name: string;
  readonly entry: string;
  /** The names in the list. */
  readonly options: readonly string[];
  /** The list has no such entry, so the link does nothing with it. */
  readonly lacking: boolean;
}

export function chosenFor({ chooses = {} }: Link, scene: Scene, rules: RulebookSet): Chosen[] {
  return Object.entries(chooses).map(([name, { from }]) => {
    const [owner, setting = ''] = from.split('.');
    const book = rules.rulebooks.find((each) => each.name === owner || each.replaces === owner);
    const list = book && settingsOf(book, scene)[setting];
    const options = Array.isArray(list) ? list.map((each) => String(each?.name)) : [];
    const typed = String(settingsOf(rules.linkSettings, scene)[name]);
    const entry = match(typed, options);
    return { name, entry: entry ?? typed, options, lacking: entry === undefined };
  });
}
