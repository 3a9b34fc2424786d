import { type ReactNode, useState } from 'react';
import type { Data } from '../../api/api.ts';
import { same } from '../../engine/data.ts';
import { rulebooksOf } from '../../lab/show/characters.ts';
import { fold, tidy } from '../../language/loose.ts';
import { useDeclarations } from '../client/declarations.ts';
import { useRulebooksInUse } from '../client/table.ts';
import { useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { asData, filledIn, group, without } from '../forms/values.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { type ChoiceOption, Group, SelectField, Submittable } from '../ui/fields.tsx';
import { Notice } from '../ui/marks.tsx';
import { namesIn, useEditor } from './editor.ts';
import { withCharacter } from './edits.ts';
import { FORM, PARTS } from './messages.ts';
import { Done } from './Steps.tsx';
import { useSummary } from './summary.ts';

const KEEP = 'keep';

/** The question's characters: made up, or copied from the campaign as they are now. */
export function Characters(): ReactNode {
  const say = useText();
  const summary = useSummary();
  const { step } = useDeclarations();
  const { lab, draft, change } = useEditor();
  const [editing, setEditing] = useState<number>();
  const { characters } = draft;
  const names = namesIn(draft);

  const put = (index: number, character: Data): void => change(withCharacter(draft, index, character));
  // Someone can take a place only with the sheets that the question uses there.
  const liveFor = (index: number): ChoiceOption<string>[] => {
    const used = JSON.stringify(without({ ...draft }, 'characters', 'settings'));
    const owners = [...draft.steps, ...draft.round].map((each) => step(String(each.do))?.owner);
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
        const live = lab.characters.findIndex((each) => same(each, character));
        const kept = { value: KEEP, label: say(character.sheets ? FORM.copied : FORM.madeUp, { name }) };
        return (
          <div key={say(FORM.character, { number: index })} className="list-row lab-character">
            <SelectField
              hideLabel
              label={say(FORM.character, { number: index + 1 })}
              options={[...(live < 0 ? [kept] : []), ...liveFor(index)]}
              value={live < 0 ? KEEP : String(live)}
              onChange={(at) => put(index, lab.characters[Number(at)] ?? character)}
            />
            <Button
              look="quiet"
              icon="close"
              label={say(FORM.remove, { item: name })}
              onClick={() => change({ characters: characters.toSpliced(index, 1) })}
            />
            <p className="soft small">{character.sheets ? say(FORM.hurt) : summary.sheets(character)}</p>
            {!character.sheets && (
              <Button
                look="quiet"
                icon="quill"
                label={say(FORM.edit, { item: name })}
                onClick={() => setEditing(index)}
              />
            )}
          </div>
        );
      })}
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
      <Submittable onSubmit={() => twin || take({ ...spelledOut(character), name })}>
        {twin && <Notice alert>{say(FORM.nameTaken, { name })}</Notice>}
        <FormFields owner="core" fields={fields} value={character} onChange={setCharacter} />
        <Done />
      </Submittable>
    </Dialog>
  );
}
