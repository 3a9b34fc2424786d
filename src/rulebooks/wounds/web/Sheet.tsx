import './wounds.css';
import type { ReactNode } from 'react';
import { signed } from '../../../language/message.ts';
import { Meter } from '../../../web/cards/marks.tsx';
import type { SheetProps } from '../../../web/cards/sheet.ts';
import { useText } from '../../../web/client/text.ts';
import { Icon } from '../../../web/ui/Icon.tsx';
import { StandIn } from '../../../web/ui/marks.tsx';
import { Grid, tallestOf, widthOf } from './Grid.tsx';
import { TEXT } from './messages.ts';
import { AXES, boxesIn, TRAITS, type TraitReadings, traitOf } from './readings.ts';

/** In the units of a grid. Four traits that are wider would be too small to read, so each axis gets a row. */
const WIDEST_ROW = 324;
const STACKED_SCALE = 1.3;

const widthOfAll = (traits: readonly TraitReadings[]): number =>
  traits.reduce((sum, { sheet }, place) => sum + widthOf(sheet, place % 2 === 0), 0);

export function Sheet({ sheet, compact, word }: SheetProps): ReactNode {
  const traits = TRAITS.map((name) => traitOf(sheet, name));
  if (compact) {
    return (
      <div className="wounds-brief small">
        {traits.map((trait) => (
          <BriefTrait key={trait.name} {...trait} />
        ))}
      </div>
    );
  }
  const columnNames = (trait: TraitReadings): string =>
    trait.sheet.columns.map(({ name }) => word(name)).join(' › ');
  const stacked = widthOfAll(traits) > WIDEST_ROW;
  return (
    <>
      <div className="wounds">
        {AXES.map((axis) => {
          const pair = axis.map((name) => traitOf(sheet, name));
          const width = widthOfAll(pair);
          const rows = Math.max(...(stacked ? pair : traits).map((trait) => tallestOf(trait.sheet)));
          const style = stacked ? { width: `${width * STACKED_SCALE}px` } : { flex: width };
          return (
            <div key={axis[0]} className="axis" style={style}>
              {pair.map((trait, place) => (
                <DrawnTrait key={trait.name} trait={trait} rows={rows} keyed={place === 0} word={word} />
              ))}
            </div>
          );
        })}
      </div>
      {[...new Set(traits.map(columnNames))].map((names) => (
        <p key={names} className="column-names">
          <b>{traits.flatMap((trait) => (columnNames(trait) === names ? trait.name : [])).join(', ')}:</b>{' '}
          {names}
        </p>
      ))}
      <Legend />
    </>
  );
}

export function Legend(): ReactNode {
  const say = useText();
  return (
    <p className="wounds-legend row small-print" aria-hidden="true">
      <span>
        <Icon name="bolt" /> Shock
      </span>
      <span>
        <Icon name="skull" /> {say(TEXT.survival)}
      </span>
      <span>
        <Icon name="grave" /> {say(TEXT.deathSequence)}
      </span>
    </p>
  );
}

type TraitProps = { trait: TraitReadings; rows: number; keyed: boolean } & Pick<SheetProps, 'word'>;

function DrawnTrait({ trait, rows, keyed, word }: TraitProps): ReactNode {
  const say = useText();
  const { name, sheet, marked, death, modifier, defence, fullDefence, multiplier, treated } = trait;
  const column = sheet.columns[trait.column - 1];
  const { shock = 0, survival = 0 } = column ?? {};
  const sizes = { boxes: boxesIn(sheet.columns), deathBoxes: sheet.deathBoxes };
  const label = say(TEXT.grid, { name, marked, death, shock, survival, ...sizes });
  const layout = { ...sheet, columns: sheet.columns.map((each) => ({ ...each, name: word(each.name) })) };
  return (
    <div className="trait" style={{ flex: widthOf(sheet, keyed) }}>
      <p className="trait-name">
        <b>{name}</b>
        {trait.standIn && <StandIn />}
        {modifier < 0 && <b className="trait-modifier accent">{signed(modifier)}</b>}
      </p>
      <Grid layout={layout} marked={marked} death={death} rows={rows} keyed={keyed} label={label} />
      <p className="trait-state">
        {column && <b>{word(column.name)}</b>}
        {treated && (
          <span className="treated">
            <Icon name="cross" /> {say(TEXT.treated)}
          </span>
        )}
        {(fullDefence > 0 || defence > 0) && <span>{say(TEXT.defence, { defence, fullDefence })}</span>}
        {multiplier !== 1 && <span>{say(TEXT.multiplier, { multiplier })}</span>}
      </p>
    </div>
  );
}

function BriefTrait({ name, sheet, marked, death, treated, standIn }: TraitReadings): ReactNode {
  const say = useText();
  const boxes = boxesIn(sheet.columns);
  return (
    <p>
      <span>
        <span className="caps">{name}</span>
        {standIn && <StandIn />}
      </span>
      <span>
        <b>
          {marked}
          {death > 0 && `+${death}`}
        </b>
        <span className="spoken">/{boxes}</span>
      </span>
      <span className="brief-meter line">
        <Meter share={marked / boxes} />
        {treated && (
          <span className="treated" role="img" aria-label={say(TEXT.treated)} title={say(TEXT.treated)}>
            <Icon name="cross" />
          </span>
        )}
      </span>
    </p>
  );
}
