import type { PropsWithChildren, ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { type Offers, useOffers } from '../acting/offers.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { linkTo } from '../client/address.ts';
import { useTable, useTabState } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Empty } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CardSize, Cards, CROWD, useAwayTitle } from './Cards.tsx';
import { Handout } from './Handout.tsx';
import { Invitations } from './Invitation.tsx';
import { TEXT } from './messages.ts';

const FOLDS = {
  fallen: 'drop',
  away: 'house',
  shelved: 'chest',
  dead: 'grave',
  deadNpcs: 'skull',
} as const satisfies Record<string, IconName>;
type Fold = keyof typeof FOLDS;

function placeOf(character: CharacterView, offers: Offers): Fold | 'npcs' | 'party' {
  const { standing, npc } = character;
  if (!standing.dead)
    return (['shelved', 'away'] as const).find((word) => standing[word]) ?? (npc ? 'npcs' : 'party');
  if (npc) return 'deadNpcs';
  // A rulebook's button on a dead character's card means that something can still be done for them.
  return !standing.shelved && offers.onCard(character).some(({ owner }) => owner !== 'core')
    ? 'fallen'
    : 'dead';
}

export function PartyScreen(): ReactNode {
  const say = useText();
  const { characters } = useTable().table;
  const offers = useOffers();
  const at = (place: ReturnType<typeof placeOf>): CharacterView[] =>
    characters.filter((each) => placeOf(each, offers) === place);
  const [party, npcs, deadNpcs] = [at('party'), at('npcs'), at('deadNpcs')];
  const forEveryone = offers.toTable().filter(({ owner, needs }) => owner !== 'core' && needs === undefined);
  const add = (
    <StepButton step="add" look={party.length === 0 ? 'primary' : undefined} label={say(TEXT.add)}>
      <span className={party.length > 0 ? 'wide-only' : undefined}>{say(TEXT.add)}</span>
    </StepButton>
  );

  return (
    <Screen
      title={say(TEXT.title)}
      actions={
        party.length > 0 && (
          <>
            <CardSize crowded={party.length > CROWD} />
            {forEveryone.map(({ name }) => (
              <StepButton key={name} step={name} />
            ))}
            {add}
          </>
        )
      }
    >
      <Invitations party={party} />
      {party.length > 0 ? (
        <Cards characters={party} level={2} />
      ) : (
        <Empty icon="party">
          <p className="aside">{say(characters.length === 0 ? TEXT.empty : TEXT.noneInPlay)}</p>
          {add}
          <a href={linkTo('files')}>{say(TEXT.import)}</a>
        </Empty>
      )}
      <Folded fold="fallen" characters={at('fallen')} />
      {npcs.length > 0 && (
        <section className="stack">
          <h2 className="ruled">{say(TEXT.npcs)}</h2>
          <Cards characters={npcs} brief />
        </section>
      )}
      {(['away', 'shelved', 'dead'] as const).map((fold) => (
        <Folded key={fold} fold={fold} characters={at(fold)} />
      ))}
      <Folded fold="deadNpcs" characters={deadNpcs}>
        <div>
          <StepButton step="remove" who={deadNpcs.map(({ id }) => id)}>
            {say(TEXT.removeNpcs, { count: deadNpcs.length })}
          </StepButton>
        </div>
      </Folded>
      <Handout title={say(TEXT.title)} />
    </Screen>
  );
}

type FoldedProps = PropsWithChildren<{ fold: Fold; characters: readonly CharacterView[] }>;

/** Those who are out of play. Their cards are drawn only while it is open. */
function Folded({ fold, characters, children }: FoldedProps): ReactNode {
  const say = useText();
  const [open, setOpen] = useTabState<boolean>(`fold.${fold}`, fold === 'fallen');
  const away = useAwayTitle();
  const title = fold === 'away' ? away : say(TEXT[fold]);
  if (characters.length === 0) return null;
  const npcs = characters.filter(({ npc }) => npc);
  return (
    <section className="stack">
      <h2>
        <button type="button" className="fold line" aria-expanded={open} onClick={() => setOpen(!open)}>
          <Icon name={FOLDS[fold]} />
          {title} ({characters.length})
          <span className="aside small one-line">
            {!open && characters.map(({ name }) => name).join(', ')}
          </span>
          <Icon name={open ? 'up' : 'down'} />
        </button>
      </h2>
      {children}
      {open && <Cards characters={[...characters.filter(({ npc }) => !npc), ...npcs]} />}
    </section>
  );
}
