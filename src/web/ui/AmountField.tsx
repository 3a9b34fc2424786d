import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { TextField } from './fields.tsx';
import { TEXT } from './messages.ts';

/** In letters. The field grows with what is typed. */
const [NARROWEST, WIDEST] = [8, 20];

/** A number or dice. A phone shows its number pad, and its letters only for dice. */
export function AmountField({ placeholder, ...props }: ComponentProps<typeof TextField>): ReactNode {
  const say = useText();
  const [dice, setDice] = useState(/[^\d\s]/.test(props.value ?? ''));
  const element = useRef<HTMLDivElement>(null);
  const toggle = (): void => {
    setDice(!dice);
    element.current?.querySelector('input')?.focus();
  };
  return (
    <div ref={element} className="amount short">
      <TextField
        size={Math.min(WIDEST, Math.max(NARROWEST, props.value?.length ?? 0))}
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        inputMode={dice ? 'text' : 'numeric'}
        placeholder={placeholder ?? say(TEXT.amount)}
        {...props}
      />
      <Button
        look="quiet"
        icon="die"
        label={say(TEXT.typeDice)}
        aria-pressed={dice}
        disabled={props.disabled}
        onClick={toggle}
      />
    </div>
  );
}
