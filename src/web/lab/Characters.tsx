import { type ReactNode, useState } from 'react';
import type { Data, Form } from '../../api/api.ts';
import { mapValues } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { fold, tidy } from '../../language/loose.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useRulebooksInUse } from '../client/table.ts';
import { capitalised, useLanguage, useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { asData, asNumber, filledIn, group, without } from '../forms/values.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Choice, type ChoiceOption, Group, NumberField, SelectField, Submittable } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { countOf, FOES, isCopyOf, MOST_COPIES, PARTY, withPerson } from './cast.ts';
import { useEditor } from './editor.ts';
import { withCharacter } from './edits.ts';
import { Fault } from './Fault.tsx';
import { FORM, PARTS } from './messages.ts';
import { Done } from './StepDialog.tsx';
import { useSummary } from './summary.ts';
import { typedWeights } from './typed-values.ts';
import { useSheetVariables } from './variables.ts';

const KEEP = 'keep';

/** The question's characters: made up, or copied from the campaign as they are now. */
export function Characters(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { step } = useDeclarations();
  const { lab, draft, change } = useEditor();
  const [editing, setEditing] = useState<number>();
  const { characters } = draft;
  const names = characters.map(({ name }) => String(name));

  const put = (index: number, character: Data): void => change(withCharacter(draft, index, character));
  // Foes come in numbers, but one of the party is only themselves.
  const replace = (index: number, live: Data | undefined): void =>
    live && put(index, live.npc ? { ...withPerson(characters[index] ?? {}, live), npc: true } : live);
  // Someone can take a place only with the sheets that the question uses there.
  const liveFor = (index: number): ChoiceOption<string>[] => {
    const used = JSON.stringify(without({ ...draft }, 'characters', 'settings', 'verbatim'));
    const owners = [...draft.steps, ...draft.round].map(
      (each) => step(String(each.do ?? asData(each.step).do))?.owner,
    );
    const needed = rulebooksOf(characters[index]).filter(
      (book) => used.includes(`"${book}.`) || owners.includes(book),
    );
    return lab.characters.flatMap((live, at) => {
      const free = !names.toSpliced(index, 1).includes(String(live.name));
      const fits = needed.every((book) => rulebooksOf(live).includes(book));
      return free && fits ? { value: String(at), label: say(FORM.live, { name: String(live.name) }) } : [];
    });
  };

  return (
    <Group label={say(PARTS.characters)} className="stack tight">
      {characters.map((character, index) => {
        const name = String(character.name);
        const live = lab.characters.findIndex((each) => isCopyOf(each, character));
        const kept = { value: KEEP, label: say(character.sheets ? FORM.copied : FORM.madeUp, { name }) };
        return (
          <div key={say(FORM.character, { number: index })} className="list-row lab-character">
            <SelectField
              hideLabel
              label={say(FORM.character, { number: index + 1 })}
              options={[...(live < 0 ? [kept] : []), ...liveFor(index)]}
              value={live < 0 ? KEEP : String(live)}
              onChange={(at) => replace(index, lab.characters[Number(at)])}
            />
            <Button
              look="quiet"
              icon="close"
              label={say(FORM.remove, { item: name })}
              onClick={() => change({ characters: characters.toSpliced(index, 1) })}
            />
            <p className="soft small">
              {character.sheets ? say(FORM.hurt) : summary.sheets(character)}
              <OtherStarts character={character} />
            </p>
            {!character.sheets && (
              <Button
                look="quiet"
                icon="quill"
                label={say(FORM.edit, { item: name })}
                onClick={() => setEditing(index)}
              />
            )}
            {(draft.fight || characters.length > 1 || countOf(character) > 1) && (
              <Place character={character} onChange={(next) => put(index, next)} />
            )}
            <Fault part="characters" row={index} />
          </div>
        );
      })}
      <Fault part="characters" />
      <div>
        <Button icon="plus" onClick={() => setEditing(characters.length)}>
          {say(FORM.addCharacter)}
        </Button>
      </div>
      {editing !== undefined && (
        <CharacterDialog
          title={say(FORM.character, { number: editing + 1 })}
          initial={characters[editing] ?? {}}
          taken={names.toSpliced(editing, 1)}
          live={characters[editing] ? [] : lab.characters.filter(({ name }) => !names.includes(String(name)))}
          onDone={(character) => put(editing, character)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Group>
  );
}

/** How many of them there are, and on which side. */
function Place({ character, onChange }: { character: Data; onChange(character: Data): void }): ReactNode {
  const say = useText();
  const { label, word, rulebook } = useDeclarations();
  const item = String(character.name);
  const withKey = (key: string, value: unknown): Data => {
    const { name, ...rest } = without(character, key);
    return { name, ...(value !== undefined && { [key]: value }), ...rest };
  };
  return (
    <div className="lab-place">
      <Choice
        hideLabel
        className="chips small joined"
        label={`${item}: ${label('core', 'side')}`}
        options={[PARTY, FOES].map((side) => ({ value: side === FOES, label: capitalised(word(side)) }))}
        value={character.npc === true}
        onChange={(npc) => onChange(withKey('npc', npc || undefined))}
      />
      {!rulebook('count') && (
        <>
          <span aria-hidden="true">×</span>
          <NumberField
            hideLabel
            label={say(FORM.howMany, { item })}
            min={1}
            max={MOST_COPIES}
            placeholder="1"
            value={asNumber(character.count)}
            onChange={(count) => onChange(withKey('count', count))}
          />
        </>
      )}
    </div>
  );
}

/** What the question writes over a character's sheets, which their own line would otherwise belie. */
function OtherStarts({ character }: { character: Data }): ReactNode {
  const say = useText();
  const [language] = useLanguage();
  const { draft, cast } = useEditor();
  const onSheets = useSheetVariables();
  const values = draft.start.flatMap((start) => {
    const members = cast.named(start.who).filter((each) => each.character === character);
    const { label } = onSheets('', members).find(({ target }) => target.field === start.field) ?? {};
    return label ? `${label} ${typedWeights(start, language)}` : [];
  });
  return values.length > 0 && <strong> · {say(FORM.startsWith, { values: values.join(' · ') })}</strong>;
}

/** Without the fields that a rulebook keeps for itself. */
function inSight(form: Form): Form {
  if (form.type !== 'group') return form;
  return {
    ...form,
    fields: Object.fromEntries(Object.entries(form.fields).filter(([, { quiet }]) => !quiet)),
  };
}

interface DialogProps {
  readonly title: string;
  readonly initial: Data;
  readonly taken: readonly string[];
  /** Those of the campaign who could be taken instead. */
  readonly live: readonly Data[];
  onDone(character: Data): void;
  onClose(): void;
}

function CharacterDialog({ title, initial, taken, live, onDone, onClose }: DialogProps): ReactNode {
  const say = useText();
  const declared = useDeclarations().step('add')?.fields ?? {};
  const shown = ['name', ...useRulebooksInUse().map(({ name }) => name)];
  const fields = Object.fromEntries(Object.entries(declared).filter(([name]) => shown.includes(name)));
  const spelledOut = (given: Data): Data => asData(filledIn(group(fields), given));
  // A script may write `10` for `{ score: 10 }`, which a form shows only once it is spelled out.
  const [opened] = useState(() => spelledOut(initial));
  const [character, setCharacter] = useState(opened);
  const name = tidy(String(character.name ?? ''));
  const twin = taken.some((each) => fold(each) === fold(name));
  const take = (chosen: Data): void => {
    onDone(chosen);
    onClose();
  };
  return (
    <Dialog title={title} unsaved={character !== opened} onClose={onClose}>
      {live.length > 0 && (
        <>
          <Group label={say(FORM.fromCampaign)} className="row">
            {live.map((each) => (
              <Button key={String(each.name)} onClick={() => take(each)}>
                {String(each.name)}
              </Button>
            ))}
          </Group>
          <h3 className="ruled">{say(FORM.newcomer)}</h3>
        </>
      )}
      <Submittable onSubmit={() => twin || take(withPerson(initial, { ...spelledOut(character), name }))}>
        {twin && <Notice alert>{say(FORM.nameTaken, { name })}</Notice>}
        <FormFields
          owner="core"
          fields={mapValues(fields, inSight)}
          value={character}
          onChange={setCharacter}
        />
        <Done />
      </Submittable>
    </Dialog>
  );
}
