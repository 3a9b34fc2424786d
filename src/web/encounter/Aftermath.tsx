import { Fragment, type ReactNode } from 'react';
import type { CharacterId, CharacterView, Data, Encounter, Step } from '../../api/api.ts';
import { useActing } from '../acting/acting.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { DeclaredFields, stepsFrom } from '../acting/filling.tsx';
import { type Offer, useOffers } from '../acting/offers.ts';
import { type OpenQuestion, Unresolved } from '../acting/Unresolved.tsx';
import { WhoField } from '../acting/WhoField.tsx';
import { useDeclarations } from '../client/declarations.ts';
import type { DraftForm } from '../client/form.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { viewsOf } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Group, Optional, Submittable } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** One use of a rulebook's `aftermath` step. */
interface AftermathEntry {
  /** The step's fields. Until it has any, the step is not taken. */
  readonly value?: Data;
  /** By default, all but the NPCs. */
  readonly who?: readonly CharacterId[];
}

export interface AftermathDraft {
  /** The fighting stops, but the encounter goes on as a parley. */
  readonly truce: boolean;
  /** By rulebook name, each time that its step is taken. */
  readonly entries?: Readonly<Record<string, readonly AftermathEntry[]>>;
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

interface Props {
  readonly form: DraftForm<AftermathDraft>;
  readonly parts: readonly Part[];
  readonly questions: readonly OpenQuestion[];
}

/** Ends the fighting, or the whole encounter, together with what it leaves behind: one entry with one undo. */
export function Aftermath({ form, parts, questions }: Props): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { table } = useTable();
  const [answering] = useActing();
  const { truce, entries = {} } = form.value;

  const drawn = parts.flatMap(({ step, candidates }) => {
    const { owner } = step;
    const all = entries[owner] ?? [{}];
    const setAll = (next: readonly AftermathEntry[]): void =>
      form.set({ truce, entries: { ...entries, [owner]: next } });
    const Own = viewsOf(declared.rulebook(owner))?.Aftermath;

    return all.map(({ value, who }, place) => {
      const set = (changed: AftermathEntry): void => setAll(all.with(place, { value, who, ...changed }));
      const chosen = candidates.filter(({ id, npc }) => (who ? who.includes(id) : !npc));
      const filling = { step, characters: chosen, table, declared, value: value ?? {} };
      const editing = { ...filling, characters: candidates, onChange: (next?: Data) => set({ value: next }) };
      const again = place > 0;
      const fields = (
        <>
          {Own ? <Own {...editing} again={again} /> : <DeclaredFields {...editing} />}
          <WhoField
            candidates={candidates}
            value={chosen.map(({ id }) => id)}
            onChange={(ids) => set({ who: ids })}
          />
        </>
      );
      const numbered = say(TEXT.numbered, { step: step.label, number: place + 1 });
      const { plain, steps } = stepsFrom(step.form, filling);
      return {
        // A step that is ticked is sent even if incomplete, because the refusal says what it lacks.
        steps: value && chosen.length > 0 ? (steps ?? (Own ? [] : [plain])) : [],
        forNobody: again && steps !== null && chosen.length === 0,
        fields: (
          <Fragment key={`${owner} ${place}`}>
            {again ? (
              <div className="aftermath-further list-row">
                <Group hideLabel label={numbered} className="stack tight">
                  {fields}
                </Group>
                <Button
                  look="quiet"
                  icon="close"
                  label={say(TEXT.remove, { name: numbered })}
                  onClick={() => setAll(all.toSpliced(place, 1))}
                />
              </div>
            ) : Own ? (
              fields
            ) : (
              <Optional strong label={step.label} value={value} onChange={editing.onChange}>
                {fields}
              </Optional>
            )}
            {place === all.length - 1 && (Own || value) && (
              <div>
                <Button icon="plus" onClick={() => setAll([...all, { value: {}, who: [] }])}>
                  {say(TEXT.another, { step: step.label })}
                </Button>
              </div>
            )}
          </Fragment>
        ),
      };
    });
  });
  const steps = [...drawn.flatMap((part) => part.steps), endingStep(truce)];
  const forNobody = drawn.some((part) => part.forNobody);

  // It makes way for the form of a step that answers a question, and comes back as it was.
  if (answering) return null;
  return (
    <FormDialog form={form} title={say(truce ? TEXT.toParley : TEXT.aftermath)}>
      <Submittable onSubmit={() => form.confirm(steps)}>
        <Unresolved questions={questions} />
        <p className="aside">
          {say(truce ? TEXT.truceMeans : TEXT.aftermathPlain)} {questions.length > 0 && say(TEXT.mayStayOpen)}
        </p>
        {drawn.map(({ fields }) => fields)}
        {forNobody && <Notice>{say(TEXT.chooseWho)}</Notice>}
        <ConfirmFoot form={form} steps={steps} disabled={forNobody} />
      </Submittable>
    </FormDialog>
  );
}
