import type { ReactNode } from 'react';
import type { CharacterView, Data, Form, RulebookDeclaration } from '../../api/api.ts';
import { ConfirmFoot, FormDialog } from '../acting/FormDialog.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { type DraftForm, useDiscardUnless, useForm } from '../client/form.ts';
import { useStored } from '../client/stored.ts';
import { draftKey, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormField } from '../forms/FormField.tsx';
import { asData, filledIn, group } from '../forms/values.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly book: RulebookDeclaration;
  /** Those who have a sheet that it comes with, and lack its own. */
  readonly invited: readonly CharacterView[];
}

/** What has been typed, by character id. */
type Rows = Readonly<Record<string, Data>>;

/** Offers a rulebook's sheet to a party that plays only what it comes with. */
export function Invitations({ party }: { party: readonly CharacterView[] }): ReactNode {
  return useDeclarations().rulebooks.map((book) => {
    const { invitation, comesWith = [] } = book.screens;
    const invited = party.filter(
      ({ stored }) => !stored[book.name] && comesWith.some((name) => stored[name]),
    );
    return invitation && <Invitation key={book.name} book={book} invited={invited} />;
  });
}

function Invitation({ book, invited }: Props): ReactNode {
  const say = useText();
  const { id, table } = useTable();
  const form = useForm<Rows>(`invitation.${book.name}`, {});
  useDiscardUnless(invited.length > 0, form);
  // A GM who declined and later takes the rulebook up is asked once more.
  const key = draftKey(id, `declined.${book.name}.${table.rulebooks.includes(book.name)}`);
  const [declined, setDeclined] = useStored(localStorage, key, false);
  return (
    <>
      {invited.length > 0 && !declined && (
        <Notice tone="plain" icon={book.screens.icon ?? 'book'}>
          <div className="row">
            <p className="invitation">{say(book.screens.invitation?.text ?? '')}</p>
            <Button onClick={() => form.open({})}>{say(TEXT.accept)}</Button>
            <Button look="quiet" onClick={() => setDeclined(true)}>
              {say(TEXT.decline)}
            </Button>
          </div>
        </Notice>
      )}
      {form.isOpen && <SheetRows book={book} invited={invited} form={form} />}
    </>
  );
}

/** A default suits a new character and not one who has been played, so a row that is begun must give that value. */
function cellForm({ default: usual, ...field }: Form, begun: boolean): Form {
  return { ...field, optional: !begun || (field.optional && usual === undefined) } as Form;
}

function SheetRows({ book, invited, form }: Props & { form: DraftForm<Rows> }): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const all = book.setup.type === 'group' ? book.setup.fields : {};
  const fields = Object.entries(all).filter(([name]) => book.screens.invitation?.fields.includes(name));
  const sheetOf = ({ id }: CharacterView): Data =>
    asData(filledIn(group(Object.fromEntries(fields)), form.value[id]));
  const begun = invited.filter((each) => Object.keys(sheetOf(each)).length > 0);
  const steps = begun.map((each) => ({ do: 'add-sheet', who: each.name, [book.name]: sheetOf(each) }));
  return (
    <FormDialog form={form} title={book.title}>
      <Submittable onSubmit={() => form.confirm(steps)}>
        <p className="aside">{say(TEXT.blankRows)}</p>
        <table className="sheet-rows">
          <thead>
            <tr>
              {[label('core', 'name'), ...fields.map(([name]) => label(book.name, name))].map((heading) => (
                <th key={heading} scope="col" className="caps">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {invited.map((character) => {
              const row = form.value[character.id] ?? {};
              return (
                <tr key={character.id}>
                  <th scope="row">{character.name}</th>
                  {fields.map(([name, field]) => (
                    <td key={name}>
                      <FormField
                        hideLabel
                        owner={book.name}
                        label={say(TEXT.cellOf, { field: label(book.name, name), name: character.name })}
                        form={cellForm(field, begun.includes(character))}
                        value={row[name]}
                        onChange={(value) =>
                          form.set({ ...form.value, [character.id]: { ...row, [name]: value } })
                        }
                      />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        <ConfirmFoot form={form} disabled={steps.length === 0} />
      </Submittable>
    </FormDialog>
  );
}
