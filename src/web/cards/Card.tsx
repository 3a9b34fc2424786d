import './cards.css';
import { type ComponentType, type ReactNode, useId } from 'react';
import type { SheetView, Standing } from '../../api/api.ts';
import { RetirementSheet } from '../../rulebooks/retirement/web/Sheet.tsx';
import { TraumaSheet } from '../../rulebooks/trauma/web/Sheet.tsx';
import { WoundsSheet } from '../../rulebooks/wounds/web/Sheet.tsx';
import { capitalized, useText } from '../client/text.ts';
import { Badge, StandIn } from '../ui/marks.tsx';
import { GenericSheet } from './GenericSheet.tsx';
import { TEXT } from './messages.ts';
import type { SheetProps } from './sheet.ts';

const DRAWINGS = new Map<string, ComponentType<SheetProps>>([
  ['wounds', WoundsSheet],
  ['trauma', TraumaSheet],
  ['retirement', RetirementSheet],
]);

/** Where a rulebook's part of a card comes: the body first, then the mind, then the career, then any other. */
export function sheetOrder(rulebook: string): number {
  return [...DRAWINGS.keys(), rulebook].indexOf(rulebook);
}

interface SheetsProps extends Omit<SheetProps, 'sheet'> {
  /** By rulebook name. */
  readonly sheets: Readonly<Record<string, SheetView>>;
  /** Those listed under the drawings: by default, all. */
  readonly effects?: SheetView['effects'];
  /** A rulebook's title, which heads a sheet that has no drawing of its own. */
  titleOf?(rulebook: string): string | undefined;
}

const inOrder = (sheets: SheetsProps['sheets']): [string, SheetView][] =>
  Object.entries(sheets).sort(([a], [b]) => sheetOrder(a) - sheetOrder(b));

export function effectsOf(sheets: SheetsProps['sheets']): SheetView['effects'] {
  return inOrder(sheets).flatMap(([, { effects }]) => effects);
}

/** A character's sheets, then what they mean in plain words. It needs nothing but its props. */
export function Sheets({ sheets, titleOf, effects = effectsOf(sheets), ...drawn }: SheetsProps): ReactNode {
  return (
    <>
      {inOrder(sheets).map(([name, sheet]) => {
        const Drawing = DRAWINGS.get(name) ?? GenericSheet;
        const title = Drawing === GenericSheet && titleOf?.(name);
        return (
          <div key={name} className="sheet">
            {title && <p className="sheet-title">{title}</p>}
            <Drawing sheet={sheet} {...drawn} />
          </div>
        );
      })}
      {effects.length > 0 && (
        <div className="effects">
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
          {capitalized(text)}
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
      <div className="card-head">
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
