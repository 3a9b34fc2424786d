import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import { onStage } from '../plan/planner.ts';
import { type StepKind, stepKind } from '../plan/step.ts';
import type { Moment } from '../rulebook/definition.ts';
import type { Rules } from '../rules.ts';
import { name, whole } from '../schema/fields.ts';
import { findMember } from '../state/cast.ts';
import { DAY_KINDS, type DayKind } from '../state/state.ts';

/** Ten years. */
const MOST_DAYS = 3650;
const DAYS_PASS = { en: '{days} days pass', it: 'Passano {days} giorni' };

type Day = Data & { readonly kind?: DayKind };

export function timeSteps(rules: Rules): StepKind[] {
  const day = { kind: z.enum(DAY_KINDS).optional().meta({ positional: true }), ...rules.fieldsFor('dayEnd') };
  const endDay = stepKind({
    name: 'end-day',
    who: 'none',
    needs: 'peace',
    fields: {
      ...day,
      days: whole(1, MOST_DAYS).default(1),
      each: z.record(name(), z.object(day).partial()).optional(),
    },
    example: 'rest --days 3',
    title(written) {
      const days = written.reduce((sum, step) => sum + Number(step.days ?? 1), 0);
      return days > 1 && { message: DAYS_PASS, values: { days } };
    },
    plan(planner, { days, each = {}, ...shared }) {
      const first = planner.scene.day;
      planner.scene = { ...planner.scene, day: first + days };
      planner.passes = days;
      planner.say('dayEnd', { first, last: first + days - 1, days, kind: shared.kind ?? 'other' });

      const exceptions = new Map<number, Day>();
      for (const [typed, own] of Object.entries(each)) {
        const { id, name } = within(['each', typed], () => findMember(typed, planner.cast));
        if (exceptions.has(id)) throw new Refusal(REFUSALS.namedTwice, { name }, ['each', typed]);
        exceptions.set(id, own);
      }
      for (const member of planner.cast) {
        for (const { book, handler } of rules.handlers('dayEnd')) {
          const own = exceptions.get(member.id);
          const input = {
            ...filledIn(handler, { kind: 'adventuring', ...shared }),
            ...(own && filledIn(handler, own)),
          };
          planner.addHandler(member, book, handler, input, onStage);
        }
      }
    },
  });

  const betweenSessions = stepKind({
    name: 'between-sessions',
    who: 'none',
    fields: rules.fieldsFor('sessionEnd'),
    plan(planner, given) {
      const { session } = planner.scene;
      planner.scene = { ...planner.scene, session: session + 1 };
      planner.say('sessionEnd', { session });
      planner.moment('sessionEnd', planner.cast, onStage, given);
    },
  });
  return [endDay, betweenSessions];
}

function filledIn({ kinds }: Moment<Data>, day: Day): Data {
  return { ...(day.kind && kinds?.[day.kind]), ...day };
}
