import type { ReactNode } from 'react';
import type { StoredRulebook } from '../../api/api.ts';
import type { CampaignList } from '../../api/campaigns/api.ts';
import type { Questions } from '../../api/questions/api.ts';
import { same } from '../../engine/data.ts';
import { scriptText } from '../../lab/show/script.ts';
import { unlessRefused } from '../../language/refusal.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { linkTo, useAddress } from '../client/address.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useForm } from '../client/form.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { TEXT as SHELL } from '../shell/messages.ts';
import { Button } from '../ui/Button.tsx';
import { SelectField, Submittable, TextField } from '../ui/fields.tsx';
import { Notice, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { definitionOf, QUESTION_LINK, type Sent } from './link.ts';
import { TEXT } from './messages.ts';
import { moveQuestion } from './move.ts';
import { LONGEST_NAME, LONGEST_QUESTION, namesake } from './saved.ts';
import { lacking, openingSteps, rulebookStep, useSent } from './sent.ts';
import { showQuestion } from './show.ts';

/** Takes the question in the address into a campaign, with the rulebooks that it brings. */
export function KeepScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { sent, problem } = useSent();
  const list = useFetched<CampaignList>('/campaigns');
  const saved = useFetched<Questions>(`${path}/questions`, undefined, table.seq);
  const held = useFetched<StoredRulebook[]>(
    sent?.rulebooks.length ? `${path}/rulebooks` : null,
    undefined,
    table.seq,
  );
  const ready = list.value && saved.value && (held.value || !sent?.rulebooks.length);
  return (
    <Screen title={say(TEXT.sentTitle)}>
      <Refused problem={problem ?? list.problem ?? saved.problem ?? held.problem} />
      {sent && ready && (
        <KeepForm sent={sent} list={list.value} saved={saved.value} held={held.value ?? []} />
      )}
    </Screen>
  );
}

interface Props {
  readonly sent: Sent;
  readonly list: CampaignList;
  readonly saved: Questions;
  readonly held: readonly StoredRulebook[];
}

function KeepForm({ sent, list, saved, held }: Props): ReactNode {
  const say = useText();
  const packed = useAddress().get(QUESTION_LINK.part) ?? '';
  const { id, table } = useTable();
  const known = useDeclarations().rulebooks.map(({ name }) => name);
  const { question, simulate } = sent;
  // The lab takes the link's place in the history, so that Back does not offer it again.
  const toLab = (): void => location.replace(linkTo('lab'));
  const look = (): void => {
    showQuestion(id, question, simulate);
    toLab();
  };
  const saving = { text: scriptText(question), simulate };
  const fits = saving.text.length <= LONGEST_QUESTION;
  const title = typeof question.title === 'string' ? question.title : say(TEXT.untitled);
  const form = useForm(`keep-question.${packed.slice(-16)}`, title.slice(0, LONGEST_NAME), {
    onDone() {
      if (!fits) return look();
      moveQuestion(id, { name: form.value, saved: saving });
      toLab();
    },
  });

  const books = sent.rulebooks.map((text) => {
    const definition = definitionOf(text);
    const own = held.find(({ name }) => name === definition.name);
    const differs =
      own &&
      !same(
        unlessRefused(() => definitionOf(own.text)),
        definition,
      );
    const displaces =
      !own && table.rulebooks.some((name) => [definition.name, definition.replaces].includes(name));
    return { text, name: String(definition.name), own, differs, displaces };
  });
  const added = books.filter(({ own }) => !own);
  const differing = books.filter(({ differs }) => differs);
  const displacing = books.filter(({ displaces }) => displaces);
  const missing = lacking(sent, known);
  const names = (some: typeof books): string => some.map(({ name }) => name).join(', ');
  const taken = form.busy || !fits ? undefined : namesake(form.value, saved);
  const isNew = table.seq === 0;
  const bringing = isNew
    ? openingSteps(sent, known, say(TEXT.campaignTitle))
    : added.map(({ text }) => rulebookStep(text));
  const steps = fits ? [...bringing, { do: 'core.save-question', name: form.value, ...saving }] : bringing;
  const keep = (): void => (steps.length > 0 ? form.confirm(steps) : look());
  const campaigns = list.campaigns.filter((each) =>
    each.id === id ? each.started : each.started && !each.archived && !each.fault,
  );

  return (
    <Submittable className="panel stack" onSubmit={keep}>
      <SelectField
        label={say(TEXT.keepIn)}
        options={[
          ...campaigns.map((each) => ({ value: each.id, label: each.title || say(SHELL.untitled) })),
          { value: isNew ? id : list.blank, label: say(TEXT.newCampaign) },
        ]}
        value={id}
        onChange={(campaign) => location.replace(linkTo('keep', { campaign, [QUESTION_LINK.part]: packed }))}
      />
      {fits ? (
        <TextField
          required
          label={say(TEXT.name)}
          maxLength={LONGEST_NAME}
          value={form.value}
          onChange={form.set}
        />
      ) : (
        <Notice>{say(TEXT.tooLongToSave)}</Notice>
      )}
      {taken !== undefined && <Notice alert>{say(TEXT.nameTaken, { name: taken })}</Notice>}
      {displacing.length > 0 ? (
        <Notice alert>{say(TEXT.displaces, { names: names(displacing) })}</Notice>
      ) : (
        added.length > 0 && <p>{say(TEXT.addsRulebooks, { names: names(added) })}</p>
      )}
      {differing.length > 0 && <Notice>{say(TEXT.otherVersion, { names: names(differing) })}</Notice>}
      {missing.length > 0 && <Notice>{say(TEXT.lacking, { names: missing.join(', ') })}</Notice>}
      <FormNotice form={form} />
      <div className="row">
        <Button
          type="submit"
          look="primary"
          icon="chest"
          disabled={taken !== undefined || displacing.length > 0}
          aria-busy={form.busy}
        >
          {say(fits ? TEXT.saveInCampaign : TEXT.justOpen)}
        </Button>
        {fits && bringing.length === 0 && <Button onClick={look}>{say(TEXT.justOpen)}</Button>}
      </div>
    </Submittable>
  );
}
