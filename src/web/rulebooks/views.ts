import type { ComponentType, ReactNode } from 'react';
import type { Data, Form } from '../../api/api.ts';
import type { StepFieldsProps, StepForm } from '../acting/acting.ts';
import type { SheetProps } from '../cards/sheet.ts';
import type { Editing } from '../forms/editing.ts';
import { byFolder } from './by-folder.ts';

export type SidesProps = Editing & { readonly sides: readonly string[] };

/** `howLong` asks on how many of the days an event happens, and belongs beside any that is ticked. */
export type DayProps = Editing & { readonly kind: string; readonly howLong: ReactNode };

/** A rulebook's own drawings, which its `web/views.ts` exports as `views`. Any rulebook works without them. */
export interface RulebookViews {
  /** By the short name of one of its own actions. */
  readonly steps?: Readonly<Record<string, StepForm>>;
  /** Starts a sheet. */
  readonly Setup?: ComponentType<Editing & { readonly owner: string; readonly form: Form }>;
  /** Editors for settings, by name. */
  readonly settings?: Readonly<Record<string, ComponentType<Editing<unknown>>>>;

  /** A sheet in one line of the turn order, where its declared readings would not do. */
  readonly Glance?: ComponentType<SheetProps>;
  /** Its fields of `encounter-start`. */
  readonly EncounterStart?: ComponentType<SidesProps>;
  /** What it keeps on a side of the encounter. */
  readonly Side?: ComponentType<{ readonly side: string }>;
  /** The fields of the step that it declares as its `aftermath`, which is taken if they are filled in, and may be taken `again`. */
  readonly Aftermath?: ComponentType<StepFieldsProps & { readonly again: boolean }>;

  /** Its part of a day in camp, and the `end-day` fields that it comes to. */
  readonly day?: {
    readonly Fields: ComponentType<DayProps>;
    fields(value: Data, kind: string, usual: Data, settings: Data): Data;
    /** The value for a day on which none of its events happens. */
    uneventful(value: Data): Data;
  };
}

export const viewsOf = byFolder(
  import.meta.glob<RulebookViews>('../../rulebooks/*/web/views.ts', { eager: true, import: 'views' }),
);
