import type { ReactNode } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { StepMenu } from '../acting/StepButton.tsx';
import { StandingBadges } from '../cards/Card.tsx';
import { Conditions } from '../cards/Conditions.tsx';
import { linkTo } from '../client/address.ts';
import { useText } from '../client/text.ts';
import { GmSheets } from '../party/CharacterCard.tsx';
import { TEXT as PARTY } from '../party/messages.ts';
import { Dialog } from '../ui/Dialog.tsx';

/** All that a row leaves out: every step that is possible, and the sheets in full. */
export function WholeCard({ character, onClose }: { character: CharacterView; onClose(): void }): ReactNode {
  const say = useText();
  const { id, name, notes } = character;
  return (
    <Dialog wide title={name} onClose={onClose}>
      <div className="whole-card">
        <div className="stack tight">
          <StepMenu character={character} onChoose={onClose} />
          <a href={linkTo('character', { who: String(id) })}>{say(PARTY.openSheet)}</a>
        </div>
        <div className="card">
          <p className="row">
            <StandingBadges standing={character.standing} />
          </p>
          <Conditions character={character} />
          <GmSheets character={character} />
          {notes && <p className="notes aside small">{notes}</p>}
        </div>
      </div>
    </Dialog>
  );
}
