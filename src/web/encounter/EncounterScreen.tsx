import './encounter.css';
import type { ReactNode } from 'react';
import type { Encounter } from '../../api/api.ts';
import { useUnresolved } from '../acting/Unresolved.tsx';
import { type DraftForm, useDiscardUnless, useForm } from '../client/form.ts';
import { useHandled, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Aftermath, type AftermathDraft, endingStep, useAftermathParts } from './Aftermath.tsx';
import { Combatants } from './Combatants.tsx';
import { EncounterSetup, USUAL } from './EncounterSetup.tsx';
import { HowDeadly } from './HowDeadly.tsx';
import { rollStep, unrolled, useInitiativeOptions } from './initiative.ts';
import { TEXT } from './messages.ts';
import { draftOf, OrderDialog, type OrderDraft } from './OrderDialog.tsx';
import { Sides } from './Sides.tsx';
import { Turns } from './Turns.tsx';

const TO_BATTLE = { do: 'encounter-kind', kind: 'battle' };

export function EncounterScreen(): ReactNode {
  const say = useText();
  const { encounter } = useTable().table;
  // A form's own step can take it off the screen, so they are kept here to hear of an answer that was lost.
  const setup = useForm('setup', USUAL, { live: true });
  const aftermath = useForm<AftermathDraft>('aftermath', { truce: false });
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

interface Props {
  readonly encounter: Encounter;
  readonly aftermath: DraftForm<AftermathDraft>;
  readonly order: DraftForm<OrderDraft>;
}

function UnderWay({ encounter, aftermath, order }: Props): ReactNode {
  const say = useText();
  const { table, take } = useTable();
  const battle = encounter.kind === 'battle';
  const handled = useHandled();
  const parts = useAftermathParts(encounter);
  const unresolved = useUnresolved();
  const questions = battle ? unresolved : [];
  const end = (truce: boolean): void =>
    parts.length + questions.length > 0 ? aftermath.open({ truce }) : take(endingStep(truce));
  const [options] = useInitiativeOptions();
  const late = unrolled(table.turns);
  const begun = table.turns.some(({ initiative }) => initiative !== null);

  return (
    <Screen
      title={say(TEXT[encounter.kind])}
      actions={
        <>
          {late.length > 0 && (
            <Button
              icon="die"
              look={begun ? undefined : 'danger'}
              onClick={() => take(rollStep(options, begun ? late : []))}
            >
              {say(begun ? TEXT.rollForRest : TEXT.rollInitiative)}
            </Button>
          )}
          {battle ? (
            <Button icon="quill" onClick={() => order.open(draftOf(table.turns))}>
              {say(TEXT.order)}
            </Button>
          ) : (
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
      <div className="battle">
        <div className="battle-margin">
          {battle && <Turns encounter={encounter} />}
          <Sides encounter={encounter} />
          <HowDeadly encounter={encounter} />
        </div>
        <Combatants encounter={encounter} />
      </div>
      {battle && order.isOpen && <OrderDialog form={order} />}
      {aftermath.isOpen && <Aftermath form={aftermath} parts={parts} questions={questions} />}
    </Screen>
  );
}
