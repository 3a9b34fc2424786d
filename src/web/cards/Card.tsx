import './cards.css';
import { type ComponentType, type ReactNode, useId } from 'react';
import type { SheetView, Standing } from '../../api/api.ts';
import { capitalised, useText } from '../client/text.ts';
import { byFolder } from '../rulebooks/by-folder.ts';
import { Badge, StandIn } from '../ui/marks.tsx';
import { GenericSheet } from './GenericSheet.tsx';
import { TEXT } from './messages.ts';
import type { SheetProps } from './sheet.ts';

/** Apart from the rulebooks' other views, so that the players' page loads none of the GM's forms. */
const drawingOf = byFolder(
  import.meta.glob<ComponentType<SheetProps>>('../../rulebooks/*/web/Sheet.tsx', {
    eager: true,
    import: 'Sheet',
  }),
);

interface SheetsProps extends Omit<SheetProps, 'sheet'> {
  /** By rulebook name. */
  readonly sheets: Readonly<Record<string, SheetView>>;
  /** Those listed under the drawings: by default, all. */
  readonly effects?: SheetView['effects'];
}

export function effectsOf(sheets: SheetsProps['sheets']): SheetView['effects'] {
  return Object.values(sheets).flatMap(({ effects }) => effects);
}

/** A character's sheets, then what they mean in plain words. It needs nothing but its props. */
export function Sheets({ sheets, effects = effectsOf(sheets), ...drawn }: SheetsProps): ReactNode {
  return (
    <>
      {Object.entries(sheets).map(([name, sheet]) => {
        const Drawing = drawingOf({ name, added: sheet.added }) ?? GenericSheet;
        return (
          <div key={name} className="sheet stack">
            <Drawing sheet={sheet} {...drawn} />
          </div>
        );
      })}
      {effects.length > 0 && (
        <div className="effects small">
          <Effects effects={effects} />
        </div>
      )}
    </>
  );
}

export function Effects({ effects }: Pick<SheetView, 'effects'>): ReactNode {
  return (
    <ul>
      {effects.map(({ text, standIn }) => (
        <li key={text}>
          {capitalised(text)}
          {standIn && <StandIn />}
        </li>
      ))}
    </ul>
  );
}

export function StandingBadges({ standing }: { standing: Partial<Standing> }): ReactNode {
  const say = useText();
  const worst = (['lost', 'dead', 'unconscious', 'unable'] as const).find((word) => standing[word]);
  return (
    <>
      {worst && (
        <Badge tone="harm" icon={standing.dead ? 'skull' : 'bolt'}>
          {say(TEXT[worst])}
        </Badge>
      )}
      {standing.away && !standing.dead && <Badge icon="house">{say(TEXT.away)}</Badge>}
      {standing.shelved && <Badge>{say(TEXT.shelved)}</Badge>}
    </>
  );
}

interface CardProps {
  /** The name, or a link that holds it. */
  readonly name: ReactNode;
  readonly standing: Partial<Standing>;
  readonly level?: 2 | 3;
  /** It is their turn. */
  readonly current?: boolean;
  readonly badges?: ReactNode;
  readonly children?: ReactNode;
}

/** The paper that a character's sheets are drawn on. Lay several out in an element of class `cards`. */
export function Card({ name, standing, level = 3, current, badges, children }: CardProps): ReactNode {
  const heading = useId();
  const Heading = `h${level}` as const;
  return (
    <article
      className="card"
      aria-labelledby={heading}
      aria-current={current || undefined}
      data-dead={standing.dead || undefined}
    >
      <div className="card-head row">
        <Heading id={heading} className="two-lines">
          {name}
        </Heading>
        <StandingBadges standing={standing} />
        {badges}
      </div>
      {children}
    </article>
  );
}
