import { lazy, type ReactNode, useState } from 'react';
import type { Cell, Figure, OddsReport } from '../../api/odds/api.ts';
import { cellText } from '../../lab/show/numbers.ts';
import { useText } from '../client/text.ts';
import { Guarded } from '../ui/Guarded.tsx';
import { TEXT } from './messages.ts';

const Chart = lazy(() => import('./Chart.tsx'));

/** A list in which a place is all the identity that an item has. */
function placed<T>(items: readonly T[]): [number, T][] {
  return [...items.entries()];
}

interface Props {
  readonly report: OddsReport;
  readonly tabled: boolean;
  /** Shown between the lead and the first figure. */
  readonly children?: ReactNode;
}

export function ReportView({ report, tabled, children }: Props): ReactNode {
  const { lead, figures, notes } = report;
  return (
    <>
      {placed(lead).map(([place, line]) => (
        <p key={place} className={place === 0 ? 'lead' : 'soft small'}>
          {line}
        </p>
      ))}
      {children}
      {placed(figures).map(([place, figure]) => (
        <FigureView key={place} figure={figure} tabled={tabled} />
      ))}
      {notes.length > 0 && (
        <ul className="lab-notes stack tight soft small">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}

/** `tabled` shows the table from the start. Otherwise its rows, which may be a thousand, wait until it is opened. */
function FigureView({ figure, tabled }: { figure: Figure; tabled: boolean }): ReactNode {
  const say = useText();
  const [open, setOpen] = useState(tabled);
  const { title, facts = [], chart, told } = figure;
  return (
    <section className="lab-figure stack tight">
      <h3 className="ruled">{title}</h3>
      {facts.length > 0 && (
        <dl className="lab-facts row">
          {facts.map(({ label, cell }) => (
            <div key={label}>
              <dt className="caps">{label}</dt>
              <dd className="figure">
                <CellText cell={cell} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {chart && (
        <Guarded>
          <Chart figure={figure} chart={chart} />
        </Guarded>
      )}
      {!told && (
        <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary className="soft small">{say(TEXT.figures)}</summary>
          {open && <Table figure={figure} />}
        </details>
      )}
    </section>
  );
}

function CellText({ cell: { text, margin, picked } }: { cell: Cell }): ReactNode {
  return (
    <>
      {picked ? <strong>{text}</strong> : text}
      {margin && <span className="lab-margin soft"> ({margin.text})</span>}
    </>
  );
}

function Table({ figure: { title, columns, rows, chart, quoted } }: { figure: Figure }): ReactNode {
  const look = (column: number): string | undefined => (quoted?.includes(column) ? 'quoted' : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="lab-table small" aria-label={title} tabIndex={0}>
      <table>
        {chart?.across && <caption className="soft">{chart.across}</caption>}
        <thead>
          <tr>
            {placed(columns).map(([place, column]) => (
              <th key={place} scope="col" className={look(place)}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {placed(rows).map(([row, [name, ...cells]]) => (
            <tr key={row}>
              <th scope="row">{name && cellText(name)}</th>
              {placed(cells).map(([place, cell]) => (
                <td key={place} className={look(place + 1)}>
                  <CellText cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
