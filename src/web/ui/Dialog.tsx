import { type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { useBack } from './back.ts';
import { StandInKey } from './marks.tsx';
import { TEXT } from './messages.ts';

/** A keyboard goes straight to the typing. A finger starts at the top, or the phone's keys would hide the choices. */
const FIRST_TO_FOCUS = matchMedia('(pointer: coarse)').matches
  ? ['[data-autofocus]', '.dialog-body :is(input, select, textarea, button):not([readonly])']
  : [
      '[data-autofocus]',
      '.dialog-body :is(.input:not([readonly]), [type=radio]:invalid)',
      '.dialog-body [type=submit]:enabled',
      '.dialog-body button',
    ];

/** A step can take away the button that opened it, or the whole card, as Kill does. */
function catchFocus(card: Element | null | undefined): void {
  if (document.activeElement !== document.body) return;
  const near = card?.isConnected
    ? card.querySelector<HTMLElement>('a, h2 > button')
    : document.querySelector('main');
  near?.focus({ preventScroll: true });
}

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  /** It holds work that closing it would lose, so the GM is asked first. */
  readonly unsaved?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, unsaved, children, onClose }: Props): ReactNode {
  const say = useText();
  const heading = useId();
  const element = useRef<HTMLDialogElement>(null);
  const [asking, setAsking] = useState(false);
  const dismiss = (): void => (unsaved ? setAsking(true) : onClose());
  useBack(dismiss);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    const card = document.activeElement?.closest('.card, .combatant');
    dialog.showModal();
    const first = FIRST_TO_FOCUS.map((selector) => dialog.querySelector<HTMLElement>(selector)).find(
      (each) => each?.getClientRects().length,
    );
    first?.focus();
    // Typing replaces a line that is filled in already, and adds to longer text.
    if (first instanceof HTMLInputElement) first.select();
    if (first instanceof HTMLTextAreaElement) first.selectionStart = first.value.length;
    return () => {
      // Closing it before it is removed hands the focus back.
      dialog.close();
      requestAnimationFrame(() => catchFocus(card));
    };
  }, []);

  return (
    <dialog
      ref={element}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={heading}
      // A second Escape closes it whatever the page says, but only the page may end it.
      onClose={({ target, currentTarget }) => {
        if (target !== currentTarget || !currentTarget.isConnected) return;
        // It comes back on top, where it would cover its own question.
        setAsking(false);
        currentTarget.showModal();
      }}
      onCancel={(event) => {
        // A file picker inside it sends the same event.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        dismiss();
      }}
    >
      <div className="dialog-head line">
        <h2 id={heading} className="two-lines grow">
          {title}
        </h2>
        <StandInKey brief />
        <Button look="quiet" icon="close" label={say(TEXT.close)} onClick={dismiss} />
      </div>
      <div className="dialog-body stack">{children}</div>
      {asking && (
        <Confirm
          title={say(TEXT.discardIt)}
          no={say(TEXT.keepEditing)}
          yes={say(TEXT.discard)}
          onClose={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onClose();
          }}
        >
          <p>{say(TEXT.unsaved, { title })}</p>
        </Confirm>
      )}
    </dialog>
  );
}

/** The foot of a dialog, which stays in view while the rest scrolls. So does `above`, where there is room. */
export function DialogFoot({ above, children }: { above?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="dialog-foot stack tight">
      {above}
      <div className="dialog-buttons stack tight">{children}</div>
    </div>
  );
}

interface ConfirmProps extends Props {
  /** The words on the button that goes ahead. */
  readonly yes: string;
  readonly no?: string;
  /** Without it, the button is disabled. */
  onConfirm: (() => void) | undefined;
}

/** Asks before something drastic. The focus starts on the way out. */
export function Confirm({ yes, no, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  const say = useText();
  return (
    <Dialog {...dialog}>
      {children}
      <DialogFoot>
        <div className="row end">
          <Button data-autofocus onClick={dialog.onClose}>
            {no ?? say(TEXT.cancel)}
          </Button>
          <Button look="primary" disabled={!onConfirm} onClick={onConfirm}>
            {yes}
          </Button>
        </div>
      </DialogFoot>
    </Dialog>
  );
}
