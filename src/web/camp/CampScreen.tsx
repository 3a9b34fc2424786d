import './camp.css';
import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../server/api.ts';
import type { Preview } from '../../server/odds/api.ts';
import { linkTo } from '../client/address.ts';
import { useAttempt } from '../client/attempt.ts';
import { useAnswer } from '../client/http.ts';
import { useDraft, useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm, Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { Explanation } from '../ui/Explanation.tsx';
import { NumberField, Submittable } from '../ui/fields.tsx';
import { Empty, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DayFields } from './DayFields.tsx';
import { TEXT } from './messages.ts';
import { Prospect } from './Prospect.tsx';
import { type Day, fieldsOf, ONE_DAY, stepOf } from './plan.ts';

export function CampScreen(): ReactNode {
  const say = useText();
  const { day, encounter } = useTable().table;
  return (
    <Screen title={say(TEXT.title)} lead={say(TEXT.lead, { day })}>
      {encounter ? (
        <Empty icon="swords">
          <p className="aside">{say(TEXT.busy)}</p>
          <a href={linkTo('encounter')}>{say(TEXT.toEncounter)}</a>
        </Empty>
      ) : (
        <Camp />
      )}
    </Screen>
  );
}

function Camp(): ReactNode {
  const say = useText();
  const { path, table, submit } = useTable();
  const books = useRulebooksInUse();
  const attempt = useAttempt();
  const [plan, setPlan] = useDraft('camp', ONE_DAY);
  const [excepting, setExcepting] = useState<CharacterView>();
  const [asking, setAsking] = useState(false);

  const present = table.characters.filter(({ standing }) => !standing.dead && !standing.shelved);
  const step = stepOf(plan, present, books);
  const {
    value: preview,
    problem,
    fresh,
  } = useAnswer<Preview>(`${path}/preview`, { steps: [step] }, table.seq);
  const deaths = preview?.perils.filter(({ dead }) => dead) ?? [];
  const days = plan.days ?? 1;
  const daily = books.filter(({ moments }) => moments.dayEnd);
  // Someone at home, or with no sheet that counts the days, is listed only if the days would change them.
  const listed = present.filter(
    ({ id, standing, stored }) =>
      (!standing.away && daily.some(({ name }) => name in stored)) ||
      (preview &&
        JSON.stringify(preview.characters.find((each) => each.id === id)?.stored) !== JSON.stringify(stored)),
  );

  const end = (): void => {
    setAsking(false);
    attempt.run(async () => {
      await submit([step]);
      // A journey goes on as it was, but what was special about these days does not carry over.
      setPlan({ ...ONE_DAY, party: { kind: plan.party.kind, values: {} } });
    });
  };
  const except = ({ id }: CharacterView, day: Day | undefined): void =>
    setPlan({ ...plan, exceptions: { ...plan.exceptions, [id]: day } });

  return (
    <>
      <Submittable className="two-pages" onSubmit={() => (deaths.length > 0 ? setAsking(true) : end())}>
        <section className="panel stack">
          <h2>{say(TEXT.theDay)}</h2>
          <DayFields value={plan.party} onChange={(party) => setPlan({ ...plan, party })}>
            <NumberField
              required
              min={1}
              label={say(TEXT.days)}
              value={plan.days}
              onChange={(count) => setPlan({ ...plan, days: count })}
            />
          </DayFields>
        </section>
        <section className="panel stack">
          <div className="row spread">
            <h2>{say(TEXT.ahead, { days })}</h2>
            {/* Nothing is confirmed before its forecast has been shown. */}
            <Button type="submit" look="primary" icon="moon" disabled={!fresh || !preview}>
              {say(TEXT.end, { days })}
            </Button>
          </div>
          <Refused problem={attempt.problem ?? problem} />
          {listed.length === 0 && <p className="aside">{say(TEXT.nobody)}</p>}
          <ul className="prospects" aria-busy={!fresh}>
            {listed.map((character) => (
              <Prospect
                key={character.id}
                character={character}
                preview={preview}
                day={fieldsOf(plan.exceptions[character.id] ?? plan.party, books)}
                exception={plan.exceptions[character.id] !== undefined}
                onException={() => setExcepting(character)}
              />
            ))}
          </ul>
        </section>
      </Submittable>
      {excepting && (
        <Dialog
          title={say(TEXT.exceptionFor, { name: excepting.name })}
          onClose={() => setExcepting(undefined)}
        >
          <DayFields
            value={plan.exceptions[excepting.id] ?? plan.party}
            onChange={(day) => except(excepting, day)}
          />
          <DialogFoot>
            <div className="row spread">
              <Button disabled={!plan.exceptions[excepting.id]} onClick={() => except(excepting, undefined)}>
                {say(TEXT.sameAsParty)}
              </Button>
              <Button look="primary" data-autofocus onClick={() => setExcepting(undefined)}>
                {say(TEXT.done)}
              </Button>
            </div>
          </DialogFoot>
        </Dialog>
      )}
      {asking && (
        <Confirm
          title={say(TEXT.deadly, { names: deaths.map(({ name }) => name).join(', ') })}
          yes={say(TEXT.anyway)}
          onClose={() => setAsking(false)}
          onConfirm={end}
        >
          <Explanation
            sentences={deaths.flatMap(({ day, sentences }) => sentences.map((each) => ({ ...each, day })))}
          />
        </Confirm>
      )}
    </>
  );
}
