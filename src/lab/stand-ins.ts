import { type Data, mapValues } from '../engine/data.ts';
import type { Answer, Reading, Rule, Rulebook, Say } from '../engine/rulebook.ts';
import { Rules } from '../engine/rules.ts';

/** Explanations slow a solve down, so a rulebook that has used no stand-in in this many rules is taken to use none. */
const MOST_HEARD = 20_000;

/** The same rules, but they tell which rulebooks had to fall back on a stand-in while the odds ran. */
export class StandInWatch {
  readonly rules: Rules;
  readonly #used = new Set<string>();
  readonly #heard = new Map<string, number>();

  constructor(rules: Rules) {
    this.rules = new Rules(
      rules.rulebooks.map((book) => this.#watched(book)),
      rules.links,
    );
  }

  /** What `work` finds with the watched rules, and the names of the rulebooks whose stand-ins it rests on. */
  during<T>(work: (rules: Rules) => T): { found: T; standIns: string[] } {
    this.#used.clear();
    this.#heard.clear();
    const found = work(this.rules);
    return {
      found,
      standIns: this.rules.rulebooks.flatMap(({ name }) => (this.#used.has(name) ? name : [])),
    };
  }

  #watched(book: Rulebook): Rulebook {
    const listening = (): boolean => {
      const heard = this.#heard.get(book.name) ?? 0;
      this.#heard.set(book.name, heard + 1);
      return heard < MOST_HEARD && !this.#used.has(book.name);
    };
    const overhear =
      (onward: Say | undefined): Say =>
      (id, values) => {
        if (values?.standIn === true) this.#used.add(book.name);
        onward?.(id, values);
      };
    const rule =
      (own: Rule<Data>): Rule<Data> =>
      (sheet, play, input) =>
        own(sheet, listening() ? { ...play, say: overhear(play.say) } : play, input);
    const answer = <A extends Answer<Data>>(own: A): A => ({
      ...own,
      rule: [own.rule].flat().map(rule),
      ...(own.keep && {
        keep: (kept, given, keeping) => own.keep?.(kept, given, { ...keeping, say: overhear(keeping.say) }),
      }),
    });
    // A reading explains nothing, so the settings that it looks at speak for it.
    const reading = (own: Reading<Data>): Reading<Data> => ({
      ...own,
      read: (sheet, context) => {
        if (own.read.length < 2 || !listening()) return own.read(sheet, context);
        const settings = new Proxy(context.settings, {
          get: (target, name: string) => {
            if (target.standIns[name]) this.#used.add(book.name);
            return target[name];
          },
        });
        return own.read(sheet, { ...context, settings });
      },
    });
    return {
      ...book,
      status: mapValues(book.status, reading),
      actions: mapValues(book.actions, answer),
      moments: mapValues(book.moments ?? {}, answer),
    };
  }
}
