import './workshop.css';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { Refusal } from '../../language/refusal.ts';
import { summaryOf } from '../../script/document.ts';
import { goTo, linkTo, useAddress } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { FileButton } from '../files/FileButton.tsx';
import { textIn } from '../link/link.ts';
import { PasteLink } from '../link/PasteLink.tsx';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Dialog.tsx';
import { Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { type Draft, draftWith, removeDraft, useDrafts } from './drafts.ts';
import { RULEBOOK_LINK } from './link.ts';
import { TEXT } from './messages.ts';
import { copyOf, shipped, templates } from './starts.ts';

const start = (text: string): void => goTo('draft', { draft: draftWith(text) });

/** The drafts in this browser, and the ways to start another. */
export function WorkshopScreen(): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const drafts = useDrafts();
  const attempt = useAttempt();
  const [games, setGames] = useState<readonly string[]>([]);
  const held =
    useFetched<{ readonly text: string }[]>(table.seq > 0 ? `${path}/rulebooks` : null, undefined, table.seq)
      .value ?? [];
  // Without them, as when the server has gone, the rest of the screen still works.
  useEffect(() => void shipped().then(setGames, () => {}), []);

  // The draft takes the link's place in the history, so that Back does not open it again.
  const linked = useAddress().get(RULEBOOK_LINK.part);
  const openLinked = useEffectEvent(() =>
    attempt.run(async () =>
      location.replace(linkTo('draft', { draft: draftWith(await textIn(RULEBOOK_LINK, location.href)) })),
    ),
  );
  useEffect(() => void (linked !== null && openLinked()), [linked]);

  const openFile = ([file]: readonly File[]): void =>
    attempt.run(async () => {
      if (!file) return;
      if (file.size > RULEBOOK_LINK.mostBytes) throw new Refusal(TEXT.tooLarge);
      const text = await file.text();
      if (text.includes('\0')) throw new Refusal(TEXT.notText);
      start(text);
    });

  return (
    <Screen title={say(TEXT.workshop)} lead={say(TEXT.lead)}>
      <Refused problem={attempt.problem} />
      {drafts.length > 0 && (
        <section className="panel stack tight" aria-label={say(TEXT.drafts)}>
          <h2>{say(TEXT.drafts)}</h2>
          <ul className="divided">
            {drafts.map((draft) => (
              <DraftRow key={draft.id} {...draft} />
            ))}
          </ul>
          <p className="aside small">{say(TEXT.draftsKept)}</p>
        </section>
      )}
      <Starts title={say(TEXT.fromTemplate)} texts={templates} onChoose={start} />
      <Starts title={say(TEXT.fromCampaign)} texts={held.map(({ text }) => text)} onChoose={start} />
      <Starts title={say(TEXT.fromGame)} texts={games} onChoose={(text) => start(copyOf(text))} />
      <section className="stack" aria-label={say(TEXT.fromElsewhere)}>
        <h2 className="ruled">{say(TEXT.fromElsewhere)}</h2>
        <div className="row from-elsewhere">
          <FileButton onChoose={openFile}>{say(TEXT.openFile)}</FileButton>
          <PasteLink onOpen={(link) => attempt.run(async () => start(await textIn(RULEBOOK_LINK, link)))} />
        </div>
      </section>
    </Screen>
  );
}

function Starts({
  title,
  texts,
  onChoose,
}: {
  title: string;
  texts: readonly string[];
  onChoose(text: string): void;
}): ReactNode {
  return (
    texts.length > 0 && (
      <section className="stack" aria-label={title}>
        <h2 className="ruled">{title}</h2>
        <div className="cards">
          {texts.map((text) => (
            <Start key={text} text={text} onChoose={onChoose} />
          ))}
        </div>
      </section>
    )
  );
}

function Start({ text, onChoose }: { text: string; onChoose(text: string): void }): ReactNode {
  const [language] = useLanguage();
  const { title, about } = useMemo(() => summaryOf(text, language), [text, language]);
  return (
    <button type="button" className="card start breakable" onClick={() => onChoose(text)}>
      <b>{title}</b> <span className="soft">{about}</span>
    </button>
  );
}

function DraftRow({ id, text, at }: Draft): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const [deleting, setDeleting] = useState(false);
  const { title = say(TEXT.untitled) } = useMemo(() => summaryOf(text, language), [text, language]);
  const edited = new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className="line">
      <p className="row grow">
        <a className="lead two-lines" href={linkTo('draft', { draft: id })}>
          {title}
        </a>
        <span className="soft small">{edited}</span>
      </p>
      <Button
        look="quiet"
        icon="close"
        label={say(TEXT.deleteDraft, { title })}
        onClick={() => setDeleting(true)}
      />
      {deleting && (
        <Confirm
          title={say(TEXT.deleteDraft, { title })}
          yes={say(TEXT.delete)}
          onClose={() => setDeleting(false)}
          onConfirm={() => removeDraft(id)}
        >
          <p>{say(TEXT.deleteMeans)}</p>
        </Confirm>
      )}
    </li>
  );
}
