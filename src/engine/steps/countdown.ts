/** When conditions count down. Rounds are the owner's turns, and a round with no turn of theirs counts at its end. */
import { said } from '../messages/conditions.ts';
import type { OwnMove } from '../plan/plan.ts';
import type { Planner } from '../plan/planner.ts';
import type { Member } from '../state/cast.ts';
import type { NamedCondition } from '../state/state.ts';
import { isTimed } from '../state/tracked.ts';

/** As a turn ends. */
export function countTurn(planner: Planner, actors: readonly Member[]): void {
  count(planner, actors, (each) =>
    each.unit === 'rounds' && !each.counted ? { ...shortened(each, 1), counted: true } : each,
  );
}

/** As a new round starts. */
export function countRound(planner: Planner): void {
  count(planner, planner.cast, (each) => {
    if (each.unit !== 'rounds') return each;
    const { counted, ...rest } = each;
    return counted ? rest : shortened(each, 1);
  });
}

/** As the fighting stops. It reaches those off stage too, or they would bring this battle's rounds to another. */
export function endRounds(planner: Planner): void {
  const ended = (each: NamedCondition): NamedCondition =>
    each.unit === 'rounds' ? shortened(each, Infinity) : each;
  count(planner, planner.cast, ended, { offStage: true });
}

export function countTime(planner: Planner, span: { readonly hours: number; readonly days: number }): void {
  const passed = { rounds: Infinity, ...span };
  count(planner, planner.cast, (each) => (each.unit ? shortened(each, passed[each.unit]) : each));
}

function shortened(condition: NamedCondition, by: number): NamedCondition {
  return { ...condition, left: Math.max(0, (condition.left ?? 0) - by) };
}

function count(
  planner: Planner,
  members: readonly Member[],
  later: (condition: NamedCondition) => NamedCondition,
  { offStage = false } = {},
): void {
  for (const { id: who } of members) {
    planner.moves.push({
      who,
      countdown: true,
      next({ conditions = [] }, { shelved }) {
        if ((shelved && !offStage) || !isTimed({ conditions })) return [];
        const after = conditions.map(later);
        const over = after.filter(({ left }) => left === 0);
        return [
          { who, change: { conditions: after.filter(({ left }) => left !== 0) } },
          ...over.map((each): OwnMove => ({ who, change: {}, said: said('conditionOver', each) })),
        ];
      },
    });
  }
}
