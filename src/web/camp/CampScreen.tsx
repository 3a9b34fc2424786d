import './camp.css';
import { type ReactNode, useState } from 'react';
import type { CharacterView } from '../../api/api.ts';
import { useActing } from '../acting/acting.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { StepButton } from '../acting/StepButton.tsx';
import { useUnresolved } from '../acting/Unresolved.tsx';
import { linkTo } from '../client/address.ts';
import { useForm } from '../client/form.ts';
import { useRulebooksInUse, useTable } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { useForecast } from '../odds/forecast.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog, DialogFoot } from '../ui/Dialog.tsx';
import { NumberField, Submittable } from '../ui/fields.tsx';
import { Empty, Notice, Refused } from '../ui/marks.tsx';
import { Screen } from '../ui/Screen.tsx';
import { DayFields } from './DayFields.tsx';
import { AskFirst, CharacterForecast, needsAsking } from './forecasts.tsx';
import { TEXT } from './messages.ts';
import { type Day, nextPlan, ONE_DAY, planFor, scheduleOf, stepsOf, withParty } from './plan.ts';

export function CampScreen(): ReactNode {
  const say = useText();
  const { day, hour, countsHours, encounter } = useTable().table;
  return (
    <Screen
      title={say(TEXT.title)}
      lead={say(TEXT.lead, { day, hour })}
      actions={countsHours && !encounter && <StepButton step="core.pass-hours" />}
    >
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
  const { table } = useTable();
  const forms = { books: useRulebooksInUse(), settings: table.settings };
  const form = useForm('camp', ONE_DAY, { live: true });
  const plan = planFor(table, form.value);
  const [excepting, setExcepting] = useState<CharacterView>();
  const [asking, setAsking] = useState(false);
  const questions = useUnresolved();
  const [answering] = useActing();

  const present = table.characters.filter(({ standing }) => !standing.dead && !standing.shelved);
  const steps = stepsOf(plan, present, forms);
  const { value: forecast, problem, fresh } = useForecast('camp', { steps }, table.seq);
  const known = fresh ? forecast : undefined;
  const typed = plan.days ?? 1;
  const countable = Number.isSafeInteger(typed) && typed > 0;
  const days = countable ? typed : 1;
  const daily = forms.books.filter(({ moments }) => moments.dayEnd);
  const alike =
    table.dayKinds.length === 0 &&
    daily.every(({ moments }) => Object.keys(moments.dayEnd ?? {}).length === 0);
  const changing = new Set(forecast?.characters.flatMap(({ id, main }) => (main.length > 0 ? id : [])));
  // Someone who is away, or with no sheet that counts the days, is listed only if the days have a say about them.
  const listed = present.filter(
    ({ id, standing, stored }) =>
      (!standing.away && daily.some(({ name }) => name in stored)) || changing.has(id) || plan.exceptions[id],
  );

  const end = (): void => {
    setAsking(false);
    form.confirm(steps, nextPlan(plan, table.day, forms));
  };
  const except = ({ id }: CharacterView, day: Day | undefined): void =>
    form.set({ ...plan, exceptions: { ...plan.exceptions, [id]: day } });

  return (
    <>
      <Submittable
        className="two-columns"
        onSubmit={() => (questions.length > 0 || needsAsking(known) ? setAsking(true) : end())}
      >
        <section className="panel stack">
          <h2>{say(TEXT.theDay)}</h2>
          <DayFields days={days} value={plan.party} onChange={(party) => form.set(withParty(plan, party))}>
            <NumberField
              required
              min={1}
              label={say(TEXT.days)}
              value={plan.days}
              onChange={(count) => form.set({ ...plan, days: count })}
            />
          </DayFields>
        </section>
        <section className="panel stack">
          <div className="row spread">
            <h2>{say(TEXT.ahead, { days })}</h2>
            {/* Nothing is confirmed before its forecast has been shown. */}
            <Button type="submit" look="primary" icon="moon" disabled={!fresh || !countable}>
              {say(TEXT.end, { days })}
            </Button>
          </div>
          <FormNotice form={form} />
          {!form.problem && <Refused problem={problem} />}
          {forecast?.missed.map((text) => (
            <Notice key={text}>{text}</Notice>
          ))}
          {listed.length === 0 && !forecast?.missed.length && <p className="aside">{say(TEXT.nobody)}</p>}
          <ul className="divided" aria-busy={!fresh}>
            {listed.map((character) => (
              <CharacterForecast
                key={character.id}
                character={character}
                forecast={forecast}
                schedule={scheduleOf(plan.exceptions[character.id] ?? plan.party, days, forms)}
                apart={plan.exceptions[character.id] !== undefined}
                onException={alike ? undefined : () => setExcepting(character)}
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
            days={days}
            value={plan.exceptions[excepting.id] ?? plan.party}
            onChange={(day) => except(excepting, { ...day, carried: undefined })}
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
      {asking && !answering && (
        <AskFirst
          forecast={forecast}
          questions={questions}
          days={days}
          onClose={() => setAsking(false)}
          onConfirm={fresh ? end : undefined}
        />
      )}
    </>
  );
}
