import './start.css';
import type { ReactNode } from 'react';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { goTo } from '../client/address.ts';
import { useDeclarations } from '../client/declarations.ts';
import { type DraftForm, useForm } from '../client/form.ts';
import { useApi } from '../client/http.ts';
import { useText } from '../client/text.ts';
import type { Editing } from '../forms/editing.ts';
import { Button } from '../ui/Button.tsx';
import { Choices, Submittable, TextField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { exampleParty } from './example.ts';
import { TEXT } from './messages.ts';

export interface Naming {
  readonly title: string;
  readonly rulebooks: readonly string[];
}

/** A campaign that `isNew` has none of the rulebooks that the open one holds. */
function CampaignFields({ value, onChange, isNew }: Editing<Naming> & { isNew?: boolean }): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const companionsOf = (names: readonly string[], but: readonly string[]): string[] =>
    names
      .filter((name) => !but.includes(name))
      .flatMap((name) => declared.rulebook(name)?.screens.comesWith ?? [])
      .filter(declared.rulebook);
  // What a rulebook comes with is ticked and unticked with it, and can then be changed alone.
  const choose = (chosen: readonly string[]): void => {
    const [come, go] = [companionsOf(chosen, value.rulebooks), companionsOf(value.rulebooks, chosen)];
    onChange({
      ...value,
      rulebooks: [...new Set([...chosen, ...come])].filter((name) => !go.includes(name)),
    });
  };
  const offered = declared.rulebooks.filter(({ stored }) => !(isNew && stored));
  const options = offered.map(({ name, title, about, screens }) => ({
    value: name,
    icon: value.rulebooks.includes(name) ? ('check' as const) : (screens.icon ?? 'book'),
    label: (
      <>
        <b>{title}</b>
        <span className="soft small">{about}</span>
      </>
    ),
  }));
  return (
    <>
      <Choices
        label={say(TEXT.books)}
        className="rulebooks"
        options={options}
        value={value.rulebooks}
        onChange={choose}
      />
      <TextField
        label={say(TEXT.title)}
        maxLength={80}
        value={value.title}
        onChange={(title) => onChange({ ...value, title })}
      />
    </>
  );
}

export function NewCampaign(): ReactNode {
  const say = useText();
  const api = useApi();
  const declared = useDeclarations();
  const form = useForm<Naming>('newCampaign', { title: '', rulebooks: [] });
  const naming = form.value;

  const start = (example: boolean): void =>
    form.send(async (request) => {
      const books = declared.rulebooks.filter(({ name }) => naming.rulebooks.includes(name));
      if (books.length === 0) throw new Error(say(TEXT.chooseOne));
      const title = naming.title.trim() || (example ? say(TEXT.exampleTitle) : undefined);
      const steps = [
        { do: 'campaign', title, rulebooks: books.map(({ name }) => name) },
        ...(example ? exampleParty(books, declared, say) : []),
      ];
      const { id } = await api<{ id: string }>('/campaigns', { body: { request, steps } });
      goTo('party', { campaign: id });
    });

  return (
    <Submittable onSubmit={() => start(false)}>
      <CampaignFields isNew value={naming} onChange={form.set} />
      <Refused problem={form.problem} />
      <div className="row">
        <Button type="submit" look="primary" className="grand" icon="quill">
          {say(TEXT.start)}
        </Button>
        <Button className="grand" icon="party" onClick={() => start(true)}>
          {say(TEXT.example)}
        </Button>
      </div>
    </Submittable>
  );
}

export function ChangeCampaign({ form }: { form: DraftForm<Naming> }): ReactNode {
  const say = useText();
  const { title, rulebooks } = form.value;
  return (
    <FormDialog wide form={form} title={say(TEXT.change)}>
      <Submittable
        onSubmit={() => form.confirm([{ do: 'campaign', title: title.trim() || undefined, rulebooks }])}
      >
        <CampaignFields value={form.value} onChange={form.set} />
        <p className="aside small">{say(TEXT.keptInUse)}</p>
        <ConfirmFoot form={form} />
      </Submittable>
    </FormDialog>
  );
}
