import './trauma.css';
import type { ReactNode } from 'react';
import { signed } from '../../../language/message.ts';
import type { SheetProps } from '../../../web/cards/sheet.ts';
import { useText } from '../../../web/client/text.ts';
import { Icon } from '../../../web/ui/Icon.tsx';
import { TEXT } from './messages.ts';
import { readingsOf, type TraumaReadings } from './readings.ts';

const DEGREES = [1, 2, 3, 4, 5, 6];
const POOLS = ['points', 'lasting', 'terror'] as const;
type Pool = (typeof POOLS)[number];

/** A pool's track has a cell for each factor's worth, and a cell that is full is a degree. */
const fullCells = (readings: TraumaReadings, pool: Pool): number =>
  DEGREES.filter((cell) => cell * readings.factor <= readings[pool]).length;

export function Sheet({ sheet, compact }: SheetProps): ReactNode {
  const say = useText();
  const readings = readingsOf(sheet);
  const { degree, totalDegree, factor, will, held, modifiers, terrorModifier } = readings;
  const sources = POOLS.flatMap((pool) => Array<Pool>(fullCells(readings, pool)).fill(pool));
  return (
    <>
      <div className="degree line spread">
        <p>
          <span className="caps">{say(compact ? TEXT.degreeBrief : TEXT.degree)} </span>
          <b className="figure">{degree}</b>
          {totalDegree !== degree && (
            <span className="waiting">
              <Icon name="hourglass" />
              <span className="spoken">{say(TEXT.waiting)}</span>
              {totalDegree}
            </span>
          )}
        </p>
        <span className="pips" aria-hidden="true">
          {DEGREES.map((pip) => (
            <i
              key={pip}
              className={sources[pip - 1]}
              data-waiting={pip <= degree !== pip <= totalDegree || undefined}
            />
          ))}
        </span>
      </div>
      {!compact && (
        <>
          <dl className="pools">
            {POOLS.filter((pool) => pool !== 'terror' || readings.terror > 0).map((pool) => (
              <Track key={pool} readings={readings} pool={pool} held={pool === 'points' ? held : 0} />
            ))}
          </dl>
          <p className="small-print">
            {[
              say(TEXT.factor, { factor, will }),
              ...(terrorModifier ? [say(TEXT.terrorModifier, { amount: signed(terrorModifier) })] : []),
              ...modifiers.map(({ name, amount, days }) =>
                say(TEXT.modifier, { name, amount: signed(amount), days: days ?? 0 }),
              ),
            ].join(' · ')}
          </p>
        </>
      )}
    </>
  );
}

function Track({ readings, pool, held }: { readings: TraumaReadings; pool: Pool; held: number }): ReactNode {
  const say = useText();
  const { factor, [pool]: points } = readings;
  const share = (total: number, cell: number): string =>
    `${Math.max(0, Math.min(1, total / factor - cell + 1)) * 100}%`;
  const degrees = fullCells(readings, pool);
  return (
    <div>
      <dt className="soft">{say(TEXT[pool])}</dt>
      <dd className="track" aria-hidden="true">
        {DEGREES.map((cell) => (
          <span key={cell} data-full={cell <= degrees || undefined}>
            {held > 0 && <i className="held" style={{ width: share(points + held, cell) }} />}
            <i className={pool} style={{ width: share(points, cell) }} />
          </span>
        ))}
      </dd>
      <dd className="pool-sum">
        <b>{points}</b>
        {held > 0 && <span className="soft"> {say(TEXT.held, { held })}</span>}
        <span className="spoken">{say(TEXT.makes, { degrees })}</span>
      </dd>
    </div>
  );
}
