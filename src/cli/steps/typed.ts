import { type Data, withValueAt } from '../../engine/data.ts';
import type { Step, StepKind } from '../../engine/plan/step.ts';
import type { Form } from '../../engine/schema/form.ts';
import { match, quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { blame } from '../files.ts';
import { USAGE } from '../messages.ts';
import { STEP_REFUSALS } from './messages.ts';
import { needsWho, type Parameter, takesSeveral, usageOf } from './syntax.ts';
import { commaList, isNested, shaped } from './values.ts';

/** What was typed after a step's name. */
export interface Typed {
  readonly words: readonly string[];
  /** Each option's texts, one for each time that it was given. */
  readonly options: ReadonlyMap<Parameter, readonly string[]>;
}

/** The step that a short command stands for. `names` are the characters'. */
export async function stepOf(
  kind: StepKind,
  parameters: readonly Parameter[],
  typed: Typed,
  names: readonly string[],
): Promise<Step> {
  const missing = (field: string): Refusal =>
    new Refusal(STEP_REFUSALS.missing, { field, usage: `${kind.name} ${usageOf(kind, parameters)}` });
  const open = parameters.filter((each) => each.positional && !typed.options.has(each));
  const words = [...typed.words];
  const who = takeWho(kind, words, open, names);
  if (who === undefined && needsWho(kind)) throw missing('who');

  const texts = new Map(typed.options);
  for (const flag of takeFlags(words, parameters, open))
    texts.set(flag, [...(texts.get(flag) ?? []), 'true']);
  for (const [at, parameter] of open.entries()) {
    const owed = open.slice(at + 1).filter(({ form }) => !form.optional).length;
    if (parameter.form.optional && words.length <= owed) continue;
    const taken = takeWords(parameter, words, parameter === open.at(-1), names);
    if (taken.length > 0) texts.set(parameter, taken);
    else if (!parameter.form.optional) throw missing(parameter.field);
  }
  if (words[0] !== undefined)
    throw new Refusal(USAGE.excessArguments, { typed: quotable(words[0]), command: kind.name });

  let step: Data = { do: kind.name, ...(who !== undefined && { who }) };
  for (const parameter of parameters) {
    const { path, field, bareSheet } = parameter;
    const given = texts.get(parameter);
    if (!given) continue;
    try {
      step = withValueAt(
        step,
        path,
        bareSheet ? {} : await shaped(formToRead(parameter), given, field, names),
      ) as Data;
    } catch (error) {
      throw error instanceof Refusal ? error.under(path) : error;
    }
  }
  return step as Step;
}

/** The engine's own lists of text hold names too, though not only characters': a foe may have no sheet. */
function formToRead({ form, owner }: Parameter): Form {
  const holdsNames = owner === 'core' && form.type === 'list' && form.item.type === 'text';
  return holdsNames ? { ...form, characters: true } : form;
}

function takeWho(
  kind: StepKind,
  words: string[],
  open: readonly Parameter[],
  names: readonly string[],
): string | string[] | undefined {
  const required = open.filter(({ form }) => !form.optional).length;
  const [first] = words;
  if (kind.who === 'none' || first === undefined) return undefined;
  if (!needsWho(kind) && words.length <= required && !match(first, names)) return undefined;
  if (!takesSeveral(kind)) return words.shift();
  // With nothing else to come every word is a name; otherwise only a comma carries the list on.
  const count = open.length === 0 ? words.length : words.findIndex((word) => !word.trim().endsWith(',')) + 1;
  const who = commaList(words.splice(0, count || words.length).join(), names);
  return who.length === 1 ? who[0] : who;
}

/** A flag needs no dashes, unless the word could be another field's value. */
function takeFlags(words: string[], all: readonly Parameter[], open: readonly Parameter[]): Parameter[] {
  const couldBeValue = (word: string): boolean =>
    open.some(({ form }) =>
      form.type === 'choice'
        ? match(word, form.options)
        : !['amount', 'rollable', 'number', 'die'].includes(form.type),
    );
  return all.filter(({ form, flag }) => {
    const at = words.findIndex((word) => match(word, [flag]));
    if (form.type !== 'flag' || at < 0 || couldBeValue(flag)) return false;
    words.splice(at, 1);
    return true;
  });
}

function takeWords({ form }: Parameter, words: string[], last: boolean, names: readonly string[]): string[] {
  if (!last || words.length === 0) return words.splice(0, 1);
  // The shell splits 2d6 + 1 into three words.
  if (form.type === 'amount' || form.type === 'rollable') return [words.splice(0).join(' ')];
  if (form.type !== 'list') return words.splice(0, 1);
  return isNested(form) ? words.splice(0) : words.splice(0).flatMap((word) => commaList(word, names));
}

/** Has a refusal name the option that it lies in, or that is missing. */
export function blameOption(error: unknown, parameters: readonly Parameter[], { options }: Typed): void {
  if (!(error instanceof Refusal)) return;
  const at = parameters.findLast(
    (each) =>
      (options.has(each) || each.path.length > 1) &&
      each.path.every((part, index) => error.path[index] === part),
  );
  if (at) blame(error, `--${at.flag}`);
}
