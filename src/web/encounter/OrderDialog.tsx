import type { ReactNode } from 'react';
import { ConfirmFoot } from '../acting/ConfirmFoot.tsx';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import type { Editing } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { NumberField, Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { NameAdder } from './NameAdder.tsx';

export interface Place {
  readonly name: string;
  /** They have no sheet. */
  readonly foe: boolean;
  readonly initiative?: number;
}

/** Highest first. Those with no number keep their order, after the rest. */
const byInitiative = (places: readonly Place[]): Place[] =>
  places.toSorted((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);

export function OrderDialog({
  value: places,
  onChange,
  onClose,
}: Editing<readonly Place[]> & { onClose(): void }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { table, submit } = useTable();
  const confirm = (): void =>
    attempt.run(async () => {
      await submit([{ do: 'turn-order', order: byInitiative(places).map(({ name }) => name) }]);
      onClose();
    });
  const move = (place: Place, index: number, by: number): void =>
    onChange(places.toSpliced(index, 1).toSpliced(index + by, 0, place));

  return (
    <Dialog title={say(TEXT.order)} onClose={onClose}>
      <Submittable onSubmit={confirm}>
        <p className="aside">{say(TEXT.orderHint)}</p>
        <ol className="order-rows">
          {places.map((place, index) => {
            const { name, foe, initiative } = place;
            return (
              <li key={name}>
                <NumberField
                  hideLabel
                  step="any"
                  label={say(TEXT.initiative, { name })}
                  placeholder={say(TEXT.initiativeShort)}
                  value={initiative}
                  onChange={(next) => onChange(places.with(index, { ...place, initiative: next }))}
                />
                <b className="two-lines">{name}</b>
                {foe && (
                  <Button
                    look="quiet"
                    icon="close"
                    label={say(TEXT.removeFoe, { name })}
                    onClick={() => onChange(places.toSpliced(index, 1))}
                  />
                )}
                <Button
                  look="quiet"
                  icon="up"
                  label={say(TEXT.earlier, { name })}
                  disabled={index === 0}
                  onClick={() => move(place, index, -1)}
                />
                <Button
                  look="quiet"
                  icon="down"
                  label={say(TEXT.later, { name })}
                  disabled={index === places.length - 1}
                  onClick={() => move(place, index, 1)}
                />
              </li>
            );
          })}
        </ol>
        <NameAdder
          label={say(TEXT.foe)}
          button={say(TEXT.addFoe)}
          taken={[...places, ...table.characters].map(({ name }) => name)}
          onAdd={(name) => onChange([...places, { name, foe: true }])}
        />
        <ConfirmFoot attempt={attempt} />
      </Submittable>
    </Dialog>
  );
}
