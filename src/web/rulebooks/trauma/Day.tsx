import type { ReactNode } from 'react';
import type { Data, DayKind } from '../../../server/api.ts';
import { useDeclarations } from '../../client/declarations.ts';
import { useText } from '../../client/text.ts';
import { asList, asNumber } from '../../forms/values.ts';
import { Check, Group, NumberField, toggled } from '../../ui/fields.tsx';
import type { Editing, Forecast, Outlook, RulebookViews } from '../views.ts';
import { type Listed, ListedName, useList } from './lists.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

/** A day of travel is halved already, so this entry of the list must not count again. */
const counted = (hardship: string, kind: DayKind): boolean => kind === 'travel' && hardship === 'travelling';

function fields(value: Data, kind: DayKind, usual: Data): Data {
  const { rests, luxury, extra, safe, events, hardships, otherHalvings = 0 } = value;
  const ticked = asList<string>(hardships).filter((name) => !counted(name, kind));
  const more = ticked.length + Number(otherHalvings);
  return {
    rests,
    luxury,
    extra,
    unsafe: asList(events).length > 0 ? true : safe ? false : undefined,
    halvings: more > 0 ? Number(usual.halvings ?? 0) + more : undefined,
  };
}

function Fields({ kind, value, onChange }: Editing & { kind: DayKind }): ReactNode {
  const say = useText();
  const { label, rulebook } = useDeclarations();
  const [events, hardships] = [useList('unsafeEvents'), useList('hardships')];
  const usual = rulebook('trauma')?.days?.[kind] ?? {};
  const halvings = Number(fields(value, kind, usual).halvings ?? usual.halvings ?? 0);
  const tick = (list: 'events' | 'hardships', entry: Listed): ReactNode => {
    const fixed = list === 'hardships' && counted(entry.name, kind);
    return (
      <Check
        key={entry.name}
        label={<ListedName entry={entry} />}
        disabled={fixed}
        value={fixed || asList(value[list]).includes(entry.name)}
        onChange={(on) =>
          onChange({
            ...value,
            [list]: toggled(asList(value[list]), entry.name, on),
            ...(list === 'events' && { safe: false }),
          })
        }
      />
    );
  };
  const number = (field: string, text: string, max?: number): ReactNode => (
    <NumberField
      min={0}
      max={max}
      label={text}
      placeholder={String(usual[field] ?? 0)}
      value={asNumber(value[field])}
      onChange={(next) => onChange({ ...value, [field]: next })}
    />
  );

  return (
    <>
      <div className="checklists">
        <Group label={label('trauma', 'unsafeEvents')}>
          {events.map((entry) => tick('events', entry))}
          <Check
            label={say(TEXT.safeAnyway)}
            value={value.safe === true}
            onChange={(safe) => onChange({ ...value, safe, events: [] })}
          />
          <p className="soft small">{say(TEXT.unsafeHint)}</p>
        </Group>
        <Group label={label('trauma', 'hardships')}>
          {hardships.map((entry) => tick('hardships', entry))}
          <p className="soft small">{say(TEXT.halved, { halvings })}</p>
        </Group>
      </div>
      <div className="fields">
        {number('rests', label('trauma', 'rests'), 6)}
        {number('otherHalvings', say(TEXT.otherHalvings))}
        {number('extra', label('trauma', 'extra'))}
        <div className="short">
          <Check
            label={label('trauma', 'luxury')}
            value={value.luxury === true}
            onChange={(on) => onChange({ ...value, luxury: on || undefined })}
          />
        </div>
      </div>
    </>
  );
}

export const day: RulebookViews['day'] = { Fields, fields };

/** The die for lasting trauma has not fallen yet, so its number is left unsaid. */
export function forecast({ before, after, say }: Outlook): Forecast[] {
  const [was, now] = [readingsOf(before), readingsOf(after)];
  const lines: Forecast[] = [];
  if (now.points < was.points)
    lines.push({ tone: 'good', text: say(TEXT.recovers, { from: was.points, to: now.points }) });
  else if (was.points > 0) lines.push({ tone: 'plain', text: say(TEXT.noRecovery, { points: was.points }) });
  if (now.lasting > was.lasting)
    lines.push({ tone: 'warning', text: say(TEXT.scarred, { today: was.today }) });
  return lines;
}
