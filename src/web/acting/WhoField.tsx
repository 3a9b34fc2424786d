import type { ReactNode } from 'react';
import type { CharacterId, CharacterView } from '../../api/api.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly candidates: readonly CharacterView[];
  readonly value: readonly CharacterId[];
  /** Those who are chosen for something else, whom a crowd's button leaves where they are. */
  readonly placed?: readonly CharacterId[];
  readonly hideLabel?: boolean;
  onChange(who: readonly CharacterId[]): void;
}

/** Any number of characters, with a button for each crowd. */
export function WhoField({ candidates, value, placed = [], hideLabel, onChange }: Props): ReactNode {
  const say = useText();
  const crowds = [
    { label: TEXT.wholeParty, ids: candidates.filter(({ npc }) => !npc).map(({ id }) => id) },
    { label: TEXT.allNpcs, ids: candidates.filter(({ npc }) => npc).map(({ id }) => id) },
  ];
  return (
    <Choices
      label={say(TEXT.who)}
      hideLabel={hideLabel}
      className="chips small"
      options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
      value={value}
      onChange={onChange}
    >
      {crowds
        .filter(({ ids }) => ids.length > 1)
        .map(({ label, ids }) => (
          <Button
            key={label.en}
            look="quiet"
            icon="party"
            onClick={() => onChange(ids.filter((id) => !placed.includes(id)))}
          >
            {say(label)}
          </Button>
        ))}
    </Choices>
  );
}
