import type { ReactNode } from 'react';
import type { Attack, CharacterId } from '../../api/api.ts';
import { same } from '../../engine/data.ts';
import { TARGETS } from '../../engine/state/state.ts';
import { stemOf } from '../../language/numbering.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { useDeclarations } from '../client/declarations.ts';
import type { DraftForm } from '../client/form.ts';
import { useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { without } from '../forms/values.ts';
import { NumberField, SelectField, Submittable } from '../ui/fields.tsx';
import { Badge } from '../ui/marks.tsx';
import { type Attacker, fieldsOf, guessedAttack, mainFields, stepFor, stepsFor } from './attacks.ts';
import { TEXT } from './messages.ts';

/** Only the attacks that have been edited, each under the first who makes it. */
export type AttacksDraft = Readonly<Record<CharacterId, Attack>>;

interface Props {
  readonly form: DraftForm<AttacksDraft>;
  readonly attackers: readonly Attacker[];
}

export function AttacksDialog({ form, attackers }: Props): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const rows = attackers.map((attacker) => {
    const [{ id }] = attacker.members;
    const { action } = attacker.attack ?? {};
    const noted = action === undefined || declared.step(action) ? attacker.attack : undefined;
    const given = form.value[id] ?? noted;
    return { id, attacker, guessed: !given, attack: given ?? guessedAttack(stepsFor(attacker, declared)[0]) };
  });
  // What was not touched is not sent, so that another device's changes to it stay.
  const steps = rows
    .filter(({ attacker, attack }) => attacker.members.some((each) => !same(each.attack, attack)))
    .map(({ attacker, attack }) => stepFor(attacker, attack, declared));

  return (
    <FormDialog wide form={form} title={say(TEXT.attacksTitle)}>
      <Submittable onSubmit={() => (steps.length > 0 ? form.confirm(steps) : form.discard())}>
        <p className="aside">{say(TEXT.attacksHint)}</p>
        {rows.map(({ id, ...row }) => (
          <AttackFields key={id} {...row} onChange={(attack) => form.set({ ...form.value, [id]: attack })} />
        ))}
        <ConfirmFoot form={form} />
      </Submittable>
    </FormDialog>
  );
}

interface FieldsProps {
  readonly attacker: Attacker;
  readonly attack: Attack;
  readonly guessed: boolean;
  onChange(attack: Attack): void;
}

function AttackFields({ attacker, attack, guessed, onChange }: FieldsProps): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { members, enemies } = attacker;
  const { action, fields = {}, chance, target, weakest } = attack;
  const step = action === undefined ? undefined : declared.step(action);
  const steps = [...new Set([...stepsFor(attacker, declared), ...(step ? [step] : [])])];
  const gauges = Object.entries(enemies[0]?.sheets ?? {})
    .filter(([owner]) => enemies.every(({ sheets }) => sheets[owner]))
    .flatMap(([owner, { gauges }]) =>
      gauges
        .filter(({ show }) => show === 'meter' || show === 'boxes')
        .map(({ name, label }) => ({
          value: `${owner}.${name}`,
          label: say(TEXT.weakest, { field: label }),
        })),
    );
  const aim = (value: string): void => {
    const plain = TARGETS.find((each) => each === value);
    onChange({ action, fields, chance, ...(plain ? { target: plain } : { weakest: value }) });
  };
  const editing = {
    owner: step?.owner ?? 'core',
    value: fields,
    onChange: (next: typeof fields) => onChange({ ...attack, fields: next }),
  };
  const main = step ? mainFields(step) : {};
  const rest = step ? without(fieldsOf(step), ...Object.keys(main)) : {};

  return (
    <fieldset className="attack">
      <legend className="breakable">
        <b>
          {members.length > 1
            ? say(TEXT.copies, { name: stemOf(members[0].name), count: members.length })
            : members[0].name}
        </b>{' '}
        {guessed && step && <Badge tone="warning">{say(TEXT.guessed)}</Badge>}
      </legend>
      <div className="attack-fields">
        <SelectField
          label={say(TEXT.does)}
          options={[
            { value: '', label: say(TEXT.nothing) },
            ...steps.map(({ name, label, owner }) => ({
              value: name,
              label,
              group: declared.rulebook(owner)?.title,
            })),
          ]}
          value={action ?? ''}
          onChange={(name) => onChange(guessedAttack(declared.step(name), attack))}
        />
        {step && (
          <>
            <FormFields {...editing} fields={main} />
            <NumberField
              required
              min={0}
              max={100}
              step="any"
              label={say(TEXT.chance)}
              value={chance === undefined ? undefined : Number((chance * 100).toFixed(6))}
              onChange={(percent) =>
                onChange({ ...attack, chance: percent === undefined ? undefined : percent / 100 })
              }
            />
            <SelectField
              label={say(TEXT.target)}
              options={[...TARGETS.map((value) => ({ value, label: say(TEXT.targets[value]) })), ...gauges]}
              value={weakest ?? target}
              onChange={aim}
            />
          </>
        )}
      </div>
      {Object.keys(rest).length > 0 && (
        <details>
          <summary className="soft small">{say(TEXT.more)}</summary>
          <FormFields {...editing} fields={rest} />
        </details>
      )}
    </fieldset>
  );
}
