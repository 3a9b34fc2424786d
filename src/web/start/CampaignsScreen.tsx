import { type ReactNode, useState } from 'react';
import { ConfirmFoot } from '../acting/ConfirmFoot.tsx';
import { useAttempt } from '../client/attempt.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Bookshelf } from './Bookshelf.tsx';
import { CampaignFields, type Naming } from './CampaignFields.tsx';
import { TEXT } from './messages.ts';
import { NewCampaign } from './NewCampaign.tsx';

export function CampaignsScreen(): ReactNode {
  const say = useText();
  const { table } = useTable();
  const [open, setOpen] = useState<'new' | 'change'>();
  const close = (): void => setOpen(undefined);
  return (
    <Screen
      title={say(TEXT.campaigns)}
      actions={
        <>
          <Button icon="quill" onClick={() => setOpen('change')}>
            {say(TEXT.change)}
          </Button>
          <Button look="primary" icon="plus" onClick={() => setOpen('new')}>
            {say(TEXT.new)}
          </Button>
        </>
      }
    >
      <Bookshelf version={table.seq} />
      {open && (
        <Dialog wide title={say(TEXT[open])} onClose={close}>
          {open === 'new' ? <NewCampaign /> : <ChangeCampaign onDone={close} />}
        </Dialog>
      )}
    </Screen>
  );
}

function ChangeCampaign({ onDone }: { onDone(): void }): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const { table, submit } = useTable();
  const [naming, setNaming] = useState<Naming>(table);
  const save = (): void =>
    attempt.run(async () => {
      await submit([
        { do: 'campaign', title: naming.title.trim() || undefined, rulebooks: naming.rulebooks },
      ]);
      onDone();
    });
  return (
    <Submittable onSubmit={save}>
      <CampaignFields value={naming} onChange={setNaming} />
      <p className="aside small">{say(TEXT.keptInUse)}</p>
      <ConfirmFoot attempt={attempt} />
    </Submittable>
  );
}
