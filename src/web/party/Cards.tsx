import type { ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useAddress } from '../client/address.ts';
import { useStored } from '../client/stored.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Choice } from '../ui/fields.tsx';
import { CharacterCard } from './CharacterCard.tsx';
import { TEXT } from './messages.ts';

/** More cards than this are drawn compact, until the GM says otherwise. */
export const CROWD = 8;

/** The GM's choice, which each screen of each campaign keeps for itself. */
function useCompact(): [boolean | null, (compact: boolean) => void] {
  const screen = useAddress().get('screen');
  return useStored<boolean | null>(localStorage, `scarbook.${useTable().id}.${screen}.compact`, null);
}

export function CardSize({ crowded }: { crowded: boolean }): ReactNode {
  const say = useText();
  const [compact, setCompact] = useCompact();
  const options = [
    { value: false, label: say(TEXT.full) },
    { value: true, label: say(TEXT.compact) },
  ];
  return (
    <Choice
      label={say(TEXT.view)}
      hideLabel
      className="chips joined"
      options={options}
      value={compact ?? crowded}
      onChange={setCompact}
    />
  );
}

interface Props {
  readonly characters: readonly CharacterView[];
  /** Compact unless the GM has chosen a size. */
  readonly brief?: boolean;
  readonly level?: 2 | 3;
}

export function Cards({ characters, brief, level }: Props): ReactNode {
  const { encounter } = useTable().table;
  const compact = useCompact()[0] ?? brief ?? characters.length > CROWD;
  return (
    <div className={compact ? 'cards compact' : 'cards'}>
      {characters.map((character) => (
        <CharacterCard
          key={character.id}
          character={character}
          compact={compact}
          level={level}
          current={encounter?.acting === character.id}
        />
      ))}
    </div>
  );
}

/** What the campaign's rulebooks call those who are away. */
export function useAwayTitle(): string {
  const say = useText();
  const titles = useRulebooksInUse().flatMap(({ screens }) => (screens.away ? say(screens.away) : []));
  return titles.join(' / ') || say(TEXT.away);
}
