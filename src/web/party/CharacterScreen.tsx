import type { ReactNode } from 'react';
import type { CharacterView, EntryView } from '../../api/api.ts';
import { StepMenu } from '../acting/StepButton.tsx';
import { StandingBadges } from '../cards/Card.tsx';
import { Conditions } from '../cards/Conditions.tsx';
import { Entries } from '../chronicle/Entries.tsx';
import { linkTo } from '../client/address.ts';
import { useFetched } from '../client/http.ts';
import { useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Badge } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { GmSheets } from './CharacterCard.tsx';
import { Handout } from './Handout.tsx';
import { TEXT } from './messages.ts';

const LATEST_ENTRIES = 8;

/** One character, large. Printed, it is a sheet to hand to their player. */
export function CharacterScreen({ character }: { character: CharacterView }): ReactNode {
  const say = useText();
  const { path, table } = useTable();
  const { id, name, npc, notes, standing } = character;
  const log = useFetched<EntryView[]>(`${path}/log?who=${id}&limit=${LATEST_ENTRIES}`, undefined, table.seq);
  return (
    <Screen
      title={name}
      actions={
        <>
          {npc && <Badge>{say(TEXT.npc)}</Badge>}
          <StandingBadges standing={standing} />
          <Button icon="print" onClick={() => print()}>
            {say(TEXT.print)}
          </Button>
        </>
      }
    >
      <div className="two-columns">
        <div className="card large">
          <Conditions character={character} />
          <GmSheets character={character} />
        </div>
        <div className="stack">
          <section className="panel stack">
            <h2>{say(TEXT.steps)}</h2>
            <StepMenu character={character} />
          </section>
          {notes && (
            <section className="panel stack tight">
              <h2>{say(TEXT.notes)}</h2>
              <p className="notes">{notes}</p>
            </section>
          )}
        </div>
      </div>
      <section className="stack">
        <h2 className="ruled">{say(TEXT.lately)}</h2>
        <Entries entries={log.value ?? []} who={id} level={3} />
        <a href={linkTo('chronicle', { who: String(id) })}>{say(TEXT.wholeHistory)}</a>
      </section>
      <Handout title={name} who={id} />
    </Screen>
  );
}
