import { Fragment, type ReactNode } from 'react';
import type { CharacterId, CharacterView, Data, Encounter, Step } from '../../api/api.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { DeclaredFields, stepsFrom } from '../acting/filling.tsx';
import { type Offer, useOffers } from '../acting/offers.ts';
import { WhoField } from '../acting/WhoField.tsx';
import { useDeclarations } from '../client/declarations.ts';
import type { DraftForm } from '../client/form.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/views.ts';
import { Optional, Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

interface PartDraft {
  /** The step's fields. Until it has any, the step is not taken. */
  readonly value?: Data;
  /** By default, all but the NPCs. */
  readonly who?: readonly CharacterId[];
}

export interface AftermathDraft {
  /** The fighting stops, but the encounter goes on as a parley. */
  readonly truce: boolean;
  /** By rulebook name. */
  readonly values: Readonly<Record<string, PartDraft>>;
}

/** A rulebook's `aftermath` step, with those who took part in the battle and can take it. */
interface Part {
  readonly step: Offer;
  readonly candidates: readonly CharacterView[];
}

export const endingStep = (truce: boolean): Step =>
  truce ? { do: 'encounter-kind', kind: 'social' } : { do: 'encounter-end' };

export function useAftermathParts({ kind, left }: Encounter): Part[] {
  const { named } = useOffers();
  const tookPart = useTable().table.characters.filter(
    ({ id, standing: { side, shelved, dead } }) =>
      !dead && (side !== null || (left.includes(id) && !shelved)),
  );
  return useRulebooksInUse().flatMap(({ name, screens }) => {
    // After a truce the battle has had its aftermath already.
    const step = kind === 'battle' && screens.aftermath && named(`${name}.${screens.aftermath}`);
    const candidates = step ? tookPart.filter(({ offers }) => offers.includes(step.name)) : [];
    return step && candidates.length > 0 ? { step, candidates } : [];
  });
}

/** Ends the fighting, or the whole encounter, together with what it leaves behind: one entry with one undo. */
export function Aftermath({ form, parts }: { form: DraftForm<AftermathDraft>; parts: Part[] }): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { table } = useTable();
  const { truce, values } = form.value;

  const drawn = parts.map(({ step, candidates }) => {
    const { owner } = step;
    const { value, who } = values[owner] ?? {};
    const set = (changed: PartDraft): void =>
      form.set({ truce, values: { ...values, [owner]: { value, who, ...changed } } });
    const chosen = candidates.filter(({ id, npc }) => (who ? who.includes(id) : !npc));
    const filling = { step, characters: chosen, table, declared, value: value ?? {} };
    const editing = { ...filling, characters: candidates, onChange: (next?: Data) => set({ value: next }) };
    const Own = RULEBOOK_VIEWS.get(owner)?.Aftermath;
    const Fields = Own ?? DeclaredFields;
    const fields = (
      <Fragment key={owner}>
        <Fields {...editing} />
        <WhoField
          candidates={candidates}
          value={chosen.map(({ id }) => id)}
          onChange={(ids) => set({ who: ids })}
        />
      </Fragment>
    );
    const { plain, steps } = stepsFrom(step.form, filling);
    return {
      // A step that is ticked is sent even if incomplete, because the refusal says what it lacks.
      steps: value && chosen.length > 0 ? (steps ?? (Own ? [] : [plain])) : [],
      fields: Own ? (
        fields
      ) : (
        <Optional key={owner} strong label={step.label} value={value} onChange={editing.onChange}>
          {fields}
        </Optional>
      ),
    };
  });
  const steps = [...drawn.flatMap((part) => part.steps), endingStep(truce)];

  return (
    <FormDialog form={form} title={say(truce ? TEXT.toParley : TEXT.aftermath)}>
      <Submittable onSubmit={() => form.confirm(steps)}>
        <p className="aside">{say(truce ? TEXT.truceMeans : TEXT.aftermathPlain)}</p>
        {drawn.map(({ fields }) => fields)}
        <ConfirmFoot form={form} steps={steps} />
      </Submittable>
    </FormDialog>
  );
}
