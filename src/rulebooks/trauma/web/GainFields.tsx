import type { ReactNode } from 'react';
import type { CharacterId, CharacterView, Data, Step } from '../../../api/api.ts';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { WhoField } from '../../../web/acting/WhoField.tsx';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import type { Editing, RulebookViews } from '../../../web/rulebooks/views.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Checkbox, Choice } from '../../../web/ui/fields.tsx';
import { Notice } from '../../../web/ui/marks.tsx';
import { ListedName, useList } from './lists.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

/** A source from the list, a number, or a source with a number of the GM's own. */
function Source({
  label,
  optional,
  value,
  onChange,
}: Editing & { label: string; optional?: boolean }): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const sources = useList('traumaSources');
  const chosen = sources.find(({ name }) => name === value.source);
  return (
    <>
      <Choice<unknown>
        label={label}
        className="listed small"
        options={[
          ...sources.map((entry) => ({ value: entry.name, label: <ListedName entry={entry} /> })),
          { value: undefined, label: say(optional ? TEXT.noTrauma : TEXT.noSource) },
        ]}
        value={value.source}
        onChange={(source) => onChange({ ...value, source, points: undefined })}
      />
      {chosen?.note && <p className="aside">{chosen.note}</p>}
      <div className="row">
        <AmountField
          required={!chosen && !optional}
          label={declared.label('trauma', 'points')}
          {...(chosen && { placeholder: chosen.points })}
          value={String(value.points ?? '')}
          onChange={(points) => onChange({ ...value, points: points || undefined })}
        />
      </div>
    </>
  );
}

export function GainFields({ characters, declared, value, onChange }: StepFieldsProps): ReactNode {
  return (
    <>
      <Source label={declared.label('trauma', 'source')} value={value} onChange={onChange} />
      {characters.some(({ standing }) => standing.inBattle) && (
        <Checkbox
          label={declared.label('trauma', 'now')}
          value={value.now === true}
          onChange={(now) => onChange({ ...value, now })}
        />
      )}
    </>
  );
}

const shaken = (present: readonly CharacterView[]): CharacterView[] =>
  present.filter(({ sheets, standing }) => sheets.trauma && !standing.dead);

function chosenOf({ who }: Data, present: readonly CharacterView[]): CharacterView[] {
  return shaken(present).filter(({ id, npc }) => (who ? (who as CharacterId[]).includes(id) : !npc));
}

function AftermathFields({
  present,
  value,
  onChange,
}: Editing & { present: readonly CharacterView[] }): ReactNode {
  const say = useText();
  const held = present.flatMap(({ name, sheets: { trauma } }) =>
    trauma && readingsOf(trauma).held > 0 ? `${name} ${readingsOf(trauma).held}` : [],
  );
  return (
    <>
      {held.length > 0 && <Notice icon="hourglass">{say(TEXT.heldLands, { list: held.join(', ') })}</Notice>}
      {shaken(present).length > 0 && (
        <>
          <Source optional label={say(TEXT.battleTrauma)} value={value} onChange={onChange} />
          <WhoField
            candidates={shaken(present)}
            value={chosenOf(value, present).map(({ id }) => id)}
            onChange={(who) => onChange({ ...value, who })}
          />
        </>
      )}
    </>
  );
}

export const aftermath: RulebookViews['aftermath'] = {
  Fields: AftermathFields,
  steps(value, present): Step[] {
    const { source, points } = value;
    const who = chosenOf(value, present).map(({ name }) => name);
    return who.length > 0 && (source || points) ? [{ do: 'gain-trauma', who, source, points }] : [];
  },
};
