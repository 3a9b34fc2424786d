/** The JSON of the Files screen. A file is sent as the request's body, just as it is; several, as a form. */
import type { Step } from '../../engine/plan/step.ts';
import type { Exported } from '../../exchange/export.ts';
import type { Preview } from '../../exchange/import.ts';
import type { ExportKind } from '../../exchange/kinds.ts';
import type { ImportDecisions, ImportQuestion } from '../../exchange/questions.ts';
import type { RestoreReport } from '../backups/api.ts';

/** `GET /api/campaigns/:id/export/:kind` */
export type { Exported, ExportKind, ImportDecisions };

/** A question in the reader's language. */
export interface QuestionView extends Pick<ImportQuestion, 'subject' | 'key' | 'answer'> {
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly doubt?: string;
}

/** `POST /api/campaigns/:id/import`, which changes nothing. A form has `file`s, and `answers` as JSON. */
export interface ImportPreview extends Preview {
  /**
   * To be submitted together, like any steps. Null for a whole campaign,
   * which `POST /api/import?request=` makes a new one, answering with its `id`.
   */
  readonly steps: readonly Step[] | null;
  /** While one has no answer, there are no steps. */
  readonly questions: readonly QuestionView[];
  /** Why nothing can be imported with the answers as they stand. */
  readonly refusal?: string;
}

/**
 * `POST /api/open?request=&name=&choice=` takes a campaign's file, as `GET /api/campaigns/:id/file` gives one.
 * `PUT /api/campaigns/:id/saved` then names the last entry of a file that the GM has been given.
 */
export interface OpenedFile {
  readonly id: string;
  /** How many entries the file has, and how many of them that campaign lacked. */
  readonly entries: number;
  readonly gained: number;
  /** That campaign has gone further than the file, so nothing was done: the `choice` is `both`, or this report's `lost`. */
  readonly replacing?: RestoreReport;
}

/** `GET /api/campaigns/:id/files` */
export interface FilesView {
  readonly file: string;
  /** What this campaign can import, as a sentence, and a sample spreadsheet. */
  readonly formats: string;
  readonly sample: string;
  readonly exports: readonly { readonly kind: ExportKind; readonly label: string }[];
}
