import { type ReactNode, useEffect } from 'react';
import { useDeclarations } from '../client/declarations.ts';
import { useText } from '../client/text.ts';
import { Choice, NumberField, TextField } from '../ui/fields.tsx';
import { Asks } from './Asks.tsx';
import { Characters } from './Characters.tsx';
import { Conditions } from './Conditions.tsx';
import { useEditor } from './editor.ts';
import { withRenamedFields } from './edits.ts';
import { Fault, FaultPointer, useBlame } from './Fault.tsx';
import { asFight, asRepeat } from './fight.ts';
import { FORM, PARTS } from './messages.ts';
import { Settings } from './Settings.tsx';
import { Starts } from './Starts.tsx';
import { Steps } from './Steps.tsx';
import { Vary } from './Vary.tsx';

/** The forms of a question, in the order that it is played. */
export function Builder(): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { lab, draft, change, followCampaign } = useEditor();
  const blame = useBlame('rounds');
  const { fight } = draft;
  const repeats = draft.round.length > 0;
  useEffect(() => {
    const [before, after] = [withRenamedFields(draft, {}), withRenamedFields(draft, lab.renamed)];
    if (JSON.stringify(before) !== JSON.stringify(after)) followCampaign(after);
  });
  // A fight ends by itself, so its conditions are out of the way.
  const rare = [draft.settings, draft.start, draft.count, fight ? draft.until : []];

  return (
    <div className="lab-builder">
      <div className="stack tight">
        <TextField label={say(FORM.title)} value={draft.title} onChange={(title) => change({ title })} />
        <Choice
          hideLabel
          className="chips joined lab-kind"
          label={say(FORM.kind)}
          options={[
            { value: false, label: say(FORM.steps) },
            { value: true, label: say(FORM.fight), icon: 'swords' },
          ]}
          value={fight}
          onChange={(next) =>
            change(next ? asFight(draft, lab, declared, say) : asRepeat(draft, lab, declared))
          }
        />
        <Fault />
      </div>
      <Characters />
      {draft.characters.length > 0 && (
        <>
          <Steps part="steps" />
          <div className="stack">
            <Steps part="round">{fight && <p className="aside small">{say(FORM.fightHelp)}</p>}</Steps>
            {repeats && !fight && <Conditions part="until" />}
            {repeats && (
              <NumberField
                {...blame()}
                label={say(fight ? FORM.fightRounds : PARTS.rounds)}
                min={0}
                value={draft.rounds}
                onChange={(rounds) => change({ rounds })}
              />
            )}
            <Fault part="rounds" />
          </div>
          <Asks />
          <Vary />
          <details open={rare.flat().length > 0 || undefined}>
            <summary className="label">{say(FORM.more)}</summary>
            <div className="stack">
              <Settings />
              <Starts />
              {repeats && fight && <Conditions part="until" />}
              {repeats && <Conditions part="count" />}
            </div>
          </details>
        </>
      )}
      <FaultPointer />
    </div>
  );
}
