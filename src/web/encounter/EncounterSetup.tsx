import type { ReactNode } from 'react';
import type { CharacterId, CharacterView, Data, Encounter } from '../../api/api.ts';
import { tidy } from '../../language/loose.ts';
import { FormNotice } from '../acting/FormNotice.tsx';
import { StepButton } from '../acting/StepButton.tsx';
import { useDeclarations } from '../client/declarations.ts';
import type { DraftForm } from '../client/form.ts';
import { inPlay, useHandled, useRulebooksInUse, useTable } from '../client/table.ts';
import { capitalised, useText } from '../client/text.ts';
import { MomentFields, momentFields } from '../forms/moments.tsx';
import { viewsOf } from '../rulebooks/views.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, Submittable } from '../ui/fields.tsx';
import { TEXT } from './messages.ts';
import { NameAdder } from './NameAdder.tsx';

interface Plan {
  readonly kind: Encounter['kind'];
  readonly sides: readonly string[];
  /** Where the GM has put someone other than on their usual side; null leaves them out. */
  readonly placed: Readonly<Record<CharacterId, string | null>>;
  readonly values: Readonly<Record<string, Data>>;
  /** A side's name that has been typed and not yet added. */
  readonly side: string;
}

export const USUAL: Plan = { kind: 'battle', sides: ['party', 'foes'], placed: {}, values: {}, side: '' };
const KINDS = ['battle', 'social'] as const;
const ICONS = { battle: 'swords', social: 'speech' } as const;

/** Sets an encounter up. As it stands, one tap starts a battle of the party against the NPCs. */
export function EncounterSetup({ form }: { form: DraftForm<Plan> }): ReactNode {
  const say = useText();
  const { word, rulebook } = useDeclarations();
  const { table } = useTable();
  const books = useRulebooksInUse();
  const { value: plan, set: setPlan } = form;
  const { sides, placed, values } = plan;
  const parleys = useHandled()('truce');
  const kind = parleys ? plan.kind : 'battle';
  const allSides = tidy(plan.side) ? [...sides, tidy(plan.side)] : sides;

  const present = table.characters.filter(inPlay);
  const sideOf = ({ id, npc }: CharacterView): string | null =>
    placed[id] === undefined ? (npc ? 'foes' : 'party') : placed[id];
  const start = (): void => {
    const namesOn = (side: string): string[] =>
      present.filter((each) => sideOf(each) === side).map(({ name }) => name);
    const members = Object.fromEntries(allSides.map((side) => [side, namesOn(side)]));
    const fields = momentFields(books, 'encounterStart', values);
    form.confirm([{ do: 'encounter-start', kind, sides: members, ...fields }]);
  };

  // Those of the last fight are still in the campaign, alive or dead.
  const npcs = table.characters.filter(({ npc, standing }) => npc && !standing.shelved);
  const leaveOutNpcs = (): void =>
    setPlan({ ...plan, placed: { ...placed, ...Object.fromEntries(npcs.map(({ id }) => [id, null])) } });

  const places = [
    ...sides.map((side) => ({ value: side, label: capitalised(word(side)) })),
    { value: null, label: say(TEXT.out) },
  ];

  return (
    <Submittable className="two-columns" onSubmit={start}>
      <div className="panel stack">
        {parleys && (
          <Choice
            label={say(TEXT.kind)}
            hideLabel
            className="tiles"
            options={KINDS.map((value) => ({ value, icon: ICONS[value], label: say(TEXT[value]) }))}
            value={kind}
            onChange={(next) => setPlan({ ...plan, kind: next })}
          />
        )}
        <MomentFields
          moment="encounterStart"
          value={values}
          onChange={(next) => setPlan({ ...plan, values: next })}
          drawing={(name, editing) => {
            const Fields = viewsOf(rulebook(name))?.EncounterStart;
            return Fields && <Fields sides={sides} {...editing} />;
          }}
        />
        <FormNotice form={form} />
        <Button type="submit" look="primary" className="grand" icon={ICONS[kind]}>
          {say(TEXT.start, { kind })}
        </Button>
      </div>
      <section className="panel stack">
        <div className="row spread">
          <h2>{say(TEXT.sides)}</h2>
          <StepButton step="add" className="small" />
        </div>
        {npcs.length > 0 && (
          <div className="row small">
            {npcs.some(inPlay) && (
              <Button icon="road" onClick={leaveOutNpcs}>
                {say(TEXT.npcsOut)}
              </Button>
            )}
            <StepButton step="remove" icon="close" who={npcs.map(({ id }) => id)}>
              {say(TEXT.removeNpcs)}
            </StepButton>
          </div>
        )}
        {present.length === 0 && <p className="aside">{say(TEXT.nobody)}</p>}
        <div>
          {present.map((character) => (
            <div key={character.id} className="side-row row spread">
              <b aria-hidden="true">{character.name}</b>
              <Choice<string | null>
                hideLabel
                label={say(TEXT.sideOf, { name: character.name })}
                className="chips joined small"
                options={places}
                value={sideOf(character)}
                onChange={(side) => setPlan({ ...plan, placed: { ...placed, [character.id]: side } })}
              />
            </div>
          ))}
        </div>
        <NameAdder
          label={say(TEXT.newSide)}
          button={say(TEXT.addSide)}
          taken={[...sides, ...sides.map(word)]}
          value={plan.side}
          onChange={(side) => setPlan({ ...plan, side })}
          onAdd={() => setPlan({ ...plan, sides: allSides, side: '' })}
        />
      </section>
    </Submittable>
  );
}
