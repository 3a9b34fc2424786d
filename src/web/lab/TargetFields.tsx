import type { ReactNode } from 'react';
import { useDeclarations } from '../client/declarations.ts';
import { capitalised, useText } from '../client/text.ts';
import { SelectField } from '../ui/fields.tsx';
import { allHave } from './cast.ts';
import { useEditor } from './editor.ts';
import { FORM, TARGETS } from './messages.ts';
import { useReadings } from './readings.ts';
import { PICKS, type StepParts, weakestOf } from './step-parts.ts';

interface Props {
  readonly parts: StepParts;
  /** The target can be given by name, as the step's `who`. */
  readonly named: boolean;
  /** Otherwise the step may be for everyone. */
  readonly needed: boolean;
  onChange(parts: Partial<StepParts>): void;
}

/** To whom a fight's entry is done. */
export function TargetFields({ parts: { step, by, target }, named, needed, onChange }: Props): ReactNode {
  const say = useText();
  const declared = useDeclarations();
  const { cast } = useEditor();
  const readings = useReadings();
  const { weakest, among } = weakestOf(target) ?? {};
  const sides = cast.named(by).map(({ side }) => side);
  const numbers = (of: string): typeof readings => {
    const members = cast.members.filter(({ side }) => sides.includes(side) === (of === 'allies'));
    return readings.filter(
      ({ holds, path, rulebook }) => holds === 'number' && path.includes('.') && allHave(members, rulebook),
    );
  };

  const ways = [
    ...(['first', 'random', 'enemies', 'allies', 'self'] as const),
    ...(named ? (['named'] as const) : []),
    ...(needed ? [] : (['everyone'] as const)),
  ];
  const unsaid = named && step.who !== undefined ? 'named' : needed ? 'first' : 'everyone';
  const choose = (way: string): void => {
    const measures = numbers(way);
    const rated = measures.filter((each) => each.rated);
    const ofStep = rated.find(({ rulebook }) => rulebook === declared.step(step.do)?.owner);
    const usual = measures.find(({ path }) => path === weakest) ?? ofStep ?? rated[0] ?? measures[0];
    const byField = { weakest: usual?.path ?? '', ...(way === 'allies' && { among: way }) };
    onChange({
      step: named ? { ...step, who: way === 'named' ? cast.names[0] : undefined } : step,
      target: way === 'enemies' || way === 'allies' ? byField : PICKS.find((pick) => pick === way),
    });
  };

  return (
    <div className="fields">
      <SelectField
        label={say(FORM.target)}
        options={ways.map((way) => ({ value: way, label: capitalised(say(TARGETS[way])) }))}
        value={among ?? String(target ?? unsaid)}
        onChange={choose}
      />
      {among && (
        <SelectField
          label={say(FORM.weakestBy)}
          options={numbers(among).map(({ path, label, heading }) => ({ value: path, label, group: heading }))}
          value={weakest}
          onChange={(field) => onChange({ target: { weakest: field, ...(among === 'allies' && { among }) } })}
        />
      )}
    </div>
  );
}
