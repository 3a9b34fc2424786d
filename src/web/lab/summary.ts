import type { Data, Form } from '../../api/api.ts';
import { valueAt } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { useDeclarations } from '../client/declarations.ts';
import { capitalised, useText } from '../client/text.ts';
import { asData } from '../forms/values.ts';
import type { Names, WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { FORM, TARGETS, TESTS, WHOM } from './messages.ts';
import { type Phrase, phraseOf, type Test } from './phrase.ts';
import { ownerOf, useReadings } from './readings.ts';
import { stepFields } from './settable.ts';
import { PICKS, type StepParts, weakestOf } from './step-parts.ts';
import { percentOf } from './typed-values.ts';

/** Tells values, conditions, steps and sheets in a line. */
interface Summary {
  value(value: unknown, form?: Form): string;
  /** One of the values of something that varies. */
  varied(value: unknown, variable: { form: Form; isChance?: boolean } | undefined): string;
  /** "the party", "every Bandit", "Ada, Ivo" */
  names(names: Names): string;
  /** "Any of the party" */
  whom(phrase: Pick<Phrase, 'of' | 'names' | 'denied'>): string;
  phrase(written: WrittenCondition, asked: boolean): Phrase;
  condition(written: WrittenCondition, asked: boolean): string;
  /** "1. The party: Hit" */
  item(parts: StepParts, index: number): string;
  step(parts: StepParts): string;
  sheets(character: Data): string;
}

export function useSummary(): Summary {
  const say = useText();
  const declared = useDeclarations();
  const { lab, cast } = useEditor();
  const readings = useReadings();
  const reading = (field: string): (typeof readings)[number] | undefined =>
    readings.find(({ path }) => path === field);
  const labelOf = (field: string): string => reading(field)?.label ?? field;

  const value = (given: unknown, form?: Form): string => {
    if (typeof given === 'boolean') return say(given ? FORM.yes : FORM.no);
    if (typeof given === 'number')
      return form?.type === 'die' ? `d${given}` : say(FORM.number, { number: given });
    if (typeof given !== 'object' || given === null) return declared.word(String(given));
    return Object.values(given)
      .map((each) => value(each))
      .join(', ');
  };
  const name = (typed: string): string => {
    if (typed.endsWith('*')) return say(WHOM.kind, { name: typed.slice(0, -1) });
    return cast.names.includes(typed) ? typed : say(WHOM.side, { side: typed });
  };
  const names: Summary['names'] = (given) => [given].flat().map(String).map(name).join(', ');
  const whom: Summary['whom'] = ({ of, names: given, denied }) => {
    if (of === 'who') return given === undefined ? say(WHOM.self) : names(given);
    const [first = '', ...others] = [given ?? []].flat().map(String);
    const group = others.length > 0 ? 'list' : first.endsWith('*') ? 'kind' : first;
    const values = { group, names: group === 'kind' ? first.slice(0, -1) : [first, ...others].join(', ') };
    return say(WHOM[denied && of !== 'count' ? (`not ${of}` as const) : of], values);
  };
  const phrase: Summary['phrase'] = (written, asked) =>
    phraseOf(written, asked, (field) => reading(field)?.holds);

  const test = (given: Test | undefined, field = ''): string[] => {
    if (!given || (given.kind === 'is' && given.value === true)) return [];
    const told = (each: unknown): string =>
      typeof each === 'string' ? declared.wordOf(ownerOf(field), each) : value(each ?? '—');
    const range = given.kind === 'between' ? `–${told(given.to)}` : '';
    return [given.value === false ? '=' : say(TESTS[given.kind]), told(given.value) + range];
  };
  const condition: Summary['condition'] = (written, asked) => {
    const parts = phrase(written, asked);
    const { of, field, howMany, denied } = parts;
    const subject = parts.names === undefined ? [] : [`${whom(parts)}:`];
    const bounds = howMany ? [`(${test(howMany).join(' ')})`] : [];
    const text = [...subject, labelOf(field), ...test(parts.test, field), ...bounds].join(' ');
    return denied && (of === 'who' || of === 'count') ? say(FORM.notSo, { condition: text }) : text;
  };
  const target = (given: unknown): string => {
    const pick = PICKS.find((each) => each === given);
    const { weakest = '', among } = weakestOf(given) ?? {};
    if (among) return `${say(TARGETS[among])} (${labelOf(weakest)})`;
    return pick ? say(TARGETS[pick]) : names(given as Names);
  };

  return {
    value,
    varied: (given, variable) =>
      variable?.isChance ? `${value(percentOf(given) ?? given)}%` : value(given, variable?.form),
    names,
    whom,
    phrase,
    condition,
    item({ step, by }, index) {
      const actor = by === undefined ? '' : `${capitalised(names(by))}: `;
      return `${index + 1}. ${actor}${declared.step(step.do)?.label ?? step.do}`;
    },
    step({ step, ...said }) {
      const fields = stepFields(step.do, lab, declared).flatMap(({ name, label, form }) => {
        if (step[name] === undefined) return [];
        return step[name] === true ? label : `${label} ${value(step[name], form)}`;
      });
      const conditions = (said.if ?? []).map((each) => condition(each, false)).join(', ');
      const percent = percentOf(said.chance);
      const parts = [
        said.target === undefined ? [step.who ?? []].flat().join(', ') : capitalised(target(said.target)),
        ...fields,
        percent !== undefined && say(FORM.ofTheTime, { percent }),
        conditions && say(FORM.when, { conditions }),
      ];
      return parts.filter(Boolean).join(' · ');
    },
    sheets: (character) =>
      rulebooksOf(character)
        .flatMap((book) =>
          Object.entries(asData(character[book])).flatMap(([field, given]) => {
            const form = valueAt(declared.rulebook(book)?.setup, ['fields', field]) as Form | undefined;
            // Such as damage so far, which is news only if there is some.
            return form?.quiet && given === form.default
              ? []
              : `${declared.label(book, field)} ${value(given, form)}`;
          }),
        )
        .join(' · '),
  };
}
