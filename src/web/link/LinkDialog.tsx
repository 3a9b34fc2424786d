import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Message } from '../../language/message.ts';
import { host } from '../client/host.ts';
import { usePreference } from '../client/stored.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { ProseField, TextField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { fragmentFor, type LinkKind } from './link.ts';
import { TEXT } from './messages.ts';

/** The longest message of the strictest chats. */
const LONG_LINK = 2000;

interface Props {
  readonly title: string;
  readonly kind: LinkKind;
  readonly text: string;
  /** What others do with a link to the GM's own server. */
  readonly toServer: Message;
  /** It copies the link without waiting for its button. */
  readonly atOnce?: boolean;
  /** What the link holds. */
  readonly children: ReactNode;
  onClose(): void;
}

/** A typed address without its fragment, which may hold a key. */
function pageAt(typed: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(typed.trim());
    return /^https?:$/.test(protocol) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}

export function LinkDialog({ title, kind, text, toServer, atOnce, children, onClose }: Props): ReactNode {
  const say = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [site, setSite] = usePreference('site', '');
  const [fragment, setFragment] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const [tried, setTried] = useState<{ link: string; copied: boolean }>();
  useEffect(() => void fragmentFor(kind, text).then(setFragment, setProblem), [kind, text]);
  const named = host.site ? undefined : pageAt(site);
  const link = fragment ? (named ?? location.origin + location.pathname) + fragment : '';

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setTried({ link, copied: true });
    } catch {
      // A phone on plain HTTP has no clipboard API.
      setTried({ link, copied: document.execCommand('copy') });
    }
  };
  const onMade = useEffectEvent(() => atOnce && copy());
  useEffect(() => void (fragment && onMade()), [fragment]);

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Refused problem={problem} />
      {!host.site && (
        <div className="stack tight">
          <p>{say(toServer)}</p>
          <TextField
            type="url"
            label={say(TEXT.site)}
            placeholder="https://"
            value={site}
            onChange={setSite}
          />
          {site.trim() && !named && <p className="soft small">{say(TEXT.notASite)}</p>}
        </div>
      )}
      <ProseField
        ref={field}
        readOnly
        rows={3}
        label={say(TEXT.link)}
        value={link}
        onChange={() => {}}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      {link.length > LONG_LINK && <p className="soft small">{say(TEXT.long, { length: link.length })}</p>}
      <DialogFoot>
        <div className="row spread">
          <p role="status">{tried?.link === link && say(tried.copied ? TEXT.copied : TEXT.copyByHand)}</p>
          <Button data-autofocus look="primary" icon="copy" onClick={() => link && copy()}>
            {say(TEXT.copy)}
          </Button>
        </div>
      </DialogFoot>
    </Dialog>
  );
}
