import type { ReactNode } from 'react';
import { useDeclarations } from '../client/declarations.ts';
import { capitalised, useText } from '../client/text.ts';
import { without } from '../forms/values.ts';
import { SelectField } from '../ui/fields.tsx';
import type { WrittenStart } from './draft.ts';
import { useEditor } from './editor.ts';
import { PartRows, useBlame } from './Fault.tsx';
import { FORM } from './messages.ts';
import { ownerOf } from './readings.ts';
import { useSummary } from './summary.ts';
import { TypedField } from './TypedField.tsx';
import { typedWeights, weightsIn } from './typed-values.ts';
import { useSheetVariables } from './variables.ts';

/** The values that a question's sheets start from, each with its weight. */
export function Starts(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { rulebook } = useDeclarations();
  const { cast } = useEditor();
  const onSheets = useSheetVariables();
  const blame = useBlame('start');
  const fieldsOf = (who = ''): ReturnType<typeof onSheets> => onSheets(who, cast.named(who));
  const [first] = cast.names;
  const whoms = cast.names.length > 1 ? [...cast.names, ...cast.kinds, ...cast.sides] : cast.names;
  return (
    <PartRows part="start" blank={{ who: first, field: fieldsOf(first)[0]?.target.field, dice: '3d6' }}>
      {(start, item, set, row) => (
        <div className="phrase chips">
          {(whoms.length > 1 || start.who !== first) && (
            <SelectField
              hideLabel
              label={say(FORM.who, { item })}
              options={whoms.map((value) => ({
                value,
                label: cast.names.includes(value) ? value : capitalised(summary.names(value)),
              }))}
              value={start.who}
              onChange={(who) => set({ ...start, who })}
            />
          )}
          <SelectField
            hideLabel
            label={say(FORM.what, { item })}
            options={fieldsOf(start.who).map(({ target: { field = '' }, label, group }) => ({
              value: field,
              label,
              group: group ?? rulebook(ownerOf(field))?.title,
            }))}
            value={start.field}
            onChange={(field) => set({ ...start, field })}
          />
          <TypedField
            {...blame(row, start.dice === undefined ? 'values' : 'dice')}
            label={say(FORM.values, { item })}
            placeholder={say(FORM.weightsHint)}
            value={without(start, 'who', 'field') as WrittenStart}
            read={weightsIn}
            write={typedWeights}
            onChange={(weights) => set({ who: start.who, field: start.field, ...weights })}
          />
        </div>
      )}
    </PartRows>
  );
}
