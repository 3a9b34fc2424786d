import type { ReactNode } from 'react';
import { useDeclarations } from '../../../web/client/declarations.ts';
import { useTable } from '../../../web/client/table.ts';
import { capitalised } from '../../../web/client/text.ts';
import { asList } from '../../../web/forms/values.ts';
import type { ChoiceOption } from '../../../web/ui/fields.tsx';
import { StandIn } from '../../../web/ui/marks.tsx';

/** An entry of one of the lists in the settings. */
export interface Listed {
  readonly name: string;
  readonly points?: string;
  readonly value?: number | string;
  readonly note?: string;
  readonly standIn?: boolean;
}

export function useList(setting: string): readonly Listed[] {
  return asList<Listed>(useTable().table.settings.trauma?.[setting]);
}

export function optionOf(entry: Listed): ChoiceOption<unknown> {
  return { value: entry.name, label: <ListedName entry={entry} /> };
}

export function ListedName({ entry: { name, points, value, note, standIn } }: { entry: Listed }): ReactNode {
  const { word } = useDeclarations();
  return (
    <>
      <span title={note}>{capitalised(word(name))}</span>{' '}
      <b className="listed-value">
        {points ?? value}
        {standIn && <StandIn />}
      </b>
    </>
  );
}
