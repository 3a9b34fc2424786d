import type { ReactNode } from 'react';
import type { Data, Step } from '../../api/api.ts';
import { tidy } from '../../language/loose.ts';
import { newcomerNames } from '../../language/numbering.ts';
import { capitalised, useText } from '../client/text.ts';
import { TEXT as ENCOUNTER } from '../encounter/messages.ts';
import { useFields } from '../forms/editing.ts';
import { FormFields } from '../forms/FormField.tsx';
import { without } from '../forms/values.ts';
import { Checkbox, Choice } from '../ui/fields.tsx';
import type { Filling, StepFieldsProps, StepForm } from './acting.ts';
import { TEXT } from './messages.ts';
import { blankSheets, NewSheets } from './sheet-forms.tsx';

export const STAYS_OUT = { en: 'Not in the encounter', it: 'Fuori dall’incontro' };

/** The rulebooks in use that come with another. They are for the heroes: an NPC starts without them. */
function companions({ table, declared }: Filling): string[] {
  const all = table.rulebooks.flatMap((name) => declared.rulebook(name)?.screens.comesWith ?? []);
  return table.rulebooks.filter((name) => all.includes(name));
}

/** A value that has only been given `npc` is filled out with the sheets that such a character usually has. */
function started(filling: Filling): Data {
  const { table, value } = filling;
  if ('name' in value) return value;
  const all = { name: '', ...blankSheets(table.rulebooks), ...value };
  return value.npc ? without(all, ...companions(filling)) : all;
}

/** The side that they join, or null. It is kept as `$side`, which no rulebook can be called. */
function sideOf({ table: { encounter }, value }: Filling): string | null {
  const side = value.$side === undefined ? (value.npc ? 'foes' : 'party') : value.$side;
  return encounter?.sides.find((each) => each === side) ?? null;
}

function Fields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const { step, table, declared, onChange } = props;
  const value = started(props);
  const field = useFields('core', { value, onChange });
  const books = declared.rulebooks.map(({ name }) => name);
  const change = (next: Data): void => {
    const heroic = companions(props);
    if (!next.npc === !value.npc) onChange(next);
    else onChange(next.npc ? without(next, ...heroic) : { ...blankSheets(heroic), ...next });
  };
  const sides = table.encounter?.sides.map((side) => ({
    value: side,
    label: capitalised(declared.word(side)),
  }));
  return (
    <>
      <FormFields
        owner="core"
        fields={without(step.fields, 'sheets', ...books)}
        value={value}
        onChange={change}
      />
      <NewSheets {...props} value={value} />
      {sides && (
        <Choice<string | null>
          {...field('$side')}
          label={declared.label('core', 'side')}
          options={[...sides, { value: null, label: say(STAYS_OUT) }]}
          value={sideOf(props)}
        />
      )}
      {value.npc === true && <Checkbox {...field<boolean>('$seen')} label={say(TEXT.seen)} />}
    </>
  );
}

/**
 * `add`, and then the steps that name the newcomers. Each is added under that very name: if another device has just taken
 * it they are refused, where a `count` would number them past it and the later steps would befall someone else.
 */
function followedBy(later: readonly Step[], add: Step, { step, table }: Filling): Step[] {
  const { name, count, ...rest } = add;
  const form = step.fields.count;
  const typed = tidy(String(name ?? ''));
  const naming = (who: readonly string[]): Step[] => later.map((each) => ({ ...each, who }));
  if (form?.type !== 'number' || count === undefined) return [add, ...naming([typed])];
  const many = Number(count);
  // It will be refused, in its own words.
  if (!typed || !Number.isInteger(many) || many < 1 || many > (form.max ?? 1)) return [add];
  const taken = table.characters.map((each) => each.name);
  const names = newcomerNames(typed, many, taken);
  return [...names.map((each) => ({ ...rest, name: each })), ...naming(names)];
}

export const addForm: StepForm = {
  icon: 'plus',
  help: TEXT.addHelp,
  heading: (filling) => (filling.value.npc && sideOf(filling) === 'foes' ? ENCOUNTER.addMonsters : undefined),
  Fields,
  steps(add, filling) {
    const side = sideOf(filling);
    const later = [
      ...(side === null ? [] : [{ do: 'join', side }]),
      ...(add.npc && filling.value.$seen ? [{ do: 'reveal' }] : []),
    ];
    return later.length > 0 ? followedBy(later, add, filling) : [add];
  },
  again: ({ npc, $side, $seen, name: _name, count: _count, ...sheets }) => ({
    name: '',
    npc,
    $side,
    $seen,
    ...blankSheets(Object.keys(sheets).filter((name) => sheets[name])),
  }),
};
