import { type ReactNode, useState } from 'react';
import type { CharacterId, CharacterView, Data } from '../../../api/api.ts';
import type { Filling, StepFieldsProps, StepForm } from '../../../web/acting/acting.ts';
import { WhoField } from '../../../web/acting/WhoField.tsx';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useText } from '../../../web/client/text.ts';
import type { Editing } from '../../../web/forms/editing.ts';
import { asData, asList } from '../../../web/forms/values.ts';
import { Group } from '../../../web/ui/fields.tsx';
import { RAPPORTS, type Rapport, rapportSource } from '../rapport.ts';
import { BriefSource } from './GainFields.tsx';
import { type Listed, ListedName, useList } from './lists.tsx';
import { TEXT } from './messages.ts';

const friendsIn = (value: Data, rapport: Rapport): readonly CharacterId[] =>
  asList<CharacterId>(asData(value[rapport]).who);

/** The living who have a sheet, but for NPCs who are on another side than the dead one. */
function mayMourn({ table, characters: [dead] }: Pick<Filling, 'table' | 'characters'>): CharacterView[] {
  const side = dead?.standing.side ?? null;
  return table.characters.filter(({ npc, sheets, standing }) => {
    const foe = npc && side !== null && standing.side !== null && standing.side !== side;
    return sheets.trauma && !standing.dead && !standing.shelved && !foe;
  });
}

function Fields({ value, onChange, ...about }: StepFieldsProps): ReactNode {
  const say = useText();
  // Nobody has two Rapports with one friend.
  const choose = (chosen: Rapport, who: readonly CharacterId[]): void => {
    const groups = RAPPORTS.map((rapport) => [
      rapport,
      {
        ...asData(value[rapport]),
        who: rapport === chosen ? who : friendsIn(value, rapport).filter((id) => !who.includes(id)),
      },
    ]);
    onChange(Object.fromEntries(groups));
  };
  return RAPPORTS.map((rapport) => (
    <Group key={rapport} label={say(TEXT[rapport])} className="inset stack tight">
      <WhoField
        hideLabel
        candidates={mayMourn(about)}
        value={friendsIn(value, rapport)}
        placed={RAPPORTS.flatMap((other) => (other === rapport ? [] : friendsIn(value, other)))}
        onChange={(who) => choose(rapport, who)}
      />
      <FoldedSource
        required={friendsIn(value, rapport).length > 0}
        value={asData(value[rapport])}
        onChange={(group) => onChange({ ...value, [rapport]: group })}
      />
    </Group>
  ));
}

/** The source that the list has for a Rapport, which opens to be changed. Where it has none, it starts open. */
function FoldedSource(props: Editing & { required: boolean }): ReactNode {
  const { source, points } = props.value;
  const { label } = useDeclarations();
  const entry = useList('traumaSources').find(({ name }) => name === source);
  const [open] = useState(!entry);
  return (
    <details open={open}>
      <summary className="small">
        {entry ? (
          <ListedName entry={points ? { name: entry.name, points: String(points) } : entry} />
        ) : (
          label('trauma', 'source')
        )}
      </summary>
      <BriefSource {...props} />
    </details>
  );
}

/** Every friend of one who has died, by Rapport, as one entry. */
export const mourningForm: StepForm = {
  alone: true,
  help: TEXT.mourningHelp,
  Fields,
  initial({ table }) {
    const sources = asList<Listed>(table.settings.trauma?.traumaSources);
    return Object.fromEntries(
      RAPPORTS.map((rapport) => [rapport, { source: rapportSource(rapport, sources) }]),
    );
  },
  steps({ do: step, who }, { value, ...about }) {
    const steps = RAPPORTS.flatMap((rapport) => {
      const { source, points } = asData(value[rapport]);
      const friends = mayMourn(about).filter(({ id }) => friendsIn(value, rapport).includes(id));
      return friends.length > 0
        ? { do: step, who, rapport, source, points, target: friends.map(({ name }) => name) }
        : [];
    });
    return steps.length > 0
      ? steps.map((each, place) => (place > 0 ? { ...each, again: true } : each))
      : null;
  },
  incomplete: TEXT.chooseFriends,
};
