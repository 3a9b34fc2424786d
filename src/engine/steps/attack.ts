import * as z from 'zod';
import { choose } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import type { Data } from '../data.ts';
import { ATTACK_REFUSALS as REFUSALS } from '../messages/attack.ts';
import { hasOwnTarget } from '../plan/others.ts';
import type { Planner } from '../plan/planner.ts';
import { newerStep, type StepKind } from '../plan/step-kind.ts';
import { name } from '../schema/fields.ts';
import { formOf } from '../schema/form.ts';
import { loosen } from '../schema/loosen.ts';
import { verify } from '../schema/read.ts';
import { type Attack, TARGETS } from '../state/state.ts';
import { findField } from '../state/status.ts';
import { rewrite } from './characters.ts';

/** An action by its full name, and its fields spelled cleanly. The fight picks its target, so that is not among them. */
function actionOf(typed: string, given: Data, { rules, cast }: Planner): Pick<Attack, 'action' | 'fields'> {
  const held = rules.rulebooks.filter((book) => cast.some(({ sheets }) => sheets[book.name]));
  const all = held.flatMap((book) =>
    Object.entries(book.actions).map(([short, { fields = {} }]) => ({
      id: `${book.name}.${short}`,
      short,
      fields,
    })),
  );
  const names = [...all.map(({ id }) => id), ...all.map(({ short }) => short)];
  const meant = within(['action'], () => choose(typed, names, REFUSALS.unknown));
  const [found, other] = all.filter(({ id, short }) => id === meant || short === meant);
  if (!found || other) throw new Refusal(REFUSALS.which, { step: found?.id ?? '' }, ['action']);
  const { target, ...rest } = found.fields;
  const schema = z.object(hasOwnTarget(found.fields) ? rest : found.fields);
  const fields = loosen(formOf(schema), given) as Data;
  within(['fields'], () => verify(schema, fields, 'fields'));
  return { action: found.id, fields };
}

export const usualAttack: StepKind = newerStep({
  name: 'usual-attack',
  bookkeeping: true,
  edits: true,
  who: 'some',
  fields: {
    action: name().optional(),
    fields: z.record(z.string(), z.unknown()).optional(),
    chance: z.number().min(0).max(1).optional(),
    target: z.enum(TARGETS).optional(),
    weakest: name().optional(),
  },
  example: 'Mara --action damage --fields points:1d8 --chance 0.6',
  plan(planner, { action, fields = {}, chance = 1, target = 'first', weakest }, named) {
    const field = weakest && within(['weakest'], () => findField(weakest, planner.rules.rulebooks).path);
    const attack: Attack = action
      ? { ...actionOf(action, fields, planner), chance, ...(field ? { weakest: field } : { target }) }
      : {};
    rewrite(planner, named, (character, editor) => {
      editor.say(character, action ? 'attackNoted' : 'noAttack');
      return { ...character, attack };
    });
  },
});
