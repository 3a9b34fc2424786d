import type { ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Group } from '../ui/fields.tsx';
import { useActing } from './acting.ts';
import { TEXT } from './messages.ts';
import { useOffers } from './offers.ts';

/** Every step that is possible for a character now, by rulebook. */
export function StepMenu({
  character,
  onChoose,
}: {
  character: CharacterView;
  onChoose?(): void;
}): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { rulebook } = useDeclarations();
  const offers = useOffers().to(character);
  return [...new Set(offers.map(({ owner }) => owner))].map((owner) => (
    <Group key={owner} label={rulebook(owner)?.title ?? say(TEXT.character)} className="chips">
      {offers
        .filter((offer) => offer.owner === owner)
        .map(({ name, label, help, form }) => (
          <Button
            key={name}
            icon={form.icon}
            title={help}
            onClick={() => {
              onChoose?.();
              act({ step: name, who: [character.id] });
            }}
          >
            {label}
          </Button>
        ))}
    </Group>
  ));
}
