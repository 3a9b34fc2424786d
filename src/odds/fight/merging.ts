import { Refusal, unlessRefused } from '../../language/refusal.ts';
import { KeyInterner } from '../explore/interning/keys.ts';
import { type Codes, FLAG_BITS } from '../interned/characters.ts';
import type { Check, Interned, InternedScene, View } from '../interned/scenes.ts';
import { NEEDED } from '../interned/tactics.ts';
import { type Fight, NOBODY, type QuestionStep, type Turn } from '../question/types.ts';
import type { Effect, Effects } from './effects.ts';
import { type Exposure, equivalents, reachable } from './equivalence.ts';

/** Past these, finding what merges would cost more than it saves. */
const MOST_TURNS_IN_SCENES = 2000;
const MOST_STATES_MERGED = 30_000;

/** One way in which a step can come to someone: they have the `needed` flags, and pass the checks. */
interface Reach {
  readonly needed: number;
  readonly checks: readonly Check[];
}

/** All that can befall each character in a fight, and all that is looked at. */
interface Survey {
  readonly reaches: Map<Effect, Reach[]>;
  readonly checks: Map<Check, number>;
  readonly views: Set<View>;
}

/**
 * Finds the states of each character that are equivalent in this fight, and has its effects merge them.
 * Returns, by character and then by id, the code that stands for each state. Someone may have none.
 */
export function mergeEquivalents(
  interned: Interned,
  effects: Effects,
  starts: readonly { readonly scene: InternedScene; readonly codes: Codes }[],
): (readonly number[] | undefined)[] {
  const survey = surveyOf(interned, effects, new Set(starts.map(({ scene }) => scene)));
  if (!survey) return [];
  let left = MOST_STATES_MERGED;
  return interned.characters.map((_, who) => {
    const passes = (code: number, { needed, checks }: Reach): boolean =>
      (code & needed) === needed && checks.every((check) => check.who !== who || !check.refusal(code));
    const exposures = [...survey.reaches].flatMap(([effect, reaches]): Exposure[] =>
      effect.who === who ? [{ effect, applies: (code) => reaches.some((reach) => passes(code, reach)) }] : [],
    );
    const subjects = interned.question.named.filter((each) => interned.placeOf(each) === who);
    const readers = [...survey.views].flatMap((view) => subjects.map((subject) => view.readerOf(subject)));
    const checks = [...survey.checks].filter(([check]) => check.who === who);
    const looks = new KeyInterner();
    const look = (code: number): number =>
      looks.idOf([
        code % 2 ** FLAG_BITS,
        ...readers.map((reader) => reader.valueOf(code)),
        ...checks.map(([check, needed]) => (code & needed) === needed && !check.refusal(code)),
      ]);

    // The order that a fight keeps is ignored here, so a rule may be run on a sheet that it never meets, and fail.
    const standsFor = unlessRefused(() => {
      const states = reachable(
        starts.map(({ codes }) => codes[who] as number),
        exposures,
        left,
      );
      left = states ? left - states.length : 0;
      return states && equivalents(states, exposures, look);
    });
    effects.branches.restart();
    if (standsFor) for (const { effect } of exposures) effect.merge(standsFor);
    return standsFor;
  });
}

/** Goes round the fight in every scene that it can come to. Nothing, if a step cannot be split into effects. */
function surveyOf(
  { question }: Interned,
  effects: Effects,
  first: ReadonlySet<InternedScene>,
): Survey | undefined {
  const { firstRound, laterRounds } = question.fight as Fight;
  const survey: Survey = { reaches: new Map(), checks: new Map(), views: new Set() };
  let entangled = false;

  /** The scenes that can follow a step, which may also be passed over. `who` must have the `needed` flags. */
  const after = (step: QuestionStep, scene: InternedScene, who = NOBODY, needed = 0): InternedScene[] => {
    const variants = effects.of(step, scene);
    survey.views.add(scene.view);
    if (variants instanceof Refusal) return [scene];
    for (const { plan, effects: all } of variants) {
      entangled ||= plan.entangled;
      survey.views.add(plan.next.view);
      for (const check of plan.checks) survey.checks.set(check, check.who === who ? needed : 0);
      for (const effect of all) {
        const reach = { needed: effect.who === who ? needed : 0, checks: plan.checks };
        survey.reaches.set(effect, [...(survey.reaches.get(effect) ?? []), reach]);
      }
    }
    return [scene, ...variants.map(({ plan }) => plan.next)];
  };
  const afterTurn = ({ start, entries }: Turn, scene: InternedScene): InternedScene[] =>
    after(start, scene).flatMap((started, nth) => [
      started,
      ...(nth === 0 ? [] : entries).flatMap(({ among, targets }) =>
        targets.flatMap(({ step, who }) => after(step, started, who, NEEDED[among])),
      ),
    ]);

  const turns = [...firstRound, ...laterRounds];
  const seen = new Map<string, [number, InternedScene]>(
    [...first].map((scene) => [`0 ${scene.id}`, [0, scene]]),
  );
  for (const [index, scene] of seen.values()) {
    const next = index + 1 === turns.length ? firstRound.length : index + 1;
    for (const each of afterTurn(turns[index] as Turn, scene)) seen.set(`${next} ${each.id}`, [next, each]);
    if (entangled || seen.size > MOST_TURNS_IN_SCENES) return undefined;
  }
  return survey;
}
