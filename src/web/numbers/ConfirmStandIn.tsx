import type { ReactNode } from 'react';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { StandIn } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

/** Marks a value as ours, and lets a GM whose book agrees with it say so. */
export function ConfirmStandIn({ name, onConfirm }: { name: string; onConfirm(): void }): ReactNode {
  const say = useText();
  return (
    <span className="confirm-stand-in">
      <StandIn spelled />
      <Button look="quiet" icon="check" label={say(TEXT.sameThis, { name })} onClick={onConfirm} />
    </span>
  );
}
