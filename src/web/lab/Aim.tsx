import type { ReactNode } from 'react';
import type { LabField } from '../../api/odds/api.ts';
import { useText } from '../client/text.ts';
import { Checkbox, SelectField } from '../ui/fields.tsx';
import type { WrittenAim, WrittenCondition } from './draft.ts';
import { useEditor } from './editor.ts';
import { Fault } from './Fault.tsx';
import { FORM, PARTS } from './messages.ts';
import { outcomeOf, testOf, usualTest, writtenTest } from './phrase.ts';
import { useReadings } from './readings.ts';
import { PercentField } from './StepDialog.tsx';
import { useSummary } from './summary.ts';
import { TestFields } from './TestFields.tsx';

const USUAL_CHANCE = 0.2;

type Outcome = Pick<LabField, 'path' | 'holds' | 'values'>;

/** What the answer to an ask can be. A whole list is compared as one text. */
export function useOutcome(): (ask: WrittenCondition | undefined) => Outcome {
  const summary = useSummary();
  const readings = useReadings();
  return (ask = {}) => {
    const phrase = summary.phrase(ask, true);
    const holds = outcomeOf(phrase);
    const reading = readings.find(({ path }) => path === phrase.field);
    if (holds !== 'field') return { path: '', holds };
    return reading && reading.holds !== 'list' ? reading : { ...reading, path: phrase.field, holds: 'word' };
  };
}

export function aimAt(ask: number, outcome: Outcome, chance: unknown): WrittenAim {
  return { ask, ...writtenTest(usualTest(outcome)), chance };
}

/** "Which values come closest to a 20% chance of this?" */
export function Aim(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const outcomeFor = useOutcome();
  const { draft, change } = useEditor();
  const { aim, ask: asks } = draft;
  const item = say(PARTS.aim);
  const start = (ask: number, chance: unknown): void =>
    change({ aim: aimAt(ask, outcomeFor(asks[ask - 1]), chance) });
  const firstFlag = asks.findIndex((each) => outcomeFor(each).holds === 'flag');
  const { ask = 1, chance } = aim ?? {};
  const outcome = outcomeFor(asks[ask - 1]);

  return (
    <div className="stack tight">
      <Checkbox
        label={say(FORM.aimFor)}
        value={aim !== undefined}
        onChange={(on) => (on ? start(Math.max(0, firstFlag) + 1, USUAL_CHANCE) : change({ aim: undefined }))}
      />
      {aim && (
        <div className="phrase chips inset">
          <div className="phrase-test">
            <PercentField
              hideLabel
              label={say(FORM.aimChance)}
              value={chance}
              onChange={(next) => change({ aim: { ...aim, chance: next } })}
            />
            <span>{say(FORM.ofWhat)}</span>
          </div>
          <SelectField
            hideLabel
            label={say(FORM.what, { item })}
            options={asks.map((each, at) => ({
              value: String(at + 1),
              label: summary.condition(each, true),
            }))}
            value={String(ask)}
            onChange={(next) => start(Number(next), chance)}
          />
          <TestFields
            positive
            item={item}
            field={outcome}
            test={testOf(aim) ?? usualTest(outcome)}
            onChange={(test) => change({ aim: { ask, ...writtenTest(test), chance } })}
          />
        </div>
      )}
      <Fault part="aim" />
    </div>
  );
}
