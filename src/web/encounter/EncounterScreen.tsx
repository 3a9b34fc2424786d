import './encounter.css';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Encounter } from '../../api/api.ts';
import { StepButton } from '../acting/StepButton.tsx';
import { useDeclarations } from '../client/declarations.ts';
import { type DraftForm, type FormState, useForm } from '../client/form.ts';
import { inPlay, useHandled, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { CardSize, Cards } from '../party/Cards.tsx';
import { RULEBOOK_VIEWS } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Aftermath, type AftermathDraft, endingStep, useAftermathParts } from './Aftermath.tsx';
import { EncounterSetup, USUAL } from './EncounterSetup.tsx';
import { TEXT } from './messages.ts';
import { draftOf, OrderDialog, type OrderDraft } from './OrderDialog.tsx';
import { Turns } from './Turns.tsx';

const TO_BATTLE = { do: 'encounter-kind', kind: 'battle' };

export function EncounterScreen(): ReactNode {
  const say = useText();
  const { encounter } = useTable().table;
  // A form's own step can take it off the screen, so they are kept here to hear of an answer that was lost.
  const setup = useForm('setup', USUAL, { live: true });
  const aftermath = useForm<AftermathDraft>('aftermath', { truce: false, values: {} });
  const order = useForm('order', draftOf([]));
  useDiscardUnless(encounter !== null, aftermath);
  useDiscardUnless(encounter?.kind === 'battle', order);
  if (encounter) return <UnderWay encounter={encounter} aftermath={aftermath} order={order} />;
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      <EncounterSetup form={setup} />
    </Screen>
  );
}

/** Another device may end what a dialog was opened on, and it must not open again over the next battle. */
function useDiscardUnless(applies: boolean, form: FormState): void {
  const discard = useEffectEvent(form.discard);
  useEffect(() => {
    if (!applies) discard();
  }, [applies]);
}

interface Props {
  readonly encounter: Encounter;
  readonly aftermath: DraftForm<AftermathDraft>;
  readonly order: DraftForm<OrderDraft>;
}

function UnderWay({ encounter, aftermath, order }: Props): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const battle = encounter.kind === 'battle';
  const inside = table.characters.filter(({ standing }) => standing.side !== null);
  const outside = table.characters.filter((each) => each.standing.side === null && inPlay(each));
  const handled = useHandled();
  const parts = useAftermathParts(encounter);
  const end = (truce: boolean): void =>
    parts.length > 0 ? aftermath.open({ truce, values: {} }) : take(endingStep(truce));

  return (
    <Screen
      title={say(TEXT[encounter.kind])}
      actions={
        <>
          <div className="wide-only">
            <CardSize crowded />
          </div>
          {!battle && (
            <Button look="primary" icon="swords" onClick={() => take(TO_BATTLE)}>
              {say(TEXT.toBattle)}
            </Button>
          )}
          {battle && handled('truce') && (
            <Button icon="speech" onClick={() => end(true)}>
              {say(TEXT.toParley)}
            </Button>
          )}
          <Button icon="flag" onClick={() => end(false)}>
            {say(TEXT.end)}
          </Button>
        </>
      }
    >
      {battle && <Turns encounter={encounter} onOrder={() => order.open(draftOf(table.turns))} />}
      {battle && order.isOpen && <OrderDialog form={order} />}
      {encounter.sides.map((side) => (
        <Side key={side} side={side} />
      ))}
      <section className="stack">
        <h2 className="ruled">{say(TEXT.outside)}</h2>
        <div className="row">
          {outside.map(({ id, name }) => (
            <StepButton key={id} step="join" who={[id]}>
              {say(TEXT.join, { name })}
            </StepButton>
          ))}
          <StepButton step="add" />
          {inside.length > 0 && <StepButton step="leave" who={[]} icon="road" />}
        </div>
      </section>
      {aftermath.isOpen && <Aftermath form={aftermath} parts={parts} />}
    </Screen>
  );
}

function Side({ side }: { side: string }): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const { characters, rulebooks } = useTable().table;
  const members = characters.filter(({ standing }) => standing.side === side);
  const name = capitalised(word(side));
  return (
    <section className="stack tight" aria-label={name}>
      <div className="row side-head">
        <h2 className="ruled">{name}</h2>
        {rulebooks.map((book) => {
          const Kept = RULEBOOK_VIEWS.get(book)?.Side;
          return Kept && <Kept key={book} side={side} />;
        })}
      </div>
      {members.length > 0 ? (
        <Cards characters={members} brief />
      ) : (
        <p className="aside">{say(TEXT.emptySide)}</p>
      )}
    </section>
  );
}
