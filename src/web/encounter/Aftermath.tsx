import type { ReactNode } from 'react';
import type { Data, Encounter } from '../../api/api.ts';
import { ConfirmFoot } from '../acting/ConfirmFoot.tsx';
import { FormDialog } from '../acting/FormDialog.tsx';
import type { DraftForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import { Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

export interface AftermathDraft {
  /** The fighting stops, but the encounter goes on as a parley. */
  readonly truce: boolean;
  /** What is filled in for each rulebook, by its name. */
  readonly values: Readonly<Record<string, Data>>;
}

/** Ends the fighting, or the whole encounter, together with what it leaves behind: one entry with one undo. */
export function Aftermath({
  form,
  encounter,
}: {
  form: DraftForm<AftermathDraft>;
  encounter: Encounter;
}): ReactNode {
  const say = useText();
  const { table } = useTable();
  const { truce, values } = form.value;
  const tookPart = table.characters.filter(
    ({ id, standing }) => standing.side !== null || (encounter.left.includes(id) && !standing.shelved),
  );
  // After a truce the battle has had its aftermath already.
  const parts = (encounter.kind === 'battle' ? table.rulebooks : []).flatMap((name) => {
    const part = RULEBOOK_VIEWS.get(name)?.aftermath;
    return part ? { name, ...part } : [];
  });
  const steps = [
    ...parts.flatMap((part) => part.steps(values[part.name] ?? {}, tookPart)),
    truce ? { do: 'encounter-kind', kind: 'social' } : { do: 'encounter-end' },
  ];

  return (
    <FormDialog form={form} title={say(truce ? TEXT.toParley : TEXT.aftermath)}>
      <Submittable onSubmit={() => form.confirm(steps)}>
        <p className="aside">{say(truce ? TEXT.truceMeans : TEXT.aftermathPlain)}</p>
        {parts.map(({ name, Fields }) => (
          <Fields
            key={name}
            present={tookPart}
            value={values[name] ?? {}}
            onChange={(next) => form.set({ truce, values: { ...values, [name]: next } })}
          />
        ))}
        <ConfirmFoot form={form} steps={steps} />
      </Submittable>
    </FormDialog>
  );
}
