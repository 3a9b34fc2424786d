import './forms.css';
import { type ReactNode, useRef } from 'react';
import type { CharacterView } from '../../../api/api.ts';
import type { StepFieldsProps } from '../../../web/acting/acting.ts';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useTable } from '../../../web/client/table.ts';
import { useText } from '../../../web/client/text.ts';
import { FormFields } from '../../../web/forms/FormField.tsx';
import { asData, asList, asNumber, without } from '../../../web/forms/values.ts';
import type { Editing } from '../../../web/rulebooks/views.ts';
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

function DeathBoxes({ trait: { death, sheet } }: { trait: TraitReadings }): ReactNode {
  const say = useText();
  return <b className="small">{say(TEXT.dying, { death, boxes: sheet.deathBoxes })}</b>;
}

/** A trait as an option, with its marks when the step is for one character. */
function traitOption(name: TraitName, characters: readonly CharacterView[]): ChoiceOption<unknown> {
  const sheet = characters.length === 1 ? characters[0]?.sheets.wounds : undefined;
  const trait = sheet && traitOf(sheet, name);
  return {
    value: name,
    label: (
      <>
        <b>{name}</b>
        {trait && (
          <span className="soft small">
            {trait.marked}/{boxesIn(trait.sheet.columns)}
            {trait.standIn && <StandIn />}
          </span>
        )}
        {trait && trait.death > 0 && <DeathBoxes trait={trait} />}
      </>
    ),
  };
}

export function HitFields({ characters, declared, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  const hp = useRef<HTMLInputElement>(null);
  const critical = value.critical === true;
  return (
    <>
      {/* A tap on a trait leaves the keyboard on the number. Arrow keys stay among the traits. */}
      <div onClickCapture={({ detail }) => detail > 0 && hp.current?.focus()}>
        <Choice
          label={declared.label('wounds', 'trait')}
          className="chips traits"
          options={TRAITS.map((name) => traitOption(name, characters))}
          value={value.trait}
          onChange={(trait) => onChange({ ...value, trait })}
        />
      </div>
      <div className="fields">
        <AmountField
          ref={hp}
          data-autofocus
          required
          className="input large"
          label={declared.label('wounds', 'hp')}
          disabled={critical}
          value={String(value.hp ?? '')}
          onChange={(typed) => onChange({ ...value, hp: typed })}
        />
        <div className="short">
          <Checkbox
            label={say(TEXT.critical)}
            value={critical}
            onChange={(on) => onChange({ ...value, critical: on || undefined })}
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
  const sheet = characters.length === 1 ? characters[0]?.sheets.wounds : undefined;
  const traits = sheet ? TRAITS.map((name) => traitOf(sheet, name)) : [];
  const dying = traits.filter(({ death }) => death > 0);
  const worst = dying.length > 0 ? dying : traits.filter(({ marked }) => marked > 0);
  return worst.length === 1 ? worst[0]?.name : undefined;
}

export function HealFields({ step, characters, declared, value, onChange }: StepFieldsProps): ReactNode {
  return (
    <>
      <Choice
        required
        label={declared.label('wounds', 'trait')}
        options={woundedTraits(characters)}
        value={value.trait}
        onChange={(trait) => onChange({ ...value, trait })}
      />
      <FormFields owner="wounds" fields={without(step.fields, 'trait')} value={value} onChange={onChange} />
    </>
  );
}

export function TreatFields({ characters, declared, value, onChange }: StepFieldsProps): ReactNode {
  const say = useText();
  return (
    <Choice
      label={declared.label('wounds', 'trait')}
      options={[{ value: undefined, label: say(TEXT.everyTrait) }, ...woundedTraits(characters)]}
      value={value.trait}
      onChange={(trait) => onChange({ trait })}
    />
  );
}

export function Setup({ value, onChange }: Editing): ReactNode {
  const say = useText();
  const { label } = useDeclarations();
  const saved = useSavedSheets();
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
                  options={[
                    { value: '', label: label('wounds', 'score') },
                    ...saved.map(({ name }) => ({ value: name, label: name })),
                  ]}
                  value={String(use ?? '')}
                  onChange={(name) =>
                    change(trait, {
                      use: name,
                      score: undefined,
                      sheet: saved.find((each) => each.name === name)?.sheet,
                    })
                  }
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
