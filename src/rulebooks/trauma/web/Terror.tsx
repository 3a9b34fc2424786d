import type { ReactNode } from 'react';
import type { Data } from '../../../api/api.ts';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { StepButton } from '../../../web/acting/StepButton.tsx';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useTable } from '../../../web/client/table.ts';
import { capitalised, useText } from '../../../web/client/text.ts';
import { useFields } from '../../../web/forms/editing.ts';
import { Rows } from '../../../web/forms/FormField.tsx';
import { WordField } from '../../../web/forms/ScalarField.tsx';
import { asList } from '../../../web/forms/values.ts';
import type { SidesProps } from '../../../web/rulebooks/views.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Button } from '../../../web/ui/Button.tsx';
import { Checkbox, Choice, SelectField } from '../../../web/ui/fields.tsx';
import { Icon } from '../../../web/ui/Icon.tsx';
import { StandIn } from '../../../web/ui/marks.tsx';
import type { TerrorSource } from '../encounter.ts';
import { ListedName, optionOf, useList } from './lists.tsx';
import { TEXT } from './messages.ts';

function SourceFields({ sides, value, onChange }: SidesProps): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const listed = useList('terrorSources').find(({ name }) => name === value.source);
  const field = useFields('trauma', { value, onChange });
  const placeholder = listed && `${listed.value}${listed.standIn ? ' †' : ''}`;
  const options = sides.map((side) => ({ value: side, label: capitalised(word(side)) }));
  return (
    <div className="fields terror-fields">
      <WordField required owner="trauma" from="terrorSources" {...field('source')} />
      <AmountField
        required={!listed}
        placeholder={placeholder}
        {...field('value')}
        onChange={(typed) => onChange({ ...value, value: typed || undefined })}
      />
      <SelectField short options={options} {...field('side')} label={say(TEXT.whoseTerror)} />
      <div className="short">
        <Checkbox {...field('known')} value={value.known !== false} />
      </div>
    </div>
  );
}

export function TerrorFields({ table, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const listed = useList('terrorSources');
  return (
    <>
      <Choice<unknown>
        label={say(TEXT.fromList)}
        className="listed small"
        options={listed.map(optionOf)}
        value={value.source}
        onChange={(source) => onChange({ ...value, source, value: undefined })}
      />
      <SourceFields sides={table.encounter?.sides ?? []} value={value} onChange={onChange} />
    </>
  );
}

export function EncounterStart({ sides, value, onChange }: SidesProps): ReactNode {
  const say = useText();
  const listed = useList('terrorSources');
  const sources = asList<Data>(value.terror);
  const set = (terror: readonly Data[]): void => onChange({ ...value, terror });
  return (
    <>
      <Rows<Data> label={say(TEXT.terrorSources)} items={sources} blank={{ side: 'foes' }} onChange={set}>
        {(source, _, change) => <SourceFields sides={sides} value={source} onChange={change} />}
      </Rows>
      <div className="row small">
        {listed
          .filter(({ name }) => sources.every(({ source }) => source !== name))
          .map((entry) => (
            <Button
              key={entry.name}
              icon="eye"
              onClick={() => set([...sources, { side: 'foes', source: entry.name }])}
            >
              <ListedName entry={entry} />
            </Button>
          ))}
      </div>
    </>
  );
}

/** What makes a side terrible to its enemies. */
export function SideTerror({ side }: { side: string }): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const { table, take } = useTable();
  const sources = asList<TerrorSource>(table.encounter?.kept.trauma).filter((each) => each.side === side);
  return (
    <>
      <StepButton
        step="trauma.terror"
        value={{ side }}
        look="quiet"
        icon="plus"
        label={say(TEXT.addTerrorTo, { side: word(side) })}
      >
        {say(TEXT.terror)}
      </StepButton>
      {sources.map(({ source, value, known, standIn }) => (
        <span key={`${source} ${known}`} className="terror-source line" data-unknown={!known || undefined}>
          <Icon name={known ? 'eye' : 'hidden'} />
          <span className="grow">
            {capitalised(word(source))} <b>{value}</b>
            {standIn && <StandIn />} {!known && `(${say(TEXT.unknown)})`}
          </span>
          {!known && (
            <Button
              label={say(TEXT.makeKnownThis, { source: word(source) })}
              onClick={() => take({ do: 'trauma.terror', side, source, value, known: true })}
            >
              {say(TEXT.makeKnown)}
            </Button>
          )}
          <Button
            look="quiet"
            icon="close"
            label={say(TEXT.removeTerror, { source: word(source) })}
            onClick={() => take({ do: 'trauma.terror', side, source, value: 0, known })}
          />
        </span>
      ))}
    </>
  );
}
