import './dcc.css';
import type { ReactNode } from 'react';
import { signed } from '../../../language/message.ts';
import { Meter } from '../../../web/cards/marks.tsx';
import { type SheetProps, sheetReader } from '../../../web/cards/sheet.ts';
import { useText } from '../../../web/client/text.ts';
import { Icon } from '../../../web/ui/Icon.tsx';
import type { details, status } from '../readings.ts';
import { TEXT } from './messages.ts';

const readingsOf = sheetReader<typeof status & typeof details>();

export function Sheet({ sheet, compact, npc, word }: SheetProps): ReactNode {
  const say = useText();
  const readings = readingsOf(sheet);
  const { hp, maximum, level, clock, initiative, lost, scars } = readings;
  const abilities = Object.keys(lost) as (keyof typeof lost)[];
  const scores: [keyof typeof lost | 'initiative', ReactNode][] = abilities
    .filter((ability) => readings[ability] !== null)
    .map((ability) => [ability, readings[ability]]);
  // A bonus of 0 on a sheet that lacks scores was probably never given.
  if (initiative !== 0 || scores.length === abilities.length) scores.push(['initiative', signed(initiative)]);
  const losses = abilities
    .filter((ability) => lost[ability] > 0)
    .map((ability) => `${say(TEXT[ability])} −${lost[ability]}`);
  const described = scars.filter(Boolean).map(word);
  const unnamed = scars.length - described.length;
  return (
    <>
      <p className="hit-points line">
        <span className="caps">{say(TEXT.hp)} </span>
        <b className="figure">{hp}</b>
        <span className="soft small"> {say(TEXT.outOf, { maximum })} </span>
        <Meter share={hp / maximum} />
        {(level > 0 || !npc) && (
          <span className="soft small">
            {say(TEXT.level)} {level}
          </span>
        )}
      </p>
      {clock !== null && (
        <p className="clock line" data-last={clock === 0 || undefined}>
          <Icon name={clock === 0 ? 'warning' : 'drop'} />
          <span className="grow">{say(TEXT.bleeding)} </span>
          <b>{say(TEXT.roundsLeft, { clock })}</b>
        </p>
      )}
      {scores.length > 0 && !(npc && compact) && (
        <dl className="ability-scores small">
          {scores.map(([name, score]) => (
            <div key={name}>
              <dt className="caps">
                <abbr title={say(TEXT[name])}>{say(TEXT.short, { name })}</abbr>{' '}
              </dt>
              <dd>{score}</dd>
            </div>
          ))}
        </dl>
      )}
      <Marks label={say(TEXT.lost)} items={losses} />
      {!compact && (
        <Marks
          label={say(TEXT.scars)}
          items={[...described, ...(unnamed > 0 ? [say(TEXT.unnamedScars, { count: unnamed })] : [])]}
        />
      )}
    </>
  );
}

function Marks({ label, items }: { label: string; items: readonly string[] }): ReactNode {
  return (
    items.length > 0 && (
      <p className="lasting-marks">
        <span className="caps">{label} </span>
        {items.join(' · ')}
      </p>
    )
  );
}
