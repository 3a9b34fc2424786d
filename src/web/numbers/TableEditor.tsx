import { type ReactNode, useMemo } from 'react';
import type { Data, Form } from '../../api/api.ts';
import { type Range, requireCovering, tableTotals, withRanges } from '../../dice/table.ts';
import { rowForm } from '../../engine/schema/table-form.ts';
import { orRefusal, Refusal } from '../../language/refusal.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useLanguage, useText } from '../client/text.ts';
import type { Editing } from '../forms/editing.ts';
import { FormField, Rows } from '../forms/FormField.tsx';
import { asData, asList, asNumber, without } from '../forms/values.ts';
import { Group, NumberField, TextField } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { ConfirmStandIn } from './ConfirmStandIn.tsx';
import { TEXT } from './messages.ts';

type Row = Data & Partial<Range>;

interface Props extends Editing<unknown> {
  readonly owner: string;
  readonly label: string;
  readonly form: Form;
}

/** A table to roll on. It says at once what the server would refuse, and a row that is reworded is no longer ours. */
export function TableEditor({ owner, label, form, value, onChange }: Props): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const declared = useDeclarations();
  const dice = String(asData(value).dice ?? '');
  const rows = asList<Row>(asData(value).rows);
  const review = useMemo(() => reviewed(dice, rows, form.table === 'modified'), [dice, rows, form]);
  const fault = review.fault?.say(language);
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 });
  const columns = without(rowForm(form).fields, 'from', 'to', 'weight', 'standIn');
  const next = Math.max(0, ...review.ranges.map(({ to }) => to)) + 1;

  return (
    <div className="roll-table stack tight">
      <div className="row">
        <TextField
          short
          size={12}
          autoCapitalize="off"
          label={say(TEXT.tableDice)}
          placeholder="d100"
          // This keeps the form from being sent, and the browser then shows why.
          ref={(input) => input?.setCustomValidity(fault ?? '')}
          value={dice}
          onChange={(typed) => onChange({ dice: typed, rows })}
        />
      </div>
      <Rows<Row>
        label={label}
        hideLabel
        items={rows}
        blank={{ from: next, to: next }}
        onChange={(edited) => onChange({ dice, rows: edited })}
      >
        {(row, name, set, index) => (
          <Group label={name} hideLabel className="setting-row row">
            <span className="soft small table-place" aria-hidden>
              {index + 1}.
            </span>
            {(['from', 'to'] as const).map((end) => (
              <NumberField
                key={end}
                label={say(TEXT[end])}
                placeholder={review.ranges[index]?.[end].toString()}
                aria-invalid={review.fault?.path[1] === index}
                value={asNumber(row[end])}
                onChange={(total) => set({ ...row, [end]: total })}
              />
            ))}
            <span className="soft small table-chance">
              <span className="spoken">{say(TEXT.chance)} </span>
              {review.chances[index] === undefined ? '' : percent.format(review.chances[index])}
            </span>
            {Object.entries(columns).map(([field, column]) => (
              <FormField
                key={field}
                owner={owner}
                label={declared.label(owner, field)}
                form={column}
                value={row[field]}
                onChange={(cell) => set({ ...without(row, 'standIn'), [field]: cell })}
              />
            ))}
            {row.standIn === true && (
              <ConfirmStandIn name={name} onConfirm={() => set(without(row, 'standIn'))} />
            )}
          </Group>
        )}
      </Rows>
      <div aria-live="polite">{fault && <Notice>{fault}</Notice>}</div>
    </div>
  );
}

/** Each row's range and chance, as far as they can be told, and the first thing that is wrong. */
function reviewed(
  typed: string,
  rows: readonly Row[],
  modified: boolean,
): { ranges: readonly Range[]; chances: readonly number[]; fault?: Refusal } {
  const review = { ranges: [] as readonly Range[], chances: [] as number[] };
  if (rows.length === 0) return { ...review, fault: new Refusal(TEXT.noRows) };
  const fault = orRefusal(() => {
    const table = withRanges({ dice: typed.trim() || undefined, rows });
    review.ranges = table.rows;
    const totals = [...tableTotals(table.dice)];
    review.chances = table.rows.map(({ from, to }) =>
      totals.reduce((sum, [total, chance]) => (total >= from && total <= to ? sum + chance : sum), 0),
    );
    requireCovering(table, modified);
  });
  return fault instanceof Refusal ? { ...review, fault } : review;
}
