import './encounter.css';
import type { ReactNode } from 'react';
import type { Data, Encounter } from '../../server/api.ts';
import { useActing } from '../acting/acting.ts';
import { useDeclarations } from '../client/declarations.ts';
import { inPlay, useDraft, useTable } from '../client/table.ts';
import { capitalized, useText } from '../client/text.ts';
import { CardSize, Cards } from '../party/Cards.tsx';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import { Button } from '../ui/Button.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Aftermath } from './Aftermath.tsx';
import { Muster } from './Muster.tsx';
import { TEXT } from './messages.ts';
import { Turns } from './Turns.tsx';

export function EncounterScreen(): ReactNode {
  const say = useText();
  const { encounter } = useTable().table;
  if (encounter) return <UnderWay encounter={encounter} />;
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead)}>
      <Muster />
    </Screen>
  );
}

function UnderWay({ encounter }: { encounter: Encounter }): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { step } = useDeclarations();
  const { table, take } = useTable();
  const [aftermath, setAftermath] = useDraft<Record<string, Data> | undefined>('aftermath', undefined);
  const battle = encounter.kind === 'battle';
  const inside = table.characters.filter(({ standing }) => standing.side !== null);
  const outside = table.characters.filter((each) => each.standing.side === null && inPlay(each));

  return (
    <Screen
      title={say(TEXT[encounter.kind])}
      actions={
        <>
          <div className="wide-only">
            <CardSize crowded />
          </div>
          <Button
            look={battle ? undefined : 'primary'}
            icon={battle ? 'speech' : 'swords'}
            onClick={() => take({ do: 'encounter-kind', kind: battle ? 'social' : 'battle' })}
          >
            {say(battle ? TEXT.toParley : TEXT.toBattle)}
          </Button>
          <Button icon="flag" onClick={() => setAftermath({})}>
            {say(TEXT.end)}
          </Button>
        </>
      }
    >
      {battle && <Turns encounter={encounter} />}
      {encounter.sides.map((side) => (
        <Side key={side} side={side} />
      ))}
      <section className="stack">
        <h2 className="ruled">{say(TEXT.outside)}</h2>
        <div className="row">
          {outside.map(({ id, name }) => (
            <Button key={id} icon="flag" onClick={() => act({ step: 'join', who: [id] })}>
              {say(TEXT.join, { name })}
            </Button>
          ))}
          <Button icon="plus" onClick={() => act({ step: 'add' })}>
            {step('add')?.label}
          </Button>
          {inside.length > 0 && (
            <Button icon="road" onClick={() => act({ step: 'leave', who: [] })}>
              {step('leave')?.label}
            </Button>
          )}
        </div>
      </section>
      {aftermath && (
        <Aftermath value={aftermath} onChange={setAftermath} onClose={() => setAftermath(undefined)} />
      )}
    </Screen>
  );
}

function Side({ side }: { side: string }): ReactNode {
  const say = useText();
  const { word } = useDeclarations();
  const { characters, rulebooks } = useTable().table;
  const members = characters.filter(({ standing }) => standing.side === side);
  const name = capitalized(word(side));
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
