import * as z from 'zod';
import { whole } from '../../engine/schema/fields.ts';
import { LIMITS } from '../limits.ts';
import { ownId } from '../request.ts';

/** Names one entry. Its number alone would not, since a restore rewinds the log and the numbers are given again. */
export const entryRef = z.object({ seq: whole(0, Number.MAX_SAFE_INTEGER), at: z.string() });
const dice = z.array(z.int()).max(LIMITS.faces).readonly();
const step = z.looseObject({ do: z.string() });

export const submission = z.object({
  request: ownId,
  steps: z.array(step).min(1).max(LIMITS.steps).readonly(),
  /** The latest entry when the form was opened. Steps that would overwrite or repeat a later one are held back. */
  since: entryRef.optional(),
  /** The later entries that the GM has been shown, and has chosen to go ahead over. */
  overruled: z.array(entryRef).readonly().optional(),
  /** For "I roll my own": the faces so far, usually none. If more are needed, the step waits for them. */
  dice: dice.optional(),
  /** The page that is to be asked for those dice, and for any choice. */
  device: ownId.optional(),
});

export const rollRequest = z.object({
  request: ownId,
  device: ownId,
  /** What a page does about a step that waits. `dice` and `answers` are all so far. Another device may only take it over. */
  move: z.discriminatedUnion('do', [
    z.object({ do: z.enum(['enter', 'roll-rest']), dice }),
    z.object({
      do: z.literal('answer'),
      answers: z
        .array(z.union([z.boolean(), z.string()]))
        .max(LIMITS.faces)
        .readonly(),
    }),
    z.object({ do: z.literal('take-over') }),
    z.object({ do: z.literal('cancel') }),
  ]),
});
