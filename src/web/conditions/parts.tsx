/** What the forms of a condition and of a counter share. */
import type { ReactNode } from 'react';
import type { CharacterView, TrackedView } from '../../api/api.ts';
import { named, sameName } from '../../engine/state/tracked.ts';
import { type StepFieldsProps, useActing } from '../acting/acting.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { useForm } from '../client/form.ts';
import { capitalised, useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox, Choice, TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

export type List = keyof TrackedView;

const STEPS = { conditions: 'core.condition', counters: 'core.counter' };
const MOST_OFFERED = 16;

export function heldBy<Of extends List>(
  character: CharacterView | undefined,
  list: Of,
  name: unknown,
): TrackedView[Of][number] | undefined {
  return named<TrackedView[Of][number]>(character?.[list], String(name ?? ''));
}

/** Which of the two it is, and its name: typed, or one that was used before. */
export function Naming(props: StepFieldsProps & { list: List }): ReactNode {
  const { list, characters, table, declared, value, onChange } = props;
  const say = useText();
  const [, act] = useActing();
  const typed = String(value.name ?? '');
  // The campaign remembers only the names that the GM has typed, so those that a link has put on someone are added.
  const held = table.characters.flatMap((each) => each[list].map(({ name }) => name));
  const names = [...new Set([...table.namesUsed[list], ...held])]
    .filter((name, at, all) => all.findIndex((each) => sameName(each, name)) === at)
    .slice(0, MOST_OFFERED);
  // A chip has named it already, so the form opens on what there is to change.
  if (value.fromChip)
    return (
      <div className="row spread">
        <h3 className="breakable">{capitalised(typed)}</h3>
        <RemoveButton {...props} />
      </div>
    );
  const rename = (name: string): void => {
    // A name that is secret on anyone is not given away by a hasty tap.
    const secret = table.characters.some((each) => heldBy(each, list, name)?.secret) || value.secret;
    onChange({ ...value, name, secret, untouched: false });
  };
  return (
    <>
      <Choice
        hideLabel
        className="chips joined"
        label={say(TEXT.kind)}
        options={Object.values(STEPS).map((step) => ({ value: step, label: declared.step(step)?.label }))}
        value={STEPS[list]}
        onChange={(step) => act({ step, who: characters.map(({ id }) => id) })}
      />
      <TextField
        required
        label={declared.label('core', 'name')}
        placeholder={say(list === 'conditions' ? TEXT.conditionExample : TEXT.counterExample)}
        value={typed}
        onChange={rename}
      />
      {names.length > 0 && (
        <Choice
          hideLabel
          className="chips small"
          label={say(TEXT.usedBefore)}
          options={names.map((name) => ({ value: name, label: capitalised(name) }))}
          value={names.find((name) => sameName(name, typed))}
          onChange={rename}
        />
      )}
    </>
  );
}

/** Until it is ticked or unticked, `secret` is not sent, and what is secret on anyone stays so. */
export function SecretField({ value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const set = (secret: boolean): void => onChange({ ...value, secret });
  return <Checkbox label={say(TEXT.secret)} value={value.secret === true} onChange={set} />;
}

/** Takes it from those of the form's characters who have it, in one tap, and closes the form. */
function RemoveButton({ list, characters, value }: StepFieldsProps & { list: List }): ReactNode {
  const say = useText();
  const [acting] = useActing();
  const form = useForm('acting', acting, { live: true });
  const who = characters.filter((each) => heldBy(each, list, value.name)).map(({ name }) => name);
  if (who.length === 0) return null;
  const [step, text] =
    list === 'conditions' ? ['core.end-condition', TEXT.endNow] : ['core.remove-counter', TEXT.removeCounter];
  return (
    <>
      <Button look="danger" icon="close" onClick={() => form.confirm([{ do: step, who, name: value.name }])}>
        {say(text)}
      </Button>
      {form.problem && <FormNotice form={form} />}
    </>
  );
}
