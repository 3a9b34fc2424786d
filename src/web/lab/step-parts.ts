/** A step and the words that a question writes beside it, whichever of the two ways it is written. */
import type { Data, Step } from '../../api/api.ts';
import { isRecord } from '../../engine/data.ts';
import type { Declared } from '../client/declarations.ts';
import { without } from '../forms/values.ts';
import { hasOwnTarget } from '../odds/attack.ts';
import { type Names, respelled, type WrittenCondition } from './draft.ts';

export interface StepParts {
  readonly step: Step;
  readonly by?: Names;
  readonly target?: unknown;
  readonly chance?: unknown;
  readonly if?: readonly WrittenCondition[];
}

const WORDS = ['by', 'target', 'chance'] as const;

export function isNested(written: Data): boolean {
  return written.do === undefined && isRecord(written.step);
}

/** The words that are fields of the step too. In a fight, a step's own `target` for characters is the fight's. */
export function ownWords(name: string, inFight: boolean, declared: Declared): string[] {
  const { fields = {} } = declared.step(name) ?? {};
  return WORDS.filter((word) => fields[word] && !(inFight && word === 'target' && hasOwnTarget(fields)));
}

export function partsOf(written: Data, inFight: boolean, declared: Declared): StepParts {
  const nested = isNested(written);
  const inner = nested ? (written.step as Data) : written;
  const name = String(inner.do);
  const own = ownWords(name, inFight, declared);
  const words = ['if', ...WORDS.filter((word) => nested || !own.includes(word))];
  const said = Object.entries({ ...(nested && { if: inner.if }), ...written }).filter(
    ([word, value]) => words.includes(word) && value !== undefined,
  );
  const fields = Object.keys(declared.step(name)?.fields ?? {});
  const step = respelled(without(inner, ...(nested ? ['if'] : words)), fields);
  return { ...Object.fromEntries(said), step: { ...step, do: name } };
}

export function joined(
  { step, if: conditions, ...words }: StepParts,
  inFight: boolean,
  declared: Declared,
): Data {
  const said = WORDS.flatMap((word) => (words[word] === undefined ? [] : [[word, words[word]] as const]));
  const own = ownWords(step.do, inFight, declared);
  const inner = said.some(([word]) => own.includes(word)) ? { step } : step;
  return { ...Object.fromEntries(said), ...inner, ...(conditions?.length && { if: conditions }) };
}

export const PICKS = ['first', 'random', 'self'] as const;

/** A target who is picked by a field. */
export function weakestOf(target: unknown): { weakest: string; among: 'enemies' | 'allies' } | undefined {
  if (!isRecord(target)) return undefined;
  const { weakest, among } = respelled(target, ['weakest', 'among']);
  return { weakest: String(weakest), among: /allies/i.test(String(among)) ? 'allies' : 'enemies' };
}
