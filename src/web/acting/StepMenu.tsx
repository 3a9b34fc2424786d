import type { ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Group } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { useOffers } from './offers.ts';
import { StepButton } from './StepButton.tsx';

interface Props {
  readonly character: CharacterView;
  onChoose?(): void;
}

/** Every step that is possible for a character now, by rulebook. */
export function StepMenu({ character, onChoose }: Props): ReactNode {
  const say = useText();
  const { rulebook } = useDeclarations();
  const offers = useOffers().to(character);
  return [...new Set(offers.map(({ owner }) => owner))].map((owner) => (
    <Group key={owner} label={rulebook(owner)?.title ?? say(TEXT.character)} className="chips">
      {offers
        .filter((offer) => offer.owner === owner)
        .map(({ name, help }) => (
          <StepButton key={name} step={name} character={character} title={help} onOpen={onChoose} />
        ))}
    </Group>
  ));
}
