import './dcc.css';
import type { ReactNode } from 'react';
import { Meter } from '../../../web/cards/GenericSheet.tsx';
import { type SheetProps, sheetReader } from '../../../web/cards/sheet.ts';
import { useText } from '../../../web/client/text.ts';
import { Icon } from '../../../web/ui/Icon.tsx';
import type { details, status } from '../readings.ts';
import { TEXT } from './messages.ts';

const readingsOf = sheetReader<typeof status & typeof details>();

export function Sheet({ sheet, compact, word }: SheetProps): ReactNode {
  const say = useText();
  const readings = readingsOf(sheet);
  const { hp, maximum, level, clock, lost, scars } = readings;
  const losses = (Object.keys(lost) as (keyof typeof lost)[])
    .filter((ability) => lost[ability] > 0)
    .map((ability) => {
      const score = readings[ability];
      return `${say(TEXT[ability])} −${lost[ability]}${score === null ? '' : ` (${say(TEXT.now, { score })})`}`;
    });
  const described = scars.filter(Boolean).map(word);
  const unnamed = scars.length - described.length;
  return (
    <>
      <p className="hit-points line">
        <span className="caps">{say(TEXT.hp)} </span>
        <b className="figure">{hp}</b>
        <span className="soft small"> {say(TEXT.outOf, { maximum })} </span>
        <Meter share={hp / maximum} />
        {level > 0 && (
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
