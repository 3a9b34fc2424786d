import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import type { LinkRequest, PlayerLinkView } from '../../api/sharing/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { newRequestId } from '../client/draft.ts';
import { inPlay, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Choices, Submittable, TextField } from '../ui/fields.tsx';
import { Badge, Refused } from '../ui/marks.tsx';
import { Codes } from './Codes.tsx';
import { TEXT } from './messages.ts';
import { Revoke } from './Revoke.tsx';
import type { Sharing } from './sharing.ts';

/** In a larger party, each player has several characters. */
const MOST_SINGLE_LINKS = 8;

export function Links({ sharing }: { sharing: Sharing }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const [editing, setEditing] = useState<LinkRequest & { id: string }>();
  const [showing, setShowing] = useState<readonly PlayerLinkView[]>();
  const { links, change } = sharing;
  const known = useTable().table.characters.filter(({ npc, revealed }) => !npc || revealed);
  const unlinked = known.filter(
    (each) => !each.npc && inPlay(each) && !links.some(({ characters }) => characters?.includes(each.id)),
  );

  const put = (id: string, link: LinkRequest): Promise<void> => change('PUT', `/links/${id}`, link);
  const linkEach = async (): Promise<void> => {
    for (const { id, name } of unlinked) await put(newRequestId(), { label: name, characters: [id] });
  };
  const linkScreen = (): Promise<void> => put('screen', { label: say(TEXT.screen), characters: null });

  return (
    <section className="panel stack" aria-label={say(TEXT.links)}>
      <div className="row spread">
        <h2>{say(TEXT.links)}</h2>
        {links.length > 0 && (
          <Button look="primary" icon="phone" onClick={() => setShowing(links)}>
            {say(TEXT.allCodes)}
          </Button>
        )}
      </div>
      {links.length === 0 ? (
        <p className="aside">{say(TEXT.noLinks)}</p>
      ) : (
        <ul className="sharing-list divided">
          {links.map((link) => (
            <li key={link.id} className="row" aria-label={link.label}>
              <About link={link} />
              <div className="row">
                <Button onClick={() => setShowing([link])}>{say(TEXT.code)}</Button>
                <a className="button" href={link.path} target="_blank" rel="noreferrer">
                  {say(TEXT.openHere)}
                </a>
                {link.characters && <Button onClick={() => setEditing(link)}>{say(TEXT.change)}</Button>}
                <Revoke name={link.label} revoke={() => change('DELETE', `/links/${link.id}`)} />
              </div>
            </li>
          ))}
        </ul>
      )}
      <div className="row">
        {unlinked.length > 1 && unlinked.length <= MOST_SINGLE_LINKS && (
          <Button icon="plus" onClick={() => attempt.run(linkEach)}>
            {say(TEXT.linkEach)}
          </Button>
        )}
        <Button
          icon="plus"
          disabled={known.length === 0}
          onClick={() => setEditing({ id: newRequestId(), label: '', characters: [] })}
        >
          {say(TEXT.newLink)}
        </Button>
        {links.every(({ characters }) => characters) && (
          <Button icon="plus" onClick={() => attempt.run(linkScreen)}>
            {say(TEXT.screen)}
          </Button>
        )}
      </div>
      <Refused problem={attempt.problem} />
      {editing && (
        <LinkForm
          link={editing}
          known={known}
          save={(link) => put(editing.id, link)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {showing && (
        <Codes
          title={say(TEXT.scan)}
          links={showing}
          sharing={sharing}
          onClose={() => setShowing(undefined)}
        />
      )}
    </section>
  );
}

function About({ link: { label, characters, watching } }: { link: PlayerLinkView }): ReactNode {
  const say = useText();
  const { table, connected } = useTable();
  const names = table.characters.filter(({ id }) => characters?.includes(id)).map(({ name }) => name);
  const shows = characters ? names.join(', ') || say(TEXT.noCharacter) : say(TEXT.wholeParty);
  return (
    <div>
      <div className="row">
        <h3>{label}</h3>
        {connected && (
          <Badge tone={watching > 0 ? 'good' : 'plain'} icon={watching > 0 ? 'check' : undefined}>
            {say(TEXT.watching, { count: watching })}
          </Badge>
        )}
      </div>
      {shows !== label && <p className="soft small">{shows}</p>}
    </div>
  );
}

interface FormProps {
  readonly link: LinkRequest;
  /** Those whom a link can be for. */
  readonly known: readonly CharacterView[];
  save(link: LinkRequest): Promise<void>;
  onClose(): void;
}

function LinkForm({ link, known, save, onClose }: FormProps): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const [label, setLabel] = useState(link.label);
  const [ticked, setTicked] = useState(link.characters ?? []);
  const chosen = known.filter(({ id }) => ticked.includes(id));
  const request = { label: label.trim() || (chosen[0]?.name ?? ''), characters: chosen.map(({ id }) => id) };
  return (
    <Dialog title={say(TEXT.newLink)} unsaved={label !== link.label} onClose={onClose}>
      <Submittable onSubmit={() => attempt.run(() => save(request).then(onClose))}>
        <TextField label={say(TEXT.playerName)} value={label} onChange={setLabel} />
        <Choices
          label={say(TEXT.characters)}
          options={known.map(({ id, name }) => ({ value: id, label: name }))}
          value={ticked}
          onChange={setTicked}
        />
        <DialogFoot>
          <Refused problem={attempt.problem} />
          <div className="row end">
            <Button type="submit" look="primary" disabled={chosen.length === 0}>
              {say(TEXT.save)}
            </Button>
          </div>
        </DialogFoot>
      </Submittable>
    </Dialog>
  );
}
