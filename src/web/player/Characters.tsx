import type { ReactNode } from 'react';
import type { CharacterSummary, SeenCharacter } from '../../api/players/api.ts';
import { Card, Effects, effectsOf, Sheets, StandingBadges } from '../cards/Card.tsx';
import { Tracked } from '../cards/Tracked.tsx';
import { translator } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Badge } from '../ui/marks.tsx';
import type { Detail } from './fit.ts';
import { TEXT } from './messages.ts';

function inPlay({ condition }: CharacterSummary): boolean {
  return !['dead', 'away', 'shelved'].includes(condition);
}

interface Props {
  readonly character: SeenCharacter;
  /** It is the reader's own. */
  readonly own: boolean;
  readonly detail: Detail;
  readonly current: boolean;
}

export function CharacterCard({ character, own, detail, current }: Props): ReactNode {
  const say = useText();
  const { name, condition, conditions, counters, sheets, words } = character;
  const effects = effectsOf(sheets);
  const unhindered = condition === 'able' && conditions.length === 0;
  // A player about to roll needs the effects first, so they move from under the drawings to above them.
  const effectsFirst = own && inPlay(character) && (effects.length > 0 || unhindered);
  return (
    <Card level={2} name={name} standing={{ [condition]: true }} current={current}>
      {condition === 'away' && <p className="aside">{say(TEXT.lastSeen)}</p>}
      <Tracked conditions={conditions} counters={counters} brief={detail !== 'drawn'} />
      {effectsFirst && (
        <div className="effects next-roll stack">
          <h3 className="caps">{say(TEXT.nextRoll)}</h3>
          {effects.length > 0 ? <Effects effects={effects} /> : <p>{say(TEXT.unhindered)}</p>}
        </div>
      )}
      <Sheets
        sheets={sheets}
        effects={effectsFirst || detail === 'bare' ? [] : effects}
        compact={detail !== 'drawn'}
        word={translator(words)}
      />
    </Card>
  );
}

export function Others({ others }: { others: readonly CharacterSummary[] }): ReactNode {
  const say = useText();
  const party = others.filter(({ npc }) => !npc);
  return (
    <>
      <People title={say(TEXT.companions)} people={party.filter(inPlay)} />
      <People title={say(TEXT.strangers)} people={others.filter(({ npc }) => npc)} />
      <People title={say(TEXT.gonePeople)} people={party.filter((each) => !inPlay(each))} />
    </>
  );
}

export function People({ title, people }: { title: string; people: readonly CharacterSummary[] }): ReactNode {
  if (people.length === 0) return null;
  return (
    <section className="panel stack tight" aria-label={title}>
      <h2>{title}</h2>
      <ul className="player-list divided">
        {people.map(({ name, condition, side, effects, conditions, counters }) => (
          <li key={name}>
            <div className="row">
              <h3>{name}</h3>
              {side !== null && <Badge icon="flag">{side}</Badge>}
              <StandingBadges standing={{ [condition]: true }} />
            </div>
            <Tracked conditions={conditions} counters={counters} />
            {effects.length > 0 && (
              <div className="soft small">
                <Effects effects={effects} />
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
