import './forms.css';
import { type ReactNode, useRef } from 'react';
import type { CharacterView } from '../../../api/api.ts';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { DeclaredFields } from '../../../web/acting/filling.tsx';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useTable } from '../../../web/client/table.ts';
import { useText } from '../../../web/client/text.ts';
import { type Editing, useFields } from '../../../web/forms/editing.ts';
import { asData, asList, asNumber } from '../../../web/forms/values.ts';
import { AmountField } from '../../../web/ui/AmountField.tsx';
import { Checkbox, Choice, type ChoiceOption, NumberField, SelectField } from '../../../web/ui/fields.tsx';
import { StandIn } from '../../../web/ui/marks.tsx';
import type { Settings } from '../settings.ts';
import type { TraitName } from '../sheet.ts';
import { TEXT } from './messages.ts';
import { boxesIn, TRAITS, type TraitReadings, traitOf } from './readings.ts';

type SavedSheet = Settings['sheets'][number];

export function useSavedSheets(): readonly SavedSheet[] {
  return asList<SavedSheet>(useTable().table.settings.wounds?.sheets);
}

/** A trait's readings, when the step is for one character. */
function soleTrait(name: TraitName, [first, other]: readonly CharacterView[]): TraitReadings | undefined {
  return first?.sheets.wounds && !other ? traitOf(first.sheets.wounds, name) : undefined;
}

function Marks({ marked, death, sheet, standIn }: TraitReadings): ReactNode {
  const say = useText();
  return (
    <>
      <span className="soft small">
        {marked}/{boxesIn(sheet.columns)}
        {standIn && <StandIn />}
      </span>
      {death > 0 && <b className="small">{say(TEXT.dying, { death, boxes: sheet.deathBoxes })}</b>}
    </>
  );
}

function traitOption(name: TraitName, characters: readonly CharacterView[]): ChoiceOption<unknown> {
  const trait = soleTrait(name, characters);
  const label = (
    <>
      <b>{name}</b>
      {trait && <Marks {...trait} />}
    </>
  );
  return { value: name, label };
}

export function HitFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const field = useFields('wounds', props);
  const hp = useRef<HTMLInputElement>(null);
  const traits = TRAITS.map((name) => traitOption(name, props.characters));
  const { value: critical, onChange: setCritical } = field<boolean>('critical');
  return (
    <>
      {/* A tap on a trait leaves the keyboard on the number. Arrow keys stay among the traits. */}
      <div onClickCapture={({ detail }) => detail > 0 && hp.current?.focus()}>
        <Choice className="chips traits" options={traits} {...field('trait')} />
      </div>
      <div className="fields">
        <AmountField
          ref={hp}
          data-autofocus
          required
          className="input large"
          disabled={critical}
          {...field('hp')}
        />
        <div className="short">
          <Checkbox
            label={say(TEXT.critical)}
            value={critical}
            onChange={(on) => setCritical(on || undefined)}
          />
        </div>
      </div>
    </>
  );
}

function woundedTraits(characters: readonly CharacterView[]): ChoiceOption<unknown>[] {
  return TRAITS.filter((name) =>
    characters.every(({ sheets: { wounds } }) => wounds && traitOf(wounds, name).marked > 0),
  ).map((name) => traitOption(name, characters));
}

/** The one trait that is dying, or else the one that is wounded. */
export function traitToHeal(characters: readonly CharacterView[]): TraitName | undefined {
  const traits = TRAITS.flatMap((name) => soleTrait(name, characters) ?? []);
  const dying = traits.filter(({ death }) => death > 0);
  const worst = dying.length > 0 ? dying : traits.filter(({ marked }) => marked > 0);
  return worst.length === 1 ? worst[0]?.name : undefined;
}

export function HealFields(props: StepFieldsProps): ReactNode {
  const field = useFields('wounds', props);
  return (
    <>
      <Choice required options={woundedTraits(props.characters)} {...field('trait')} />
      <DeclaredFields {...props} except={['trait']} />
    </>
  );
}

export function TreatFields(props: StepFieldsProps): ReactNode {
  const say = useText();
  const field = useFields('wounds', props);
  const every = { value: undefined, label: say(TEXT.everyTrait) };
  return <Choice options={[every, ...woundedTraits(props.characters)]} {...field('trait')} />;
}

export function Setup({ value, onChange }: Editing): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const saved = useSavedSheets();
  const sheets = saved.map(({ name }) => ({ value: name, label: name }));
  const layoutOf = (name: string): unknown => saved.find((each) => each.name === name)?.sheet;
  const change = (trait: TraitName, fields: object): void =>
    onChange({ ...value, [trait]: { ...asData(value[trait]), ...fields } });
  return (
    <>
      <div className="by-trait">
        {TRAITS.map((trait) => {
          const { use, score } = asData(value[trait]);
          return (
            <div key={trait} className="stack tight">
              <NumberField
                required
                min={1}
                label={trait}
                disabled={Boolean(use)}
                value={asNumber(score)}
                onChange={(next) => change(trait, { score: next })}
              />
              {saved.length > 0 && (
                <SelectField
                  hideLabel
                  label={say(TEXT.sheetFor, { trait })}
                  options={[{ value: '', label: label('wounds', 'score') }, ...sheets]}
                  value={String(use ?? '')}
                  onChange={(name) => change(trait, { use: name, score: undefined, sheet: layoutOf(name) })}
                />
              )}
            </div>
          );
        })}
      </div>
      <p className="soft small">
        {say(TEXT.scoreHint)}
        <StandIn />
      </p>
      <details>
        <summary>{say(TEXT.armour)}</summary>
        <div className="by-trait">
          {['defence', 'multiplier'].flatMap((field) =>
            TRAITS.map((trait) => (
              <NumberField
                key={field + trait}
                min={0}
                step={field === 'defence' ? 1 : 'any'}
                label={say(TEXT.fieldFor, { field: label('wounds', field), trait })}
                value={asNumber(asData(value[trait])[field])}
                onChange={(next) => change(trait, { [field]: next })}
              />
            )),
          )}
        </div>
      </details>
    </>
  );
}
