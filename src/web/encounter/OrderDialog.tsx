import type { FocusEvent, ReactNode } from 'react';
import type { CharacterView, Turn } from '../../api/api.ts';
import { copiesOf, slotted, USUAL_ROLL } from '../../engine/state/initiative.ts';
import { tidy } from '../../language/loose.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { useDeclarations } from '../client/declarations.ts';
import type { DraftForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox, NumberField, Submittable, TextField } from '../ui/fields.tsx';
import { rollStep, unrolled, useInitiativeOptions } from './initiative.ts';
import { TEXT } from './messages.ts';
import { NameAdder } from './NameAdder.tsx';

/** Typing starts at the first initiative, where that brings up no keys on the screen. */
const KEYBOARD = !matchMedia('(pointer: coarse)').matches;

interface Row extends Pick<Turn, 'combatant' | 'name' | 'initiative'> {
  /** The initiative that it had when it was put where it is. Rows do not move while a number is being typed. */
  readonly placedAt: number | null;
}

export interface OrderDraft {
  readonly rows: readonly Row[];
  /** A foe's name that has been typed and not yet added. */
  readonly foe: string;
}

const rowOf = (turn: Omit<Row, 'placedAt'>): Row => ({ ...turn, placedAt: turn.initiative });

export const draftOf = (turns: readonly Turn[]): OrderDraft => ({ rows: turns.map(rowOf), foe: '' });

function withFoe({ rows, foe }: OrderDraft): readonly Row[] {
  const name = tidy(foe);
  return name ? [...rows, rowOf({ combatant: name, name, initiative: null })] : rows;
}

const hasMoved = ({ initiative, placedAt }: Row): boolean => initiative !== placedAt;

/** The rows once each new initiative has taken its place. */
function arranged(rows: readonly Row[]): Row[] {
  const unmoved = rows.filter((row) => !hasMoved(row));
  return slotted(unmoved, rows.filter(hasMoved)).map(rowOf);
}

export function OrderDialog({ form }: { form: DraftForm<OrderDraft> }): ReactNode {
  const say = useText();
  const { characters } = useTable().table;
  const { value: draft } = form;
  // Another device may have renamed or removed someone since the dialog was opened.
  const rows = draft.rows.flatMap((row) => {
    const name =
      typeof row.combatant === 'string' ? row.name : characters.find(({ id }) => id === row.combatant)?.name;
    return name === undefined ? [] : { ...row, name };
  });
  const setRows = (next: readonly Row[]): void => form.set({ ...draft, rows: next });
  const saved = arranged(withFoe({ ...draft, rows }));
  const order = saved.map(({ name }) => name);
  const initiatives = Object.fromEntries(saved.map(({ name, initiative }) => [name, initiative]));

  const save = { do: 'turn-order', order, initiatives };

  const { label } = useDeclarations();
  const [options, setOptions] = useInitiativeOptions();
  const characterOf = ({ combatant }: Row): CharacterView | undefined =>
    characters.find(({ id }) => id === combatant);
  const groups = rows.map((row) => {
    const character = characterOf(row);
    return copiesOf(row.name, character && { npc: character.npc, side: character.standing.side }) ?? row;
  });
  const type = (index: number, initiative: number | null): void =>
    setRows(
      rows.map((row, at) =>
        at === index || (options.together && groups[at] === groups[index]) ? { ...row, initiative } : row,
      ),
    );
  const living = saved.filter((row) => !characterOf(row)?.standing.dead);
  const blank = unrolled(living);
  const roll = (some?: readonly Row[]): void =>
    form.confirm([...(form.edited ? [save] : []), rollStep(options, some)]);

  const settle = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    // Safari gives no focus to a button that is pressed, which must not be moved from under the finger.
    const left = relatedTarget !== null && !currentTarget.contains(relatedTarget);
    if (left && rows.some(hasMoved)) setRows(arranged(rows));
  };
  // A move is among the rows as they are shown, and overrules that row's number.
  const move = (row: Row, to: number): void =>
    setRows(rows.filter((each) => each !== row).toSpliced(to, 0, rowOf(row)));

  return (
    <FormDialog form={form} title={say(TEXT.order)}>
      <Submittable onSubmit={() => form.confirm([save])}>
        <p className="aside">{say(TEXT.orderHint)}</p>
        <div className="order-roll row">
          <Button icon="die" onClick={() => roll()}>
            {say(TEXT.rollForAll)}
          </Button>
          {blank.length > 0 && blank.length < living.length && (
            <Button icon="die" onClick={() => roll(blank)}>
              {say(TEXT.rollForRest)}
            </Button>
          )}
          <TextField
            short
            autoCapitalize="off"
            label={label('core', 'roll')}
            placeholder={USUAL_ROLL}
            value={options.roll}
            onChange={(notation) => setOptions({ ...options, roll: notation })}
          />
        </div>
        {new Set(groups).size < rows.length && (
          <Checkbox
            label={label('core', 'together')}
            value={options.together}
            onChange={(together) => setOptions({ ...options, together })}
          />
        )}
        <ul className="order-rows" onBlur={settle}>
          {rows.map((row, index) => {
            const { combatant, name, initiative } = row;
            return (
              <li key={JSON.stringify(combatant)} className="line">
                <NumberField
                  hideLabel
                  data-autofocus={(index === 0 && KEYBOARD) || undefined}
                  step="any"
                  label={say(TEXT.initiative, { name })}
                  placeholder={say(TEXT.initiativeShort)}
                  value={initiative ?? undefined}
                  onChange={(next) => type(index, next ?? null)}
                />
                <b className="two-lines grow">{name}</b>
                {typeof combatant === 'string' && (
                  <Button
                    look="quiet"
                    icon="close"
                    label={say(TEXT.remove, { name })}
                    onClick={() => setRows(rows.toSpliced(index, 1))}
                  />
                )}
                <Button
                  look="quiet"
                  icon="up"
                  label={say(TEXT.earlier, { name })}
                  disabled={index === 0}
                  onClick={() => move(row, index - 1)}
                />
                <Button
                  look="quiet"
                  icon="down"
                  label={say(TEXT.later, { name })}
                  disabled={index === rows.length - 1}
                  onClick={() => move(row, index + 1)}
                />
              </li>
            );
          })}
        </ul>
        <NameAdder
          label={say(TEXT.foe)}
          button={say(TEXT.addFoe)}
          taken={[...rows, ...characters].map(({ name }) => name)}
          value={draft.foe}
          onChange={(foe) => form.set({ ...draft, foe })}
          onAdd={() => form.set({ rows: withFoe(draft), foe: '' })}
        />
        {order.length > 1 && (
          <p className="breakable">
            <span className="caps">{say(TEXT.willBe)}</span> {order.join(', ')}
          </p>
        )}
        <ConfirmFoot form={form} />
      </Submittable>
    </FormDialog>
  );
}
