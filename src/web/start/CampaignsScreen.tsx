import { type ReactNode, useState } from 'react';
import { useForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { OpenFile } from '../files/OpenFile.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CampaignPicker } from './CampaignPicker.tsx';
import { ChangeCampaign, type Naming, NewCampaign } from './forms.tsx';
import { TEXT } from './messages.ts';

export function CampaignsScreen(): ReactNode {
  const say = useText();
  const { table } = useTable();
  const [starting, setStarting] = useState(false);
  const naming: Naming = { title: table.title, rulebooks: table.rulebooks };
  const form = useForm('campaign', naming);
  return (
    <Screen
      title={say(TEXT.campaigns)}
      actions={
        <>
          <Button icon="quill" onClick={() => form.open(naming)}>
            {say(TEXT.change)}
          </Button>
          <Button look="primary" icon="plus" onClick={() => setStarting(true)}>
            {say(TEXT.new)}
          </Button>
        </>
      }
    >
      <CampaignPicker version={table.seq} />
      <div className="row breakable">
        <OpenFile />
      </div>
      {starting && (
        <Dialog wide title={say(TEXT.new)} onClose={() => setStarting(false)}>
          <NewCampaign />
        </Dialog>
      )}
      {form.isOpen && <ChangeCampaign form={form} />}
    </Screen>
  );
}
