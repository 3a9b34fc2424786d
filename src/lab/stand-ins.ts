import { type Data, mapValues } from '../engine/data.ts';
import type { Answer, Reading, Rule, Rulebook, Say } from '../engine/rulebook.ts';
import { Rules } from '../engine/rules.ts';

/** Explanations slow a solve down, so after this many of a rulebook's rules only a sample is listened to. */
const ALL_HEARD = 20_000;
const ONE_IN = 61;

interface Hearing {
  calls: number;
  used: boolean;
}

/** The same rules, but they tell which rulebooks had to fall back on a stand-in while the odds ran. */
export class StandInWatch {
  readonly rules: Rules;
  readonly #hearings = new Map<string, Hearing>();

  constructor(rules: Rules) {
    this.rules = new Rules(
      rules.rulebooks.map((book) => this.#watched(book)),
      rules.links,
    );
  }

  /** What `work` finds with the watched rules, and the names of the rulebooks whose stand-ins it rests on. */
  during<T>(work: (rules: Rules) => T): { found: T; standIns: string[] } {
    for (const hearing of this.#hearings.values()) Object.assign(hearing, { calls: 0, used: false });
    const found = work(this.rules);
    return { found, standIns: [...this.#hearings].flatMap(([name, { used }]) => (used ? name : [])) };
  }

  #watched(book: Rulebook): Rulebook {
    const hearing = { calls: 0, used: false };
    this.#hearings.set(book.name, hearing);
    const listening = (): boolean =>
      !hearing.used && (++hearing.calls < ALL_HEARD || hearing.calls % ONE_IN === 0);
    const overhear =
      (onward: Say | undefined): Say =>
      (id, values) => {
        if (values?.standIn === true) hearing.used = true;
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
        if (!listening()) return own.read(sheet, context);
        const settings = new Proxy(context.settings, {
          get: (target, name: string) => {
            if (target.standIns[name]) hearing.used = true;
            return target[name];
          },
        });
        return own.read(sheet, { ...context, settings });
      },
    });
    return {
      ...book,
      status: mapValues(book.status, (own) => (own.read.length === 1 ? own : reading(own))),
      actions: mapValues(book.actions, answer),
      moments: mapValues(book.moments ?? {}, answer),
    };
  }
}
