import type { ReactNode } from 'react';
import type { Data } from '../../server/api.ts';
import { ConfirmFoot } from '../acting/ConfirmFoot.tsx';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import type { Editing } from '../rulebooks/views.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

/** Ends the encounter together with what it leaves behind, as one entry with one undo. */
export function Aftermath({
  value,
  onChange,
  onClose,
}: Editing<Record<string, Data>> & { onClose(): void }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { table, submit } = useTable();
  const present = table.characters.filter(({ standing }) => standing.side !== null);
  const parts = table.rulebooks.flatMap((name) => {
    const part = RULEBOOK_VIEWS.get(name)?.aftermath;
    return part ? { name, ...part } : [];
  });
  const steps = [
    ...parts.flatMap((part) => part.steps(value[part.name] ?? {}, present)),
    { do: 'encounter-end' },
  ];
  const confirm = (): void =>
    attempt.run(async () => {
      await submit(steps);
      onClose();
    });
  return (
    <Dialog title={say(TEXT.aftermath)} onClose={onClose}>
      <Submittable onSubmit={confirm}>
        <p className="aside">{say(TEXT.aftermathPlain)}</p>
        {parts.map(({ name, Fields }) => (
          <Fields
            key={name}
            present={present}
            value={value[name] ?? {}}
            onChange={(next) => onChange({ ...value, [name]: next })}
          />
        ))}
        <ConfirmFoot attempt={attempt} steps={steps} />
      </Submittable>
    </Dialog>
  );
}
