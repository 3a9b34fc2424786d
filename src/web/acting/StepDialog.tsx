import { type ReactNode, useRef } from 'react';
import type { Data } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useForm } from '../client/form.ts';
import { inPlay, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Guarded } from '../ui/Guarded.tsx';
import { Notice } from '../ui/marks.tsx';
import { type Acting, useActing } from './acting.ts';
import { ConfirmFoot, FormDialog } from './FormDialog.tsx';
import { DeclaredFields, stepsFrom } from './filling.tsx';
import { TEXT } from './messages.ts';
import { isWithheld, type Offer, useOffers } from './offers.ts';
import { Unresolved, useUnresolved } from './Unresolved.tsx';
import { WhoField } from './WhoField.tsx';

/** The form of whichever step the GM has opened. */
export function StepDialog(): ReactNode {
  const [acting] = useActing();
  const first = useTable().table.characters.find(({ id }) => id === acting?.who?.[0]);
  const step = useOffers().named(acting?.step ?? '', first);
  return (
    acting &&
    step && (
      <Guarded key={step.name}>
        <OpenStep acting={acting} step={step} />
      </Guarded>
    )
  );
}

function OpenStep({ acting, step }: { acting: Acting; step: Offer }): ReactNode {
  const say = useText();
  const { table } = useTable();
  const declared = useDeclarations();
  const questions = useUnresolved();
  const element = useRef<HTMLFormElement>(null);
  const focusFirst = (): void => element.current?.querySelector<HTMLElement>('.input')?.focus();
  const draft = useForm('acting', acting, { onDone: focusFirst });
  const { form, who: arity } = step;
  const { Fields = DeclaredFields, again } = form;

  const able = table.characters.filter(({ offers }) => offers.includes(step.name));
  const characters = able.filter(({ id }) => acting.who?.includes(id));
  // The dead and the absent are listed only beside someone else who is.
  const listsAll = useRef(!characters.every(inPlay) || !able.some(inPlay)).current;
  const candidates = able.filter(
    (each) =>
      characters.includes(each) ||
      ((listsAll || inPlay(each)) && !isWithheld(step.name, 'offMenu', each, declared)),
  );
  const several = arity.startsWith('some') && !form.alone;
  const nobody =
    characters.length === 0 && arity !== 'none' && (acting.who !== undefined || !arity.endsWith('none'));

  const about = { step, characters, table, declared };
  const value = acting.value ?? form.initial?.(about) ?? {};
  const filling = { ...about, value };
  const heading = form.heading?.(filling);
  const title = characters[0]
    ? say(TEXT.titleFor, { step: step.label, count: characters.length, name: characters[0].name })
    : step.label;
  const { plain, steps: filled } = stepsFrom(form, filling);
  const steps = nobody ? null : filled;
  const lacking = !nobody && !filled && form.incomplete;

  const change = (changed: Partial<Acting>): void => draft.set({ ...acting, value, ...changed });
  // An incomplete step is sent all the same, because the refusal says what it lacks.
  const confirm = (next?: Acting): void => draft.confirm(steps ?? [plain], next);
  const confirmAndOpen = (next: Data): void => {
    if (element.current?.reportValidity()) confirm({ ...acting, value: next });
  };
  const both = draft.conflict?.kind === 'changed' && form.both?.(filling);
  const keepBoth = both && (
    <Button
      look="primary"
      onClick={() => {
        draft.open({ ...acting, value: undefined });
        change({ value: both });
        focusFirst();
      }}
    >
      {say(TEXT.keepBoth)}
    </Button>
  );

  return (
    <FormDialog form={draft} title={heading ? say(heading) : title}>
      <Submittable ref={element} onSubmit={() => confirm(acting.back)}>
        {form.passesTime && <Unresolved questions={questions} back={acting} />}
        {step.help && <p className="aside">{step.help}</p>}
        <Fields {...filling} onChange={(next) => change({ value: next })} />
        {several && (candidates.length > 1 || (nobody && candidates.length > 0)) && (
          <WhoField
            candidates={candidates}
            value={characters.map(({ id }) => id)}
            onChange={(who) => change({ who })}
          />
        )}
        {nobody && (!several || candidates.length === 0) && <Notice>{say(TEXT.nobody)}</Notice>}
        {lacking && <p className="aside">{say(lacking)}</p>}
        <ConfirmFoot
          form={draft}
          steps={step.bookkeeping ? undefined : steps}
          briefOdds={form.briefOdds}
          disabled={nobody || !!lacking}
          wayOut={keepBoth}
        >
          {again && <Button onClick={() => confirmAndOpen(again(value))}>{say(TEXT.again)}</Button>}
        </ConfirmFoot>
      </Submittable>
    </FormDialog>
  );
}
