import { type ComponentProps, type ReactNode, useRef, useState } from 'react';
import { useText } from '../client/text.ts';
import { Button } from './Button.tsx';
import { TextField } from './fields.tsx';
import { TEXT } from './messages.ts';

/** A number or dice. A phone shows its number pad, and its letters only when the GM asks to type dice. */
export function AmountField({ placeholder, ...props }: ComponentProps<typeof TextField>): ReactNode {
  const say = useText();
  const [dice, setDice] = useState(false);
  const element = useRef<HTMLDivElement>(null);
  const toggle = (): void => {
    setDice(!dice);
    element.current?.querySelector('input')?.focus();
  };
  return (
    <div ref={element} className="amount short">
      <TextField
        size={8}
        autoCapitalize="off"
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
