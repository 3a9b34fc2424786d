import type { ReactNode } from 'react';
import { goTo } from '../client/address.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useForm } from '../client/form.ts';
import { useApi } from '../client/http.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { CampaignFields, type Naming } from './CampaignFields.tsx';
import { exampleParty } from './example.ts';
import { TEXT } from './messages.ts';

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
      <CampaignFields value={naming} onChange={form.set} />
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
