import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { REFUSALS } from '../messages/refusals.ts';
import type { Move } from '../plan/plan.ts';
import { onStage, type Planner } from '../plan/planner.ts';
import { newerStep, type StepKind, stepKind } from '../plan/step-kind.ts';
import type { Moment } from '../rulebook/definition.ts';
import { dayKindsOf, type RulebookSet } from '../rulebook/set.ts';
import { name, whole } from '../schema/fields.ts';
import { findMember } from '../state/cast.ts';
import { HOURS_IN_A_DAY } from '../state/state.ts';
import { countTime } from './countdown.ts';

/** Ten years. */
const MOST_DAYS = 3650;
export const DAYS_PASS = { en: '{days} days pass', it: 'Passano {days} giorni' };

/** What a day is taken for when it is given no kind. */
const USUAL_DAY = 'adventuring';

type Day = Data & { readonly kind?: string };

export function timeSteps(rules: RulebookSet): StepKind[] {
  const kind = z.enum(dayKindsOf(rules.rulebooks)).optional().meta({ positional: true });
  const day = { kind, ...rules.fieldsFor('dayEnd') };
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
      const { hour = 0, ...scene } = planner.scene;
      const first = scene.day;
      planner.scene = { ...scene, day: first + days };
      planner.passes = days;
      const span = { first, last: first + days - 1, days };
      if (shared.kind) planner.say('dayOfKindEnd', { ...span, kind: { word: shared.kind } });
      else planner.say('dayEnd', span);

      const exceptions = new Map<number, Day>();
      for (const [typed, own] of Object.entries(each)) {
        const { id, name } = within(['each', typed], () => findMember(typed, planner.cast));
        if (exceptions.has(id)) throw new Refusal(REFUSALS.namedTwice, { name }, ['each', typed]);
        exceptions.set(id, own);
      }
      // Only the first of the days can be short of hours.
      passTime(planner, { hours: HOURS_IN_A_DAY - hour, days: 1 }, hour > 0 ? 'first' : undefined);
      if (hour > 0 && days > 1) passTime(planner, { hours: HOURS_IN_A_DAY, days: 1 }, 'later');

      const handlers = planner.handlers('dayEnd');
      for (const member of planner.cast) {
        const own = exceptions.get(member.id) ?? {};
        for (const { book, handler } of handlers) {
          // Someone's own kind replaces the party's, and what it fills in wins over what is given for all.
          const usual = own.kind ? {} : filledIn(handler, { kind: shared.kind ?? USUAL_DAY });
          const input = { ...usual, ...shared, ...filledIn(handler, own) };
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
  return [passHours, endDay, betweenSessions];
}

const passHours = newerStep({
  name: 'pass-hours',
  who: 'none',
  needs: 'peace',
  fields: { hours: whole(1, HOURS_IN_A_DAY).default(1).meta({ positional: true }) },
  example: '3',
  plan(planner, { hours }) {
    // Only `end-day` turns the date, since a day's end may need to be told what kind of day it was.
    const hour = Math.min(HOURS_IN_A_DAY, (planner.scene.hour ?? 0) + hours);
    planner.scene = { ...planner.scene, hour };
    planner.say('hoursPassed', { hours });
    passTime(planner, { hours, days: 0 });
  },
});

function passTime(planner: Planner, span: { hours: number; days: number }, only?: Move['only']): void {
  const { moves, cast } = planner;
  const start = moves.length;
  countTime(planner, span);
  if (span.hours > 0) planner.moment('hoursPass', cast, onStage, { hours: span.hours });
  if (only) moves.push(...moves.splice(start).map((move) => ({ ...move, only })));
}

function filledIn({ kinds }: Moment<Data>, day: Day): Data {
  return { ...(day.kind && kinds?.[day.kind]), ...day };
}
