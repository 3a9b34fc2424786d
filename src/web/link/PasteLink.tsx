import { type ReactNode, useState } from 'react';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Submittable, TextField } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

/** For a link whose address is another's server. */
export function PasteLink({ onOpen }: { onOpen(link: string): void }): ReactNode {
  const say = useText();
  const [pasted, setPasted] = useState('');
  return (
    <Submittable className="list-row" onSubmit={() => onOpen(pasted)}>
      <TextField required label={say(TEXT.pasteLink)} value={pasted} onChange={setPasted} />
      <Button type="submit" icon="link">
        {say(TEXT.openLink)}
      </Button>
    </Submittable>
  );
}
