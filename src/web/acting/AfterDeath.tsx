import { type ReactNode, useEffect } from 'react';
import type { CharacterId } from '../../api/api.ts';
import { same } from '../../engine/data.ts';
import { useRulebooksInUse, useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';
import { useOffers } from './offers.ts';
import { StepButton } from './StepButton.tsx';

/** The dead whom this tab has nothing to say about: they died before it was opened, or the GM has put them aside. */
function useSettledDeaths(
  dead: readonly CharacterId[],
): [readonly CharacterId[], (ids: CharacterId[]) => void] {
  const [stored, store] = useTabState<readonly CharacterId[] | null>('deaths', null);
  const settled = dead.filter((id) => stored?.includes(id) ?? true);
  useEffect(() => {
    if (!same(stored, settled)) store(settled);
  });
  return [settled, store];
}

/** Offers the rulebooks' `afterDeath` steps for those who have just died, however and wherever they did. */
export function AfterDeath(): ReactNode {
  const say = useText();
  const { characters, latest } = useTable().table;
  const { to } = useOffers();
  const steps = useRulebooksInUse().flatMap(({ name, screens: { afterDeath } }) =>
    afterDeath ? `${name}.${afterDeath}` : [],
  );
  const dead = characters.filter(({ standing }) => standing.dead);
  const [settled, settle] = useSettledDeaths(dead.map(({ id }) => id));
  // Most NPCs who die are foes, so theirs goes with the next step. It stays in their menu.
  const justNow = (id: CharacterId): boolean =>
    !!latest?.sentences.some(({ who, death }) => death && who === id);
  const offers = dead
    .filter(({ id, npc }) => !settled.includes(id) && (!npc || justNow(id)))
    .flatMap((character) =>
      to(character).flatMap((step) => (steps.includes(step.name) ? { character, step } : [])),
    );
  if (offers.length === 0) return null;

  return (
    <div className="after-death line">
      <Icon name="grave" />
      <div className="chips grow small">
        {offers.map(({ character, step }) => (
          <StepButton
            key={`${character.id} ${step.name}`}
            step={step.name}
            character={character}
            look="danger"
          >
            {say(TEXT.stepFor, { step: step.label, name: character.name })}
          </StepButton>
        ))}
      </div>
      <Button
        look="quiet"
        icon="close"
        label={say(TEXT.notNow)}
        onClick={() => settle(dead.map(({ id }) => id))}
      />
    </div>
  );
}
