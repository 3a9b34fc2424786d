import type { ReactNode } from 'react';
import type { Step } from '../../api/api.ts';
import type { FormState } from '../client/form.ts';
import { useText } from '../client/text.ts';
import { StepOdds } from '../odds/index.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { FormNotice } from './FormNotice.tsx';
import { TEXT } from './messages.ts';
import { OwnDice } from './OwnDice.tsx';

interface Props {
  readonly form: FormState;
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** A form's dialog. Closing it discards the draft, and it makes way while its step waits for dice. */
export function FormDialog({ form, ...dialog }: Props): ReactNode {
  return !form.rolling && <Dialog {...dialog} unsaved={form.edited} onClose={form.discard} />;
}

interface FootProps {
  readonly form: FormState;
  /** What would be submitted, for its odds. Leave it out where no die can fall. */
  readonly steps?: readonly Step[] | null;
  readonly briefOdds?: boolean;
  readonly disabled?: boolean;
  /** A further way out of a conflict. */
  readonly wayOut?: ReactNode;
  readonly children?: ReactNode;
}

/** The end of a step's dialog: what it may do, why it was refused, and the button. */
export function ConfirmFoot({ form, steps, briefOdds, disabled, wayOut, children }: FootProps): ReactNode {
  const say = useText();
  return (
    <DialogFoot
      above={steps !== undefined && <StepOdds steps={steps} refused={form.problem} brief={briefOdds} />}
    >
      <FormNotice form={form}>{wayOut}</FormNotice>
      <div className="confirm-row row">
        <Button type="submit" look="primary" disabled={disabled} aria-busy={form.busy}>
          {say(TEXT.confirm)}
        </Button>
        {children}
        {steps !== undefined && <OwnDice />}
      </div>
    </DialogFoot>
  );
}
