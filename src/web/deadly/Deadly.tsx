import './deadly.css';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Encounter } from '../../api/api.ts';
import type { Deadliness, OddsFault } from '../../api/odds/api.ts';
import { useForm } from '../client/form.ts';
import { useTable } from '../client/table.ts';
import { useLanguage, useText } from '../client/text.ts';
import { labEvents } from '../odds/events.ts';
import { useLatest } from '../odds/latest.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, StandIn } from '../ui/marks.tsx';
import { AttacksDialog, type AttacksDraft } from './AttacksDialog.tsx';
import { attackersIn } from './attacks.ts';
import { InLab } from './InLab.tsx';
import { TEXT } from './messages.ts';

/** Lets a step's own forecasts go first, and skips the states between quick steps. */
const SETTLE_MS = 300;
const FATES = ['dead', 'dying', 'down'] as const;

interface Props {
  readonly encounter: Encounter;
  /** It was opened just now, and not by a reload or a return to the screen. */
  readonly asked: boolean;
  onClose(): void;
}

/** The odds of the battle as it stands, asked again after every step. */
export default function Deadly({ encounter, asked, onClose }: Props): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const { path, table, connected } = useTable();
  const form = useForm<AttacksDraft>('attacks', {});
  const attackers = attackersIn(table.characters, encounter.sides);
  const askForMissing = useEffectEvent(() => {
    if (asked && attackers.some(({ attack, enemies }) => !attack && enemies.length > 0)) form.open({});
  });
  useEffect(() => askForMissing(), []);
  // It opens under all else, which may be out of sight. Its first answer gives it its height.
  const panel = useRef<HTMLElement>(null);

  const [tries, setTries] = useState(0);
  const { shown = {}, fresh } = useLatest<{ answer?: Deadliness; fault?: OddsFault; done?: boolean }>(
    [path, table.seq, language, connected, tries],
    SETTLE_MS,
    async (signal, show) => {
      for await (const event of labEvents<Deadliness>(`${path}/deadly`, {}, language, signal)) {
        if ('estimate' in event) show({ answer: event.estimate });
        else if (!('progress' in event))
          show({ done: true, ...('found' in event ? { answer: event.found } : event) });
      }
    },
  );
  const { answer, fault, done } = shown;
  const reveal = asked && answer?.odds !== undefined;
  useEffect(() => {
    if (reveal) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [reveal]);

  return (
    <section
      ref={panel}
      className="deadly panel stack tight"
      aria-label={say(TEXT.title)}
      aria-busy={!(fresh && done)}
      data-stale={!fresh}
    >
      <div className="line">
        <h2 className="grow">{say(TEXT.title)}</h2>
        <Button look="quiet" icon="close" label={say(TEXT.close)} onClick={onClose} />
      </div>
      {answer && <Answer answer={answer} />}
      {fault && <Notice tone="harm">{fault.message}</Notice>}
      {!answer && !fault && <p className="soft">{say(TEXT.working)}</p>}
      <div className="chips">
        {fault && <Button onClick={() => setTries(tries + 1)}>{say(TEXT.again)}</Button>}
        {attackers.length > 0 && (
          <Button icon="sword" onClick={() => form.open({})}>
            {say(TEXT.attacks)}
          </Button>
        )}
        {answer?.question && <InLab question={answer.question} />}
      </div>
      {form.isOpen && <AttacksDialog form={form} attackers={attackers} />}
    </section>
  );
}

function Answer({ answer: { verdict, odds, caveats } }: { answer: Deadliness }): ReactNode {
  const say = useText();
  const [worst] = odds?.risks ?? [];
  return (
    <div className="deadly-answer stack tight">
      <p className="deadly-verdict">
        {verdict} {odds?.standIn && <StandIn />}
      </p>
      {odds && (
        <>
          <p>
            {odds.length} {odds.among}
          </p>
          <dl className="deadly-fates">
            {(['dead', 'dying'] as const).map((fate) => (
              <div key={fate} className={fate}>
                <dt>{say(TEXT[fate])}</dt>
                <dd className="figure" title={odds[fate].margin?.text}>
                  {odds[fate].text}
                </dd>
              </div>
            ))}
          </dl>
          <details>
            <summary>
              {worst && FATES.some((fate) => worst[fate].value)
                ? say(TEXT.atRisk, { name: worst.name })
                : say(TEXT.noRisk)}
            </summary>
            <table>
              <thead>
                <tr>
                  <th scope="col">{say(TEXT.who)}</th>
                  {FATES.map((fate) => (
                    <th key={fate} scope="col">
                      {say(TEXT.columns[fate])}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {odds.risks.map((risk) => (
                  <tr key={risk.name}>
                    <th scope="row">{risk.name}</th>
                    {FATES.map((fate) => (
                      <td key={fate}>{risk[fate].text}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </>
      )}
      <ul className="deadly-notes soft">
        {[...caveats, ...(odds?.dying.value ? [say(TEXT.unsaved)] : []), ...(odds ? [odds.method] : [])].map(
          (note) => (
            <li key={note}>{note}</li>
          ),
        )}
      </ul>
    </div>
  );
}
