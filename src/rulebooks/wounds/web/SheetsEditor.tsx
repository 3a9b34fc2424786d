import type { ReactNode } from 'react';
import { StepButton } from '../../../web/acting/StepButton.tsx';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { asList } from '../../../web/forms/values.ts';
import { Button } from '../../../web/ui/Button.tsx';
import { Group, NumberField, TextField } from '../../../web/ui/fields.tsx';
import type { Column, Layout } from '../layout.ts';
import { useSavedSheets } from './forms.tsx';
import { Grid, tallestOf, widthOf } from './Grid.tsx';
import { TEXT } from './messages.ts';
import { boxesIn } from './readings.ts';
import { Legend } from './Sheet.tsx';

const NUMBERS = ['boxes', 'shock', 'survival'] as const;
/** A half-typed number must not draw a tower. */
const TALLEST_DRAWN = 250;

/** A sheet while it is being typed, when any number may be missing. */
type Draft = {
  readonly columns: readonly Partial<Column>[];
  readonly modifiers: readonly (number | undefined | null)[];
  readonly critical?: number;
  readonly deathBoxes?: number;
};
type Named = { readonly name: string; readonly sheet: Draft };

function drawable({ columns, modifiers, critical, deathBoxes }: Draft): Layout {
  const count = (boxes = 0): number => Math.max(0, Math.min(TALLEST_DRAWN, Math.floor(boxes)));
  return {
    columns: columns.map(({ name = '', boxes, shock = 0, survival = 0 }) => ({
      name,
      boxes: count(boxes),
      shock,
      survival,
    })),
    modifiers: modifiers.map((box) => box ?? 0),
    critical: Math.max(0, critical ?? 0),
    deathBoxes: count(deathBoxes),
  };
}

/** The GM's own wound sheets. A new one starts empty, so that none of our numbers can pass for the book's. */
export function SheetsEditor({ value, onChange }: Editing<unknown>): ReactNode {
  const say = useText();
  const saved = useSavedSheets();
  const sheets = asList<Named>(value);
  const isSaved = (each: Named): boolean =>
    saved.some((kept) => JSON.stringify(kept) === JSON.stringify(each));
  const blank: Named = { name: '', sheet: { columns: [{}], modifiers: [null, null, null] } };
  return (
    <>
      {sheets.map((each, index) => {
        const label = say(TEXT.sheetNumber, { number: index + 1 });
        const set = (part: Partial<Named>): void => onChange(sheets.with(index, { ...each, ...part }));
        return (
          <Group key={label} label={label} hideLabel className="sheet-editor">
            <div className="stack">
              <TextField
                required
                autoFocus={each.name === ''}
                label={say(TEXT.sheetName)}
                value={each.name}
                onChange={(name) => set({ name })}
              />
              <LayoutFields value={each.sheet} onChange={(sheet) => set({ sheet })} />
              <div className="row">
                {isSaved(each) ? (
                  <StepButton step="wounds.wound-sheet" who={[]} value={{ use: each.name }} icon="party">
                    {say(TEXT.give)}
                  </StepButton>
                ) : (
                  <span className="aside small">{say(TEXT.saveFirst)}</span>
                )}
                <Button look="quiet" icon="close" onClick={() => onChange(sheets.toSpliced(index, 1))}>
                  {say(TEXT.removeSheet)}
                </Button>
              </div>
            </div>
            <Drawing layout={drawable(each.sheet)} />
          </Group>
        );
      })}
      <div>
        <Button icon="plus" onClick={() => onChange([...sheets, blank])}>
          {say(TEXT.newSheet)}
        </Button>
      </div>
    </>
  );
}

function Drawing({ layout }: { layout: Layout }): ReactNode {
  const say = useText();
  const label = say(TEXT.drawing, { boxes: boxesIn(layout.columns), columns: layout.columns.length });
  return (
    <div className="stack tight">
      <div style={{ maxWidth: `${widthOf(layout) * 2.2}px` }}>
        <Grid layout={layout} rows={Math.max(6, tallestOf(layout))} label={label} />
      </div>
      <Legend />
    </div>
  );
}

function LayoutFields({ value, onChange }: Editing<Draft>): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const { columns, modifiers } = value;
  const whole = useFields('wounds', { value, onChange });
  const setColumns = (next: Draft['columns']): void => onChange({ ...value, columns: next });
  const box = { required: true, min: 1 };
  return (
    <>
      <div className="sheet-columns">
        {['column', ...NUMBERS].map((field) => (
          <span key={field} className="label one-line" aria-hidden="true">
            {label('wounds', field)}
          </span>
        ))}
        <span />
        {columns.map((column, index) => {
          const number = index + 1;
          const named = (field: string): string =>
            say(TEXT.columnField, { field: label('wounds', field), number });
          const set = (fields: Partial<Column>): void =>
            setColumns(columns.with(index, { ...column, ...fields }));
          return (
            <div key={number}>
              <TextField
                required
                hideLabel
                autoFocus={index > 0 && column.name === undefined}
                label={named('name')}
                value={column.name}
                onChange={(name) => set({ name })}
              />
              {NUMBERS.map((field) => (
                <NumberField
                  key={field}
                  hideLabel
                  label={named(field)}
                  {...(field === 'boxes' ? box : { min: 0, placeholder: '0' })}
                  value={column[field]}
                  onChange={(next) => set({ [field]: next })}
                />
              ))}
              <Button
                look="quiet"
                icon="close"
                label={say(TEXT.removeColumn, { number })}
                disabled={columns.length === 1}
                onClick={() => setColumns(columns.toSpliced(index, 1))}
              />
            </div>
          );
        })}
      </div>
      <div>
        <Button icon="plus" onClick={() => setColumns([...columns, { boxes: columns.at(-1)?.boxes }])}>
          {say(TEXT.addColumn)}
        </Button>
      </div>
      <div className="fields">
        {[1, 2, 3].map((size) => (
          <NumberField
            key={size}
            {...box}
            label={say(TEXT.modifierBox, { size })}
            value={modifiers[size - 1] ?? undefined}
            onChange={(next) => onChange({ ...value, modifiers: modifiers.with(size - 1, next) })}
          />
        ))}
        <NumberField {...box} {...whole('critical')} label={say(TEXT.doubleBox)} />
        <NumberField {...box} {...whole('deathBoxes')} />
      </div>
      <p className="soft small">{say(TEXT.counting)}</p>
    </>
  );
}
