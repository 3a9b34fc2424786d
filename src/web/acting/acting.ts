import type { ComponentType } from 'react';
import type { CharacterId, CharacterView, Data, Step, StepDeclaration, TableView } from '../../api/api.ts';
import type { Message } from '../../language/message.ts';
import type { Declared } from '../client/declarations.ts';
import { type Draft, newDraft } from '../client/draft.ts';
import { formKey } from '../client/form.ts';
import { useStored } from '../client/stored.ts';
import { useTable } from '../client/table.ts';
import type { IconName } from '../ui/Icon.tsx';

/** A step whose form is open. */
export interface Acting {
  readonly step: string;
  readonly who?: readonly CharacterId[];
  /** Its fields as they are filled in, and whatever else its form keeps. */
  readonly value?: Data;
  /** The form that it was opened from, which comes back once this step is taken. */
  readonly back?: Acting;
}

/** The step whose dialog is open, and the way to open one over whichever screen is showing. */
export function useActing(): [Acting | undefined, (acting: Acting) => void] {
  const { id, table } = useTable();
  const key = formKey(id, 'acting');
  const [draft, setDraft] = useStored<Draft<Acting> | undefined>(sessionStorage, key, undefined);
  return [draft?.value, (acting) => setDraft(newDraft(acting, table))];
}

export interface Filling {
  readonly step: StepDeclaration;
  /** Those whom the step is for. */
  readonly characters: readonly CharacterView[];
  readonly value: Data;
  readonly table: TableView;
  readonly declared: Declared;
}

export interface StepFieldsProps extends Filling {
  onChange(value: Data): void;
}

/** What a step has beyond the form that its declaration gives. Every part is optional. */
export interface StepForm {
  readonly icon?: IconName;
  readonly title?: Message;
  /** Its dialog's title, where what is filled in has a better one. */
  heading?(filling: Filling): Message | undefined;
  readonly help?: Message;
  /** It is for the one character whom it was opened on. */
  readonly alone?: boolean;
  /** It seldom changes a sheet, so its forecast is shown only when it tells of a change. */
  readonly briefOdds?: boolean;
  /** It first asks what the rulebooks want settled. */
  readonly passesTime?: boolean;
  readonly Fields?: ComponentType<StepFieldsProps>;
  /** The form that takes its place for this character, if another suits them. */
  variant?(character: CharacterView): StepForm | undefined;
  /** Gives it a button on the card, although it is not a common step. */
  onCard?(character: CharacterView): boolean;
  /** Whether a step that is possible has anything to choose from. */
  worthOffering?(character: CharacterView, table: TableView): boolean;
  initial?(filling: Omit<Filling, 'value'>): Data;
  /** What to submit, given the step as its declared fields make it. Null while something is missing. */
  steps?(step: Step, filling: Filling): readonly Step[] | null;
  /** What is missing, where a refusal would speak of fields that the form does not show. */
  readonly incomplete?: Message;
  /** For a text that was also changed elsewhere: the value that holds both versions, for the GM to edit. */
  both?(filling: Filling): Data;
  /** Offers to go on to another, starting from this value. */
  again?(value: Data): Data;
}
