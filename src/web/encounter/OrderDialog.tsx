import type { FocusEvent, ReactNode } from 'react';
import type { Turn } from '../../api/api.ts';
import { slotted } from '../../engine/state/initiative.ts';
import { tidy } from '../../language/loose.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import type { DraftForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { NameAdder } from './NameAdder.tsx';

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
      <Submittable onSubmit={() => form.confirm([{ do: 'turn-order', order, initiatives }])}>
        <p className="aside">{say(TEXT.orderHint)}</p>
        <ul className="order-rows" onBlur={settle}>
          {rows.map((row, index) => {
            const { combatant, name, initiative } = row;
            return (
              <li key={JSON.stringify(combatant)} className="line">
                <NumberField
                  hideLabel
                  step="any"
                  label={say(TEXT.initiative, { name })}
                  placeholder={say(TEXT.initiativeShort)}
                  value={initiative ?? undefined}
                  onChange={(next) => setRows(rows.with(index, { ...row, initiative: next ?? null }))}
                />
                <b className="two-lines grow">{name}</b>
                {typeof combatant === 'string' && (
                  <Button
                    look="quiet"
                    icon="close"
                    label={say(TEXT.removeFoe, { name })}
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
