import { type PlayedSteps, playSteps } from '../../campaign/play-steps.ts';
import type { Faces } from '../../dice/dice.ts';
import { seededFaces } from '../../dice/random.ts';
import { cached, type Data } from '../../engine/data.ts';
import type { Clause } from '../../engine/explain/explanation.ts';
import { planStep, type Step, type ValidStep, validateStep } from '../../engine/plan/step.ts';
import { runPlan } from '../../engine/play/move.ts';
import type { Standing } from '../../engine/rulebook/definition.ts';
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

/** Days that are alike, and the scene that each begins in. */
interface Stretch {
  readonly day: Step;
  readonly days: number;
  readonly scene: Scene;
}

/** One character, and the stretches of like days that lie ahead of them. */
interface DaysAhead {
  readonly character: Character;
  readonly stretches: readonly Stretch[];
  readonly scene: Scene;
  readonly rules: Rules;
  /** Numbers characters, alike for those whose futures are. */
  keyOf(character: Character): number;
}

/** The ways that one day can leave someone. It is `sure` if no die had a say. */
type Pass = (from: Character) => { ways: { result: Character; chance: number }[]; sure: boolean };

/** A risk, with the first day that it was met on and how they began that day. */
type FirstRisk = Omit<Risk, 'clauses'> & { readonly stretch: Stretch; readonly from: Character };

/**
 * What `end-day` steps may do to anyone's life. The solver cannot say: it dates only the rounds of one repeat,
 * and it does not remember whether someone has come round since they last fell. So this goes day by day.
 */
export function risksOf(steps: readonly ValidStep[], { scene, characters }: State, rules: Rules): Risk[] {
  const exceptions = steps.map(({ given }) => {
    const each = Object.entries((given.each ?? {}) as Data);
    return new Map(each.map(([typed, own]) => [findMember(typed, characters), own]));
  });
  return characters.flatMap((character) => {
    if (standingOf(character, scene, rules.rulebooks).dead) return [];
    const stretches = steps.flatMap(({ given }, index): Stretch[] => {
      const own = exceptions[index]?.get(character);
      const day = { ...given, do: 'end-day', days: 1, each: own ? { [character.name]: own } : {} };
      const whole = { day, days: Number(given.days), scene: { ...scene, hour: undefined } };
      // Some of the first day's hours may have passed already.
      return index === 0 && scene.hour
        ? [
            { day, days: 1, scene },
            { ...whole, days: whole.days - 1 },
          ]
        : [whole];
    });
    const keys = new KeyInterner();
    const keyOf = ({ killed, shelved, sheets }: Character): number => {
      const parts = Object.entries(sheets).map(
        ([name, sheet]) => rules.rulebook(name)?.key?.(sheet) ?? sheet,
      );
      return keys.idOf([killed, shelved, ...parts.flat()]);
    };
    // Conditions have no say in anyone's life, and the key does not follow them.
    const ahead = { character: { ...character, conditions: [] }, stretches, scene, rules, keyOf };
    return unlessTooLarge(() => exactly(ahead)) ?? sampled(ahead);
  });
}

function exactly(ahead: DaysAhead): Risk[] {
  const { character, rules, keyOf } = ahead;
  const met = follow(ahead, ({ day, scene }) => {
    const state = { scene, characters: [character] };
    const plan = planStep(validateStep(day, rules, state), state, rules);
    const known = new Map<number, ReturnType<Pass>['ways']>();
    return (from) => {
      const ways = cached(known, keyOf(from), () =>
        everyBranch((dice) => {
          const cast = new Map([[from.id, from]]);
          runPlan(plan, cast, { rules, scene: plan.scene, dice: () => dice });
          return cast.get(from.id) as Character;
        }, MOST_DAYS.exact),
      );
      return { ways, sure: ways.length === 1 };
    };
  });
  return met.map(({ stretch, from, ...risk }) => {
    const { rolls, clauses } = play(stretch, from, ahead, seededFaces(0));
    return { ...risk, clauses: rolls.length > 0 ? [] : clauses.filter(({ who }) => who === from.id) };
  });
}

function sampled(ahead: DaysAhead): Risk[] {
  const days = ahead.stretches.reduce((sum, { days }) => sum + days, 0);
  const runs = Math.min(MOST_RUNS, Math.ceil(MOST_DAYS.sampled / days));
  const faces = seededFaces(0);
  const met = Array.from({ length: runs }, () =>
    follow(ahead, (stretch) => (from) => {
      const { state, rolls } = play(stretch, from, ahead, faces);
      return { ways: [{ result: state.characters[0] as Character, chance: 1 }], sure: rolls.length === 0 };
    }),
  ).flat();
  return [false, true].flatMap((dead) => {
    const some = met.filter((risk) => risk.dead === dead).sort((a, b) => a.day - b.day);
    return some[0] ? { ...some[0], chance: some.length / runs, certain: false, clauses: [] } : [];
  });
}

/** Only a first fall counts, but someone who is dying now may come round and then fall again. */
function follow(
  { character, stretches, scene, rules, keyOf }: DaysAhead,
  passOf: (stretch: Stretch) => Pass,
): FirstRisk[] {
  const standing = (each: Character): Standing => standingOf(each, scene, rules.rulebooks);
  const met = new Map<boolean, FirstRisk>();
  let living = [{ from: character, chance: 1, fell: false }];
  let [first, work] = [scene.day, 0];

  for (const stretch of stretches) {
    const [{ days }, pass] = [stretch, passOf(stretch)];
    for (let day = first, idle = false; !idle && day < first + days; day++) {
      const next = new Map<string, (typeof living)[number]>();
      idle = true;
      for (const { from, chance, fell } of living) {
        const { ways, sure } = pass(from);
        work += ways.length;
        if (work > MOST_DAYS.exact) throw new TooLarge('states', MOST_DAYS.exact);
        for (const { result, chance: share } of ways) {
          const { dead, unconscious } = standing(result);
          const falls = unconscious && !fell && !standing(from).unconscious;
          if (dead || falls) {
            const earliest = met.get(dead) ?? { character, dead, day, stretch, from, chance: 0 };
            const sum = earliest.chance + chance * share;
            met.set(dead, { ...earliest, chance: sum, certain: day === earliest.day && isCertain(sum) });
          }
          idle &&= sure && keyOf(result) === keyOf(from);
          if (dead) continue;
          const key = `${fell || falls}${keyOf(result)}`;
          const sum = chance * share + (next.get(key)?.chance ?? 0);
          next.set(key, { from: result, chance: sum, fell: fell || falls });
        }
      }
      living = [...next.values()];
    }
    first += days;
  }
  return [...met.values()].sort((a, b) => a.day - b.day);
}

function play({ day, scene }: Stretch, from: Character, { rules }: DaysAhead, faces: Faces): PlayedSteps {
  return playSteps([day], { state: { scene, characters: [from] }, lastId: 0 }, rules, { faces });
}
