import type { Data, Form, Step } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { asData, asList } from '../forms/values.ts';
import type { WrittenCondition } from './draft.ts';
import { stepFields, useEditor, useReadings } from './editor.ts';
import { FORM } from './messages.ts';

const SIGNS = { atLeast: '≥', atMost: '≤', is: '=', has: '→' };

/** Tells values, steps and sheets in a line. */
interface Summary {
  value(value: unknown, form?: Form): string;
  step(step: Step): string;
  sheets(character: Data): string;
}

export function useSummary(): Summary {
  const say = useText();
  const declared = useDeclarations();
  const { lab } = useEditor();
  const readings = useReadings();

  const value = (given: unknown, form?: Form): string => {
    if (typeof given === 'boolean') return say(given ? FORM.yes : FORM.no);
    if (form?.type === 'die' && typeof given === 'number') return `d${given}`;
    if (typeof given !== 'object' || given === null) return declared.word(String(given));
    return Object.values(given)
      .map((each) => value(each))
      .join(', ');
  };
  const condition = ({ who, field, ...tests }: WrittenCondition): string => {
    const label = readings.find(({ path }) => path === field)?.label ?? field;
    const told = Object.entries(tests).map(
      ([test, wanted]) => `${SIGNS[test as keyof typeof SIGNS]} ${value(wanted)}`,
    );
    return `${who}: ${label} ${told.join(' ')}`;
  };

  return {
    value,
    step(step) {
      const fields = stepFields(step.do, lab, declared).flatMap(({ name, label, form }) => {
        if (step[name] === undefined) return [];
        return step[name] === true ? label : `${label} ${value(step[name], form)}`;
      });
      const conditions = asList<WrittenCondition>(step.if).map(condition).join(', ');
      const parts = [
        [step.who ?? []].flat().join(', '),
        ...fields,
        conditions && say(FORM.when, { conditions }),
      ];
      return parts.filter(Boolean).join(' · ');
    },
    sheets: (character) =>
      declared.rulebooks
        .flatMap(({ name }) =>
          Object.entries(asData(character[name])).map(
            ([field, given]) => `${declared.label(name, field)} ${value(given)}`,
          ),
        )
        .join(' · '),
  };
}
