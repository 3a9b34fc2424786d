import * as z from 'zod';
import { isRecord } from '../engine/data.ts';
import { text } from '../engine/schema/fields.ts';
import { read } from '../engine/schema/read.ts';
import { match } from '../language/loose.ts';
import { type Path, Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

/** Steps and questions are validated when they are played, since that needs the rules. */
const parts = z.object({
  title: text().optional(),
  settings: z.unknown().optional(),
  characters: z.array(z.unknown()).default([]),
  steps: z.array(z.unknown()).default([]),
  start: z.unknown().optional(),
  repeat: z.unknown().optional(),
  fight: z.unknown().optional(),
  rounds: z.unknown().optional(),
  ask: z.unknown().optional(),
  policy: z.unknown().optional(),
  vary: z.unknown().optional(),
  aim: z.unknown().optional(),
});

export interface Script extends z.output<typeof parts> {
  /** Where a value stands in the script's text, if it had one. */
  locate(path: Path): Refusal['place'];
}

/** A script from data that is already parsed. */
export function scriptOf(data: unknown): Script {
  if (!isRecord(data)) throw new Refusal(REFUSALS.notAScript);
  const script = read(parts, data, 'script');
  // A fight is a list of entries, or has one under `steps`. One entry stands for a list of one.
  const lone = isRecord(script.fight) && !match('steps', Object.keys(script.fight));
  return { ...script, ...(lone && { fight: [script.fight] }), locate: () => undefined };
}

/** Runs `work`, and gives any refusal from it its line and column. */
export function located<T>(script: Pick<Script, 'locate'>, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal && error.path.length > 0) error.place ??= script.locate(error.path);
    throw error;
  }
}
