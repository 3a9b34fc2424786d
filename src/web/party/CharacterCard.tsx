import './party.css';
import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useOffers } from '../acting/offers.ts';
import { StepButton, StepMenu } from '../acting/StepButton.tsx';
import { Card, Sheets } from '../cards/Card.tsx';
import { AddCondition, Conditions } from '../cards/Conditions.tsx';
import { linkTo } from '../client/address.ts';
import { useDeclarations } from '../client/declarations.ts';
import { inPlay } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { CardForecasts } from '../odds/declared.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { TEXT } from './messages.ts';

interface Props {
  readonly character: CharacterView;
  readonly compact?: boolean;
  readonly current?: boolean;
  readonly level?: 2 | 3;
}

/** The GM's view of a character's sheets, with what only the GM is told. */
export function GmSheets({ character, compact }: Props): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const { sheets, stored, npc } = character;
  const unloaded = Object.keys(stored).filter((name) => !sheets[name]);
  return (
    <>
      <Sheets sheets={sheets} compact={compact} npc={npc} word={word} />
      {unloaded.length > 0 && (
        <p className="aside small">{say(TEXT.unloaded, { names: unloaded.join(', ') })}</p>
      )}
      <CardForecasts character={character} />
    </>
  );
}

export function CharacterCard({ character, compact, current, level }: Props): ReactNode {
  const say = useText();
  const [menu, setMenu] = useState(false);
  const { id, name, standing, npc, revealed, notes } = character;
  const buttons = useOffers().onCard(character);
  const absent = !inPlay(character);
  const killable = !absent && character.offers.includes('kill');
  // In a crowd, an empty row of chips would cost every card a line.
  const chips = character.conditions.length + character.counters.length > 0 || !(compact || absent);
  const sheet = linkTo('character', { who: String(id) });

  return (
    <Card
      name={<a href={sheet}>{name}</a>}
      standing={standing}
      current={current}
      level={level}
      badges={
        <>
          {npc && !revealed && (
            <span className="soft" role="img" aria-label={say(TEXT.hidden)} title={say(TEXT.hidden)}>
              <Icon name="hidden" />
            </span>
          )}
          <span className="card-tools">
            {!chips && !absent && <AddCondition character={character} />}
            {killable && <StepButton named step="kill" character={character} look="quiet" iconOnly />}
            <Button look="quiet" icon="more" label={say(TEXT.more, { name })} onClick={() => setMenu(true)} />
          </span>
        </>
      }
    >
      {buttons.length > 0 && (
        <div className="card-actions chips">
          {buttons.map((step) => (
            <StepButton named key={step.name} step={step.name} character={character} />
          ))}
        </div>
      )}
      {chips && <Conditions character={character} />}
      <GmSheets character={character} compact={compact} />
      {notes && !compact && <p className="one-line aside small">{notes}</p>}
      {menu && (
        <Dialog title={name} onClose={() => setMenu(false)}>
          <StepMenu character={character} onChoose={() => setMenu(false)} />
          <a href={sheet}>{say(TEXT.openSheet)}</a>
        </Dialog>
      )}
    </Card>
  );
}
