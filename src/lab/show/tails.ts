import type { Cell, Figure } from '../../engine/rulebook/parts/report.ts';

/** A tail is this many values or more, which together have under this chance. Exploding dice leave a hundred. */
const [SHORTEST, FAINT] = [10, 1e-4];

type Row = Figure['rows'][number];

/** A number's distribution with each long, faint tail as one row. The files keep every value. */
export function withShortTails(figure: Figure): Figure {
  const { rows, chart, columns } = figure;
  if (chart?.kind !== 'columns' || chart.unit !== 'chance' || columns.length !== 2) return figure;
  return { ...figure, rows: folded(folded(rows, '≤').toReversed(), '≥').toReversed() };
}

function folded(rows: readonly Row[], sign: string): readonly Row[] {
  let [length, sum] = [0, 0];
  for (const [, chance] of rows) {
    if (sum + Number(chance?.value) >= FAINT) break;
    sum += Number(chance?.value);
    length++;
  }
  if (length < SHORTEST) return rows;
  // The whole tail is too faint to print, as its last row was.
  const [value, chance] = rows[length - 1] as [Cell, Cell];
  return [
    [
      { ...value, text: sign + value.text },
      { text: chance.text, value: sum },
    ],
    ...rows.slice(length),
  ];
}
