import type { ReactNode } from 'react';
import type { CharacterView, EntryView } from '../../../api/api.ts';
import { useActing } from '../../../web/acting/acting.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useTable } from '../../../web/client/table.ts';
import { useText } from '../../../web/client/text.ts';
import { StepOdds } from '../../../web/odds/index.tsx';
import type { RulebookViews } from '../../../web/rulebooks/views.ts';
import { SessionTask } from '../../../web/sessions/SessionTask.tsx';
import { Button } from '../../../web/ui/Button.tsx';
import { Notice } from '../../../web/ui/marks.tsx';
import { TEXT } from './messages.ts';
import { readingsOf } from './readings.ts';

type Readings = ReturnType<typeof readingsOf>;
type Reader = CharacterView & Readings;

function onStage(characters: readonly CharacterView[]): Reader[] {
  return characters.flatMap((character) => {
    const sheet = character.sheets.retirement;
    return sheet && !character.standing.shelved ? { ...character, ...readingsOf(sheet) } : [];
  });
}

const living = (characters: readonly CharacterView[], status: Readings['status']): Reader[] =>
  onStage(characters).filter((each) => each.status === status && !each.standing.dead);

const dueForCheck = (characters: readonly CharacterView[]): Reader[] =>
  onStage(characters).filter(({ offers }) => offers.includes('trauma-check'));

function Before(): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { table, take } = useTable();
  const doubting = dueForCheck(table.characters);
  const retiring = living(table.characters, 'retiring');
  const check = { do: 'trauma-check' };
  return (
    <>
      <SessionTask title={say(TEXT.check)} done={doubting.length === 0}>
        {doubting.length === 0 ? (
          <p className="aside">{say(TEXT.noChecks)}</p>
        ) : (
          <>
            <p>{doubting.map(({ name, trauma }) => say(TEXT.withTrauma, { name, trauma })).join(', ')}</p>
            <StepOdds steps={[check]} />
            <div>
              <Button look="primary" icon="die" onClick={() => take(check)}>
                {say(TEXT.rollCheck)}
              </Button>
            </div>
          </>
        )}
      </SessionTask>
      <SessionTask title={say(TEXT.record)} done={retiring.length + doubting.length === 0}>
        {retiring.length === 0 && <p className="aside">{say(TEXT.noRetiring)}</p>}
        {retiring.map(({ id, name }) => (
          <div key={id}>
            <Button look="primary" icon="quill" onClick={() => act({ step: 'retire', who: [id] })}>
              {say(TEXT.writeRecord, { name })}
            </Button>
          </div>
        ))}
      </SessionTask>
    </>
  );
}

function News({ closed }: { closed: EntryView | undefined }): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { step } = useDeclarations();
  const { characters } = useTable().table;
  const retired = living(characters, 'retired');
  // A death stays in the news until the players have been told of it.
  const died = onStage(characters).filter(
    ({ id, standing, offers }) =>
      standing.dead && standing.away && (closed?.who.includes(id) || offers.includes('reveal')),
  );
  const news = [
    ...died.map((each) => ({ each, tone: 'harm', icon: 'skull', text: TEXT.newsDied, answer: '' }) as const),
    ...retired
      .filter(({ desperate }) => desperate)
      .map(
        (each) =>
          ({
            each,
            tone: 'warning',
            icon: 'warning',
            text: each.trouble ? TEXT.newsTrouble : TEXT.newsDesperate,
            answer: 'rescue',
          }) as const,
      ),
    ...retired
      .filter(({ mayReturn }) => mayReturn)
      .map(
        (each) => ({ each, tone: 'good', icon: 'road', text: TEXT.newsReturn, answer: 'return' }) as const,
      ),
  ];

  return (
    <section className="panel stack" aria-label={say(TEXT.news)}>
      <h2>{say(TEXT.news)}</h2>
      {news.length === 0 && <p className="aside">{say(TEXT.noNews)}</p>}
      {news.map(({ each: { id, name, trouble, offers }, tone, icon, text, answer }) => (
        <Notice key={`${id} ${tone}`} tone={tone} icon={icon}>
          <div className="stack tight">
            <b>{say(text, { name, trouble: trouble ?? '' })}</b>
            <div className="row small">
              {[answer, 'reveal']
                .filter((each) => offers.includes(each))
                .map((each) => (
                  <Button key={each} onClick={() => act({ step: each, who: [id] })}>
                    {step(each)?.label}
                  </Button>
                ))}
            </div>
          </div>
        </Notice>
      ))}
    </section>
  );
}

export const sessions: RulebookViews['sessions'] = {
  Before,
  News,
  closing(characters, say) {
    if (living(characters, 'retiring').length > 0) return { text: say(TEXT.recordsFirst), ready: false };
    const names = living(characters, 'retired')
      .filter(({ settled }) => !settled)
      .map(({ name }) => name);
    const due = dueForCheck(characters).map(({ name }) => name);
    return {
      ...(due.length > 0 && { warning: say(TEXT.checkDue, { names: due.join(', ') }) }),
      text: say(names.length > 0 ? TEXT.rollsFor : TEXT.nobodyRetired, { names: names.join(', ') }),
      ready: true,
      rolls: names.length > 0,
    };
  },
};
