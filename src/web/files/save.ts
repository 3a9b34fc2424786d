import type { TableView } from '../../api/api.ts';
import { fileWords } from '../../lab/show/file-words.ts';
import type { Language } from '../../language/message.ts';
import { send } from '../client/http.ts';
import type { OpenTable } from '../client/table.ts';

export const EXTENSION = '.scarbook';

export const fileNameOf = ({ title }: TableView): string =>
  (fileWords(title).join('-') || 'campaign') + EXTENSION;

/** Hands the campaign's file to `keep`, and then notes how far it goes. */
export async function saveFile(
  { path, table }: Pick<OpenTable, 'path' | 'table'>,
  language: Language,
  keep: (file: Blob) => unknown,
): Promise<void> {
  await keep(await (await send(`${path}/file`, language)).blob());
  const body = { seq: table.seq, at: table.latest?.at };
  // The file is saved even if there is no room to note it.
  await send(`${path}/saved`, language, { method: 'PUT', body }).catch(() => {});
}
