import type { ComponentProps, ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Group } from '../ui/fields.tsx';
import { type Acting, useActing } from './acting.ts';
import { TEXT } from './messages.ts';
import { useOffers } from './offers.ts';

interface Props extends Acting, Omit<ComponentProps<typeof Button>, 'value'> {
  readonly character?: CharacterView;
  /** It stands among other characters' buttons, so its name says whose it is. */
  readonly named?: boolean;
  readonly iconOnly?: boolean;
  onOpen?(): void;
}

/** Opens a step's form. Unless it is given others, it has the step's icon and label. */
export function StepButton(props: Props): ReactNode {
  const { step, character, who, value, back, named, iconOnly, children, onOpen, ...button } = props;
  const say = useText();
  const [, act] = useActing();
  const { label = step, form } = useOffers().named(step, character) ?? {};
  const open = (): void => {
    onOpen?.();
    act({ step, who: character ? [character.id] : who, value, back });
  };
  const whose = named ? say(TEXT.stepFor, { step: label, name: character?.name ?? '' }) : undefined;
  return (
    <Button icon={form?.icon} label={whose} onClick={open} {...button}>
      {iconOnly ? undefined : (children ?? label)}
    </Button>
  );
}

interface MenuProps {
  readonly character: CharacterView;
  onChoose?(): void;
}

/** Every step that is possible for a character now, by rulebook. */
export function StepMenu({ character, onChoose }: MenuProps): ReactNode {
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
