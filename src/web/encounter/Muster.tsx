import type { ReactNode } from 'react';
import type { CharacterId, CharacterView, Data, Encounter } from '../../server/api.ts';
import { useActing } from '../acting/acting.ts';
import { useAttempt } from '../client/attempt.ts';
import { useDeclarations } from '../client/declarations.ts';
import { inPlay, useDraft, useRulebooksInUse, useTable } from '../client/table.ts';
import { capitalized, useText } from '../client/text.ts';
import { FormFields } from '../forms/FormField.tsx';
import { momentFields } from '../forms/moments.ts';
import { RULEBOOK_VIEWS } from '../rulebooks/index.ts';
import { Button } from '../ui/Button.tsx';
import { Choice, Submittable } from '../ui/fields.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Refused } from '../ui/marks.tsx';
import { TEXT } from './messages.ts';
import { NameAdder } from './NameAdder.tsx';

interface Plan {
  readonly kind: Encounter['kind'];
  readonly sides: readonly string[];
  /** Where the GM has put someone other than on their usual side; null leaves them out. */
  readonly placed: Readonly<Record<CharacterId, string | null>>;
  readonly values: Readonly<Record<string, Data>>;
}

const USUAL: Plan = { kind: 'battle', sides: ['party', 'foes'], placed: {}, values: {} };
const ICONS = { battle: 'swords', social: 'speech' } as const;

/** Sets an encounter up. As it stands, one tap starts a battle of the party against the NPCs. */
export function Muster(): ReactNode {
  const say = useText();
  const [, act] = useActing();
  const { word, step } = useDeclarations();
  const { table, submit } = useTable();
  const books = useRulebooksInUse();
  const attempt = useAttempt();
  const [plan, setPlan] = useDraft('muster', USUAL);
  const { kind, sides, placed, values } = plan;

  const present = table.characters.filter(inPlay);
  const sideOf = ({ id, npc }: CharacterView): string | null =>
    placed[id] === undefined ? (npc ? 'foes' : 'party') : placed[id];
  const start = (): void =>
    attempt.run(async () => {
      const members = sides.map((side) => [
        side,
        present.filter((each) => sideOf(each) === side).map(({ name }) => name),
      ]);
      await submit([
        {
          do: 'encounter-start',
          kind,
          sides: Object.fromEntries(members),
          ...momentFields(books, 'encounterStart', values),
        },
      ]);
      setPlan(undefined);
    });

  const kinds = (['battle', 'social'] as const).map((each) => ({
    value: each,
    label: (
      <>
        <Icon name={ICONS[each]} />
        {say(TEXT[each])}
      </>
    ),
  }));
  const places = [
    ...sides.map((side) => ({ value: side, label: capitalized(word(side)) })),
    { value: null, label: say(TEXT.out) },
  ];

  return (
    <Submittable className="two-pages" onSubmit={start}>
      <div className="panel stack">
        <Choice
          label={say(TEXT.kind)}
          hideLabel
          className="tiles"
          options={kinds}
          value={kind}
          onChange={(next) => setPlan({ ...plan, kind: next })}
        />
        {books.map(({ name, moments: { encounterStart = {} } }) => {
          const Fields = RULEBOOK_VIEWS.get(name)?.EncounterStart;
          const editing = {
            value: values[name] ?? {},
            onChange: (value: Data) => setPlan({ ...plan, values: { ...values, [name]: value } }),
          };
          if (Fields) return <Fields key={name} sides={sides} {...editing} />;
          return (
            Object.keys(encounterStart).length > 0 && (
              <FormFields key={name} owner={name} fields={encounterStart} {...editing} />
            )
          );
        })}
        <Refused problem={attempt.problem} />
        <Button type="submit" look="primary" className="grand" icon={ICONS[kind]}>
          {say(TEXT.start, { kind })}
        </Button>
      </div>
      <section className="panel stack">
        <div className="row spread">
          <h2>{say(TEXT.sides)}</h2>
          <Button icon="plus" className="small" onClick={() => act({ step: 'add' })}>
            {step('add')?.label}
          </Button>
        </div>
        {present.length === 0 && <p className="aside">{say(TEXT.nobody)}</p>}
        <div>
          {present.map((character) => (
            <div key={character.id} className="muster-row">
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
          onAdd={(side) => setPlan({ ...plan, sides: [...sides, side] })}
        />
      </section>
    </Submittable>
  );
}
