import type { ComponentProps, ReactNode } from 'react';
import type { Data } from '../../../api/api.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import { useFields } from '../../../web/forms/editing.ts';
import { asList } from '../../../web/forms/values.ts';
import type { DayProps, RulebookViews } from '../../../web/rulebooks/views.ts';
import { Checkbox, Group, NumberField, toggled } from '../../../web/ui/fields.tsx';
import { type Listed, ListedName, useList } from './lists.tsx';
import { TEXT } from './messages.ts';

/** A day of travel is halved already, so this entry of the list must not count again. */
const counted = (hardship: string, kind: string): boolean => kind === 'travel' && hardship === 'travelling';

/** A tick counts only while its entry is on the list, where the GM can see it. */
function ticked(names: unknown, list: unknown): Listed[] {
  return asList<Listed>(list).filter(({ name }) => asList(names).includes(name));
}

function fields(value: Data, kind: string, usual: Data, settings: Data): Data {
  const { rests, luxury, extra, safe, events, hardships, otherHalvings = 0 } = value;
  const more =
    ticked(hardships, settings.hardships).filter(({ name }) => !counted(name, kind)).length +
    Number(otherHalvings);
  return {
    rests,
    luxury,
    extra,
    unsafe: ticked(events, settings.unsafeEvents).length > 0 ? true : safe ? false : undefined,
    halvings: more > 0 ? Number(usual.halvings ?? 0) + more : undefined,
  };
}

function Fields({ kind, howLong, value, onChange }: DayProps): ReactNode {
  const field = useFields('trauma', { value, onChange });
  const say = useText();
  const { label, rulebook } = useDeclarations();
  const [events, hardships] = [useList('unsafeEvents'), useList('hardships')];
  const usual = rulebook('trauma')?.days?.[kind] ?? {};
  const halvings = Number(fields(value, kind, usual, { hardships }).halvings ?? usual.halvings ?? 0);
  const tick = (list: 'events' | 'hardships', entry: Listed): ReactNode => {
    const fixed = list === 'hardships' && counted(entry.name, kind);
    return (
      <Checkbox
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
  const count = (name: string): ComponentProps<typeof NumberField> => ({
    ...field(name),
    min: 0,
    placeholder: String(usual[name] ?? 0),
  });

  return (
    <>
      <div className="checklists">
        <Group label={label('trauma', 'unsafeEvents')}>
          {events.map((entry) => tick('events', entry))}
          {ticked(value.events, events).length > 0 && howLong}
          <Checkbox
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
        <NumberField {...count('rests')} max={6} />
        <NumberField {...count('otherHalvings')} label={say(TEXT.otherHalvings)} />
        <NumberField {...count('extra')} />
        <div className="short">
          <Checkbox {...field('luxury')} onChange={(on) => onChange({ ...value, luxury: on || undefined })} />
        </div>
      </div>
    </>
  );
}

export const day: RulebookViews['day'] = { Fields, fields, uneventful: ({ events: _, ...rest }) => rest };
