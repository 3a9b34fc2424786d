import { type ReactNode, useState } from 'react';
import { ConfirmFoot } from '../acting/ConfirmFoot.tsx';
import { FormDialog } from '../acting/FormDialog.tsx';
import { type DraftForm, useForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Submittable } from '../ui/fields.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CampaignFields, type Naming } from './CampaignFields.tsx';
import { CampaignPicker } from './CampaignPicker.tsx';
import { TEXT } from './messages.ts';
import { NewCampaign } from './NewCampaign.tsx';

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
      {starting && (
        <Dialog wide title={say(TEXT.new)} onClose={() => setStarting(false)}>
          <NewCampaign />
        </Dialog>
      )}
      {form.isOpen && <ChangeCampaign form={form} />}
    </Screen>
  );
}

function ChangeCampaign({ form }: { form: DraftForm<Naming> }): ReactNode {
  const say = useText();
  const { title, rulebooks } = form.value;
  return (
    <FormDialog wide form={form} title={say(TEXT.change)}>
      <Submittable
        onSubmit={() => form.confirm([{ do: 'campaign', title: title.trim() || undefined, rulebooks }])}
      >
        <CampaignFields value={form.value} onChange={form.set} />
        <p className="aside small">{say(TEXT.keptInUse)}</p>
        <ConfirmFoot form={form} />
      </Submittable>
    </FormDialog>
  );
}
