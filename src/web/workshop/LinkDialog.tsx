import { type ReactNode, useEffect, useRef, useState } from 'react';
import { host } from '../client/host.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { ProseField } from '../ui/fields.tsx';
import { linkFor } from './link.ts';
import { TEXT } from './messages.ts';

export function LinkDialog({ text, onClose }: { text: string; onClose(): void }): ReactNode {
  const say = useText();
  const field = useRef<HTMLTextAreaElement>(null);
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => void linkFor(text, location).then(setLink), [text]);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A phone on plain HTTP has no clipboard API.
      setCopied(document.execCommand('copy'));
    }
  };
  return (
    <Dialog title={say(TEXT.shareLink)} onClose={onClose}>
      <p>
        {say(TEXT.linkHolds)} {!host.site && say(TEXT.linkToServer)}
      </p>
      <ProseField
        ref={field}
        readOnly
        rows={4}
        label={say(TEXT.link)}
        value={link}
        onChange={() => {}}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
      <DialogFoot>
        <div className="row spread">
          <p role="status">{copied !== undefined && say(copied ? TEXT.copied : TEXT.copyByHand)}</p>
          <Button data-autofocus look="primary" icon="copy" onClick={copy}>
            {say(TEXT.copy)}
          </Button>
        </div>
      </DialogFoot>
    </Dialog>
  );
}
