import type { ComponentType, ReactNode } from 'react';
import type { CharacterView, Data, EntryView, Form, Step } from '../../api/api.ts';
import type { Message } from '../../language/message.ts';
import type { StepForm } from '../acting/acting.ts';
import type { FormatText } from '../client/text.ts';

export interface Editing<T = Data> {
  readonly value: T;
  onChange(value: T): void;
}

export interface ExampleParty {
  /** What starts the sheet of each of the four adventurers, and of a foe if foes have one. */
  readonly sheets: readonly Data[];
  /** What has befallen them so far. Every die is given, so the example is always the same. */
  story(names: readonly string[], say: FormatText): readonly Step[];
}

/** What the page can draw better for a rulebook that it knows. Any rulebook works without these. */
export interface RulebookViews {
  readonly steps?: Readonly<Record<string, StepForm>>;
  /** What it adds under the sheets on the GM's card of a character who has its sheet. */
  readonly CardFoot?: ComponentType<{ readonly character: CharacterView }>;
  /** Starts a sheet. */
  readonly Setup?: ComponentType<Editing & { readonly form: Form }>;
  /** Editors for settings, and a line of help for any that needs one, by name. */
  readonly settings?: Readonly<
    Record<string, { readonly Editor?: ComponentType<Editing<unknown>>; readonly help?: Message }>
  >;
  readonly example?: ExampleParty;
  /** Another value that the same mistake has probably put wrong, by its name on the stored sheet. */
  alsoMistaken?(field: string, corrected: unknown, sheet: Data): { field: string; value: number } | undefined;

  /** Its fields of `encounter-start`. */
  readonly EncounterStart?: ComponentType<Editing & { readonly sides: readonly string[] }>;
  /** What it keeps on a side of the encounter. */
  readonly Side?: ComponentType<{ readonly side: string }>;
  /** What to settle as a battle ends. `steps` gives what it comes to, to be taken before the end. */
  readonly aftermath?: {
    readonly Fields: ComponentType<Editing & { readonly present: readonly CharacterView[] }>;
    steps(value: Data, present: readonly CharacterView[]): readonly Step[];
  };

  /** Its part of a day in camp, and the `end-day` fields that it comes to. */
  readonly day?: {
    /** `howLong` asks on how many of the days an event happens, and belongs beside any that is ticked. */
    readonly Fields: ComponentType<Editing & { readonly kind: string; readonly howLong: ReactNode }>;
    fields(value: Data, kind: string, usual: Data, settings: Data): Data;
    /** The value for a day on which none of its events happens. */
    uneventful(value: Data): Data;
  };

  readonly sessions?: {
    /** What must be settled before the session can close, as items of a numbered list. */
    readonly Before: ComponentType;
    /** Whom closing the session will roll for, whether it can be closed yet, and what the GM should be asked about first. */
    closing(
      characters: readonly CharacterView[],
      say: FormatText,
    ): {
      readonly text: string;
      readonly ready: boolean;
      readonly rolls?: boolean;
      readonly warning?: string;
    };
    /** `closed` is the entry that closed the last session, if it is recent. */
    readonly News: ComponentType<{ readonly closed: EntryView | undefined }>;
  };
}
