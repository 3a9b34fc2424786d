import { orRefusal, Refusal } from '../../language/refusal.ts';
import { Branches } from '../explore/branches.ts';
import { KeyInterner } from '../explore/interning/keys.ts';
import { type Codes, FLAG_BITS } from '../interned/characters.ts';
import type { Effect } from '../interned/effects.ts';
import type { Check, InternedScene } from '../interned/plans.ts';
import type { InternedScenes } from '../interned/scenes.ts';
import { NEEDED } from '../interned/tactics.ts';
import type { View } from '../interned/view.ts';
import { TooLarge } from '../limits.ts';
import { type Fight, NOBODY, type QuestionStep, type Turn } from '../question/types.ts';
import { type Exposure, equivalents, reachable } from './equivalence.ts';

/** Past these, finding what merges would cost more than it saves. */
const MOST_TURNS_IN_SCENES = 2000;
const MOST_STATES_MERGED = 20_000;
const MOST_BRANCHES_MERGED = 1_000_000;

/** One way in which a step can come to someone: they have the `needed` flags, and pass its checks. */
interface Reach {
  readonly needed: number;
  readonly checks: readonly Check[];
}

/** All that can befall the characters in a fight, and all that is looked at. */
interface Survey {
  readonly reaches: Map<Effect, Reach[]>;
  /** With the flags of those on whom each is made. */
  readonly checks: Map<Check, number>;
  readonly views: Set<View>;
}

/**
 * Finds the states of each character that are equivalent in this fight, and has its effects merge them.
 * Returns, by character and then by id, the code that stands for each state. Someone may have none.
 */
export function mergeEquivalents(
  scenes: InternedScenes,
  starts: readonly { readonly scene: InternedScene; readonly codes: Codes }[],
): (readonly number[] | undefined)[] {
  const { cast } = scenes;
  const survey = surveyOf(scenes, new Set(starts.map(({ scene }) => scene)));
  if (!survey) return [];
  const branches = Object.assign(new Branches(), { left: MOST_BRANCHES_MERGED });
  let left = MOST_STATES_MERGED;
  return cast.all.map(({ place: who }) => {
    if (left === 0) return undefined;
    const passes = (code: number, { needed, checks }: Reach): boolean =>
      (code & needed) === needed && checks.every((check) => check.who !== who || !check.refusal(code));
    const effects = [...survey.reaches].filter(([effect]) => effect.who === who);
    const exposures = effects.map(
      ([effect, reaches]): Exposure =>
        (code) =>
          reaches.some((reach) => passes(code, reach)) ? effect.from(code, branches) : undefined,
    );
    const subjects = cast.question.named.filter((each) => cast.statesOf(each.who).place === who);
    const readers = [...survey.views].flatMap((view) => subjects.map((subject) => view.readerOf(subject)));
    const checks = [...survey.checks].filter(([check]) => check.who === who);
    const looks = new KeyInterner();
    const look = (code: number): number =>
      looks.idOf([
        code % 2 ** FLAG_BITS,
        ...readers.map((reader) => reader.valueAt(code)),
        ...checks.map(([check, needed]) => passes(code, { needed, checks: [check] })),
      ]);

    // The order that a fight keeps is ignored here, so a rule may be run on a sheet that it never meets, and fail.
    const standsFor = orRefusal(() => {
      const states = reachable(
        starts.map(({ codes }) => codes[who] as number),
        exposures,
        left,
      );
      left -= states?.length ?? left;
      return states && equivalents(states, exposures, look);
    });
    if (standsFor instanceof TooLarge && standsFor.what === 'key') throw standsFor;
    if (standsFor instanceof Refusal) left = 0;
    else if (standsFor) for (const [effect] of effects) effect.merge(standsFor);
    return standsFor instanceof Refusal ? undefined : standsFor;
  });
}

/** Goes round the fight in every scene that it can come to. Nothing, if a step cannot be split into effects. */
function surveyOf(scenes: InternedScenes, first: ReadonlySet<InternedScene>): Survey | undefined {
  const { firstRound, laterRounds } = scenes.cast.question.fight as Fight;
  const survey: Survey = { reaches: new Map(), checks: new Map(), views: new Set() };
  let entangled = false;

  /** The scenes that a step can lead to. `who` must have the `needed` flags. */
  const after = (step: QuestionStep, scene: InternedScene, who = NOBODY, needed = 0): InternedScene[] => {
    const plans = scenes.every(step, scene);
    survey.views.add(scene.view);
    return (plans instanceof Refusal ? [] : plans).map(({ plan }) => {
      const { checks, next } = plan;
      entangled ||= plan.entangled;
      survey.views.add(next.view);
      for (const check of checks)
        survey.checks.set(check, (check.who === who ? needed : 0) & (survey.checks.get(check) ?? -1));
      for (const effect of entangled ? [] : plan.sharedRolls().flatMap(({ effects }) => effects)) {
        const reach = { needed: effect.who === who ? needed : 0, checks };
        survey.reaches.set(effect, [...(survey.reaches.get(effect) ?? []), reach]);
      }
      return next;
    });
  };
  /** A turn may not be started, and may be started and not used. */
  const afterTurn = ({ start, entries }: Turn, scene: InternedScene): InternedScene[] => [
    scene,
    ...after(start, scene).flatMap((started) => [
      started,
      ...entries.flatMap(({ among, targets }) =>
        targets.flatMap(({ step, who }) => after(step, started, who, NEEDED[among])),
      ),
    ]),
  ];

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
