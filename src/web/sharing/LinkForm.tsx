import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import type { LinkRequest } from '../../api/sharing/api.ts';
import { useAttempt } from '../client/attempt.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Choices, Submittable, TextField } from '../ui/fields.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly link: LinkRequest;
  /** Those whom a link can be for. */
  readonly known: readonly CharacterView[];
  save(link: LinkRequest): Promise<void>;
  onClose(): void;
}

export function LinkForm({ link, known, save, onClose }: Props): ReactNode {
  const say = useText();
  const attempt = useAttempt();
  const [label, setLabel] = useState(link.label);
  const [ticked, setTicked] = useState(link.characters ?? []);
  const chosen = known.filter(({ id }) => ticked.includes(id));
  const request = { label: label.trim() || (chosen[0]?.name ?? ''), characters: chosen.map(({ id }) => id) };
  return (
    <Dialog title={say(TEXT.newLink)} unsaved={label !== link.label} onClose={onClose}>
      <Submittable onSubmit={() => attempt.run(() => save(request).then(onClose))}>
        <TextField label={say(TEXT.playerName)} value={label} onChange={setLabel} />
        <Choices
          label={say(TEXT.characters)}
          options={known.map(({ id, name }) => ({ value: id, label: name }))}
          value={ticked}
          onChange={setTicked}
        />
        <DialogFoot>
          <Refused problem={attempt.problem} />
          <div className="row end">
            <Button type="submit" look="primary" disabled={chosen.length === 0}>
              {say(TEXT.save)}
            </Button>
          </div>
        </DialogFoot>
      </Submittable>
    </Dialog>
  );
}
