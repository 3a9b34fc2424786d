import { playSteps } from '../../campaign/play-steps.ts';
import type { Faces } from '../../dice/dice.ts';
import { seededFaces } from '../../dice/random.ts';
import type { Data } from '../../engine/data.ts';
import type { Clause } from '../../engine/explain/explanation.ts';
import { planStep, type ValidStep } from '../../engine/plan/step.ts';
import { runMove } from '../../engine/play/move.ts';
import type { Rules } from '../../engine/rules.ts';
import { findMember } from '../../engine/state/cast.ts';
import { standingOf } from '../../engine/state/standing.ts';
import type { Character, Scene, State } from '../../engine/state/state.ts';
import { everyBranch } from '../../odds/explore/branches.ts';
import { KeyInterner } from '../../odds/explore/interning/keys.ts';
import { TooLarge, unlessTooLarge } from '../../odds/limits.ts';
import { isCertain } from '../show/numbers.ts';

/** Someone may fall unconscious, or die, while the days pass. */
export interface Risk {
  readonly character: Character;
  readonly dead: boolean;
  readonly chance: number;
  /** The first day on which it can happen. */
  readonly day: number;
  /** It is sure to happen, and on that very day. */
  readonly certain: boolean;
  /** What happens to them that day, if no die has a say in it. */
  readonly clauses: readonly Clause[];
}

/** Days of one character's possible sheets that are followed exactly, and days that are sampled beyond that. */
const MOST_DAYS = { exact: 300_000, sampled: 20_000 };
const MOST_RUNS = 500;

/** Days that are all alike, for one character. */
interface AlikeDays {
  readonly day: ValidStep;
  readonly days: number;
}

/** The ways that a day can leave someone. It is `sure` if no die had a say. */
interface DayOutcomes {
  readonly ways: readonly { readonly result: Character; readonly chance: number }[];
  readonly sure: boolean;
}

/** What `end-day` steps may do to anyone's life. The solver's answers have no dates, so this goes day by day. */
export function risksOf(steps: readonly ValidStep[], { scene, characters }: State, rules: Rules): Risk[] {
  const exceptions = steps.map(({ given }) => {
    const each = Object.entries((given.each ?? {}) as Data);
    return new Map(each.map(([typed, own]) => [findMember(typed, characters), own]));
  });
  return characters.flatMap((character) => {
    const spans = steps.map((step, index) => {
      const own = exceptions[index]?.get(character);
      const given = { ...step.given, days: 1, each: own ? { [character.name]: own } : {} };
      return { day: { ...step, given, dice: undefined }, days: Number(step.given.days) };
    });
    const days = new Days(character, spans, scene, rules);
    return unlessTooLarge(() => days.exactly()) ?? days.sampled();
  });
}

class Days {
  readonly #character: Character;
  readonly #spans: readonly AlikeDays[];
  readonly #scene: Scene;
  readonly #rules: Rules;
  readonly #faces: Faces = seededFaces(0);
  readonly #keys = new KeyInterner();

  constructor(character: Character, spans: readonly AlikeDays[], scene: Scene, rules: Rules) {
    this.#character = character;
    this.#spans = spans;
    this.#scene = scene;
    this.#rules = rules;
  }

  exactly(): Risk[] {
    const rules = this.#rules;
    return this.#follow(1, ({ day }) => {
      const { moves, scene } = planStep(day, { scene: this.#scene, characters: [this.#character] }, rules);
      const known = new Map<number, DayOutcomes>();
      return (from) => {
        const key = this.#keyOf(from);
        const ways =
          known.get(key)?.ways ??
          everyBranch((dice) =>
            moves.reduce((now, move) => runMove(now, move, {}, { rules, scene, dice: () => dice }), from),
          );
        known.set(key, { ways, sure: ways.length === 1 });
        return known.get(key) as DayOutcomes;
      };
    });
  }

  sampled(): Risk[] {
    const days = this.#spans.reduce((sum, { days }) => sum + days, 0);
    const runs = Math.min(MOST_RUNS, Math.ceil(MOST_DAYS.sampled / days));
    const risks = Array.from({ length: runs }, () =>
      this.#follow(1 / runs, ({ day }) => (from) => {
        const { state, rolls } = this.#play(day, from);
        return { ways: [{ result: state.characters[0] as Character, chance: 1 }], sure: rolls.length === 0 };
      }),
    ).flat();
    return [false, true].flatMap((dead) => {
      const some = risks.filter((risk) => risk.dead === dead).sort((a, b) => a.day - b.day);
      return some[0] ? { ...some[0], chance: some.length / runs, certain: false, clauses: [] } : [];
    });
  }

  /** Only a first fall counts, but someone who is dying now may come round and then fall to another wound. */
  #follow(share: number, passing: (span: AlikeDays) => (from: Character) => DayOutcomes): Risk[] {
    const standing = (character: Character) => standingOf(character, this.#scene, this.#rules.rulebooks);
    if (standing(this.#character).dead) return [];
    const risks = new Map<boolean, Risk>();
    let living = [{ character: this.#character, chance: share, fell: false }];
    let [first, work] = [this.#scene.day, 0];

    for (const span of this.#spans) {
      const pass = passing(span);
      for (let day = first, idle = false; !idle && day < first + span.days; day++) {
        const next = new Map<string, (typeof living)[number]>();
        idle = true;
        for (const { character, chance, fell } of living) {
          const { ways, sure } = pass(character);
          work += ways.length;
          if (work > MOST_DAYS.exact) throw new TooLarge('states', MOST_DAYS.exact);
          for (const way of ways) {
            const { dead, unconscious } = standing(way.result);
            const falls = unconscious && !fell && !standing(character).unconscious;
            const reached = chance * way.chance;
            if (dead || falls) this.#note(risks, { dead, chance: reached, day }, span, character);
            idle &&= sure && this.#keyOf(way.result) === this.#keyOf(character);
            if (dead) continue;
            const key = `${fell || falls}${this.#keyOf(way.result)}`;
            const sum = reached + (next.get(key)?.chance ?? 0);
            next.set(key, { character: way.result, chance: sum, fell: fell || falls });
          }
        }
        living = [...next.values()];
      }
      first += span.days;
    }
    return [...risks.values()].sort((a, b) => a.day - b.day);
  }

  #note(
    risks: Map<boolean, Risk>,
    { dead, chance, day }: Pick<Risk, 'dead' | 'chance' | 'day'>,
    span: AlikeDays,
    from: Character,
  ): void {
    const character = this.#character;
    const first = risks.get(dead) ?? { character, dead, day, chance: 0, clauses: this.#told(span, from) };
    const sum = first.chance + chance;
    const certain = day === first.day && isCertain(sum);
    risks.set(dead, { ...first, chance: sum, certain });
  }

  #told({ day }: AlikeDays, from: Character): Clause[] {
    const { rolls, clauses } = this.#play(day, from);
    return rolls.length > 0 ? [] : clauses.filter(({ who }) => who === from.id);
  }

  #play(day: ValidStep, from: Character): ReturnType<typeof playSteps> {
    const state = { scene: this.#scene, characters: [from] };
    return playSteps([day.written], { state, lastId: 0 }, this.#rules, { faces: this.#faces });
  }

  #keyOf({ killed, shelved, sheets }: Character): number {
    const parts = Object.entries(sheets).map(
      ([name, sheet]) => this.#rules.rulebook(name)?.key?.(sheet) ?? sheet,
    );
    return this.#keys.idOf([killed, shelved, ...parts.flat()]);
  }
}
