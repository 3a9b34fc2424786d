/** The JSON of the Files screen. A file is sent as the request's body, just as it is. */
import type { Step } from '../../engine/step.ts';
import type { Exported } from '../../exchange/export.ts';
import type { Preview } from '../../exchange/import.ts';
import type { ExportKind } from '../../exchange/kinds.ts';

/** `GET /api/campaigns/:id/export/:kind` */
export type { Exported, ExportKind };

/** `POST /api/campaigns/:id/import`, which changes nothing. */
export interface ImportPreview extends Preview {
  /**
   * To be submitted together, like any steps. Null for a whole campaign,
   * which `POST /api/import?request=` makes a new one, answering with its `id`.
   */
  readonly steps: readonly Step[] | null;
}

/** `GET /api/campaigns/:id/files` */
export interface FilesView {
  readonly file: string;
  readonly exports: readonly { readonly kind: ExportKind; readonly label: string }[];
}
