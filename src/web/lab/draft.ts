import type { Data, Scalar, Step } from '../../api/api.ts';
import type { Axis, LabView } from '../../api/odds/api.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { asData, asList } from '../forms/values.ts';

export type WrittenSubject = { readonly who: string; readonly field: string };
export type WrittenCondition = WrittenSubject & {
  readonly is?: Scalar;
  readonly has?: string;
  readonly atLeast?: number;
  readonly atMost?: number;
};

/** What an axis varies, as a script's `vary` says it. */
export type Target = Omit<Axis, 'values'>;

/** A question as the forms hold it. Lists of values stay as they were typed. */
export interface QuestionDraft {
  readonly title: string;
  readonly characters: readonly Data[];
  /** The question's own, over the campaign's. */
  readonly settings: readonly { readonly setting: string; readonly value: unknown }[];
  readonly start: readonly (WrittenSubject & { readonly values: string })[];
  readonly steps: readonly Step[];
  readonly round: readonly Step[];
  readonly until: readonly WrittenCondition[];
  readonly count: readonly WrittenCondition[];
  readonly rounds?: number;
  /** It has no form, and is kept as the question's file wrote it. */
  readonly policy?: unknown;
  readonly ask: readonly WrittenSubject[];
  readonly vary: readonly (Target & { readonly values: string })[];
}

const RANGE = /^(-?\d+)\s*(?:\.\.+|[-–…])\s*(-?\d+)$/;
const DICE = /^\d*d\d[\dd\s+-]*$/i;
/** The server refuses a longer list, and says so. */
const MOST_VALUES = 1001;

/** "1, 2, 5..8" or "1d6; 2d6". With a semicolon between values, a comma is a decimal mark. */
export function valuesIn(typed: string): Scalar[] {
  const parts = typed.includes(';') ? typed.replace(/(?<=\d),(?=\d)/g, '.').split(';') : typed.split(',');
  // Spaces part numbers and dice, but not words.
  const spaced = (part: string): string[] =>
    /[a-ce-z]/i.test(part) ? [part] : part.replace(/\s*(\.\.+|[+:–…])\s*|\s*(-)\s+/g, '$1$2').split(/\s+/);
  return parts.flatMap(spaced).flatMap((part): Scalar[] => {
    const text = part.trim().replace('−', '-');
    const [, from, to] = RANGE.exec(text)?.map(Number) ?? [];
    if (from !== undefined && to !== undefined) {
      const length = Math.min(Math.abs(to - from) + 1, MOST_VALUES);
      return Array.from({ length }, (_, index) => from + index * Math.sign(to - from));
    }
    if (text === 'true' || text === 'false') return [text === 'true'];
    return text === '' ? [] : [/^-?\d+(\.\d+)?(e-\d+)?$/.test(text) ? Number(text) : text];
  });
}

export function typedValues(values: readonly unknown[]): string {
  const run = values.length > 3 && values.every((value, index) => value === Number(values[0]) + index);
  return run ? `${values[0]}..${values.at(-1)}` : values.join(', ');
}

/** Dice, or values that may each have a weight: "3d6", "1..5", "1:19, 2:18". */
function weightsIn(typed: string): Data {
  if (DICE.test(typed.trim())) return { dice: typed.trim() };
  const values = valuesIn(typed).map((each) => {
    const [value, weight] = valuesIn(String(each).replace(':', ','));
    return weight === undefined ? value : { value, weight };
  });
  return { values };
}

export function draftOf(question: Data): QuestionDraft {
  const repeat = asData(question.repeat);
  const weighted = (each: unknown): unknown =>
    typeof each === 'object' ? `${asData(each).value}:${asData(each).weight ?? 1}` : each;
  return {
    title: String(question.title ?? ''),
    characters: asList(question.characters),
    settings: Object.entries(asData(question.settings)).flatMap(([owner, own]) =>
      Object.entries(asData(own)).map(([name, value]) => ({ setting: `${owner}.${name}`, value })),
    ),
    start: asList<WrittenSubject & Data>(question.start).map(({ who, field, dice, values }) => ({
      who,
      field,
      values: String(dice ?? typedValues(asList(values).map(weighted))),
    })),
    steps: asList(question.steps),
    round: asList(repeat.steps),
    until: asList(repeat.until),
    count: asList(repeat.count),
    rounds: repeat.rounds as number | undefined,
    ...(question.policy !== undefined && { policy: question.policy }),
    ask: asList(question.ask),
    vary: asList<Data>(question.vary).map((axis) => ({ ...axis, values: typedValues(asList(axis.values)) })),
  };
}

/** The script. It holds the campaign's settings too, so that it gives the same answer anywhere. */
export function questionOf(draft: QuestionDraft, campaign: LabView['settings']): Data {
  const { title, characters, steps, round, until, count, rounds, policy, ask } = draft;
  const owners = ['links', ...characters.flatMap(rulebooksOf)];
  const settings = Object.fromEntries(Object.entries(campaign).filter(([owner]) => owners.includes(owner)));
  for (const { setting, value } of draft.settings) {
    const [owner = '', name = ''] = setting.split('.');
    if (value !== undefined) settings[owner] = { ...settings[owner], [name]: value };
  }
  return withoutEmpty({
    title: title.trim(),
    settings,
    characters,
    start: draft.start.map(({ values, ...subject }) => ({ ...subject, ...weightsIn(values) })),
    steps,
    repeat: round.length > 0 ? withoutEmpty({ steps: round, until, count, rounds }) : undefined,
    policy,
    ask,
    vary: draft.vary.map(({ values, ...target }) => ({ ...target, values: valuesIn(values) })),
  });
}

function withoutEmpty(parts: Data): Data {
  const isEmpty = (part: unknown): boolean =>
    part === undefined || part === '' || (typeof part === 'object' && Object.keys(asData(part)).length === 0);
  return Object.fromEntries(Object.entries(parts).filter(([, part]) => !isEmpty(part)));
}

/** The draft with another character in the place of one, wherever it names them, or after the last. */
export function withCharacter(draft: QuestionDraft, index: number, character: Data): QuestionDraft {
  const [from, to] = [(draft.characters[index] ?? character).name, character.name];
  const name = (typed: unknown): unknown => (typed === from ? to : typed);
  const renamed = (part: unknown, key = ''): unknown => {
    if (Array.isArray(part)) return part.map((each) => renamed(each, key));
    if (typeof part !== 'object' || part === null)
      return ['who', 'order', 'sides'].includes(key) ? name(part) : part;
    return Object.fromEntries(
      Object.entries(part).map(([inner, value]) => [
        key === 'each' ? name(inner) : inner,
        renamed(value, key === 'sides' ? key : inner),
      ]),
    );
  };
  return {
    ...(renamed(draft) as QuestionDraft),
    characters: draft.characters.toSpliced(index, 1, character),
  };
}

/** The draft with a new list of steps. What varies follows its step to where it has moved, or goes with it. */
export function withSteps(
  draft: QuestionDraft,
  part: 'steps' | 'round',
  steps: readonly Step[],
): QuestionDraft {
  const key = part === 'steps' ? 'step' : 'repeatStep';
  const vary = draft.vary.flatMap((axis) => {
    const number = axis[key];
    if (number === undefined) return axis;
    const step = draft[part][number - 1] as Step;
    const edited = steps.length === draft[part].length && steps[number - 1]?.do === step.do;
    if (steps.includes(step)) return { ...axis, [key]: steps.indexOf(step) + 1 };
    return edited ? axis : [];
  });
  return { ...draft, [part]: steps, vary };
}
