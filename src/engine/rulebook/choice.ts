import * as z from 'zod';
import { choose } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { within } from '../../language/refusal.ts';
import { CHOICE_REFUSALS } from '../messages/choices.ts';
import { loosen } from '../schema/loosen.ts';

/** What a choice comes to: yes or no, or one of its words. */
export type Option = boolean | string;

/** A choice as a rule puts it. The message `choice.NAME` is its question, which may use the `values`. */
export interface Offered<T extends Option = Option> {
  /** What is taken where nobody is asked, and so what the odds follow. */
  readonly default: T;
  /** Without them, it is yes or no. */
  readonly options?: readonly T[];
  readonly values?: Values;
}

export interface Choose {
  (name: string, offered: Omit<Offered<boolean>, 'options'>): boolean;
  <const T extends string>(
    name: string,
    offered: Offered<NoInfer<T>> & { readonly options: readonly T[] },
  ): T;
}

/** A word that is all digits is read as a number. */
export const writtenAnswer = z.union([z.boolean(), z.string(), z.number()]);

/** The answers that a step gives, by choice. Each is taken in turn, and the last stands for the rest. */
export type Answers = Readonly<Record<string, readonly unknown[]>>;

const YES_OR_NO: readonly Option[] = [true, false];

export function optionsOf({ options = YES_OR_NO }: Offered): readonly Option[] {
  return options;
}

/** The option that a written answer means. */
export function optionMeant(answer: unknown, name: string, offered: Offered): Option {
  const options = optionsOf(offered);
  if (options.includes(answer as Option)) return answer as Option;
  const flag = options === YES_OR_NO && loosen({ type: 'flag' }, answer);
  if (options === YES_OR_NO && typeof flag === 'boolean') return flag;
  const words = offered.options?.map(String) ?? ['yes', 'no'];
  return within(['answers', name], () => choose(String(answer), words, CHOICE_REFUSALS.noSuchAnswer));
}
