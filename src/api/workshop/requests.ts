import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { ownId } from '../request.ts';
import { rollRequest, submission } from '../steps/requests.ts';

/** Every request plays them all again. */
export const MOST_TRIED = 300;

const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> =>
  z.array(item).max(LIMITS.faces).readonly();
const attempt = submission.pick({ request: true, steps: true }).extend({
  answers: list(z.union([z.boolean(), z.string()])).optional(),
});

export const trial = z.object({
  log: z
    .array(
      attempt.extend({
        rolls: list(z.object({ sides: z.int(), result: z.int() })),
        /** For an undo or a redo, the request of the step that it takes back or restores. */
        target: ownId.optional(),
      }),
    )
    .max(MOST_TRIED)
    .readonly(),
  /** The step that waits for a die or a choice. */
  waiting: attempt
    .extend({ device: ownId, dice: list(z.int()), rolled: z.boolean().optional(), asked: list(z.unknown()) })
    .optional(),
});

const written = z.object({ text: z.string() });
const tried = written.extend({ trial: trial.default({ log: [] }) });

export const INPUTS = {
  written,
  tried,
  submitted: tried.extend({ submission }),
  rolled: tried.extend({ roll: rollRequest }),
};
