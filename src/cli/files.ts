import { createReadStream, existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { FileFault } from '../api/ledger/fault.ts';
import { decodeFile } from '../exchange/decode.ts';
import { Refusal } from '../language/refusal.ts';

export const REFUSALS = {
  unreadable: {
    en: '{code, select, ENOENT {There is no file {file}} EISDIR {{file} is a folder, not a file} EACCES {You are not allowed to read {file}} other {{file} cannot be read ({code})}}.',
    it: '{code, select, ENOENT {Il file {file} non esiste} EISDIR {{file} è una cartella, non un file} EACCES {Non hai il permesso di leggere {file}} other {Impossibile leggere {file} ({code})}}.',
  },
  tooLarge: {
    en: '{file} is over the limit of {megabytes} MB.',
    it: '{file} supera il limite di {megabytes} MB.',
  },
};

function nameOf(path: string): string {
  return path === '-' ? 'stdin' : path;
}

/** The text of a file, or of standard input for `-`. It stops reading at `mostBytes`. */
export async function readText(path: string, mostBytes: number): Promise<string> {
  const file = nameOf(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > mostBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new Refusal(REFUSALS.unreadable, { file, code: (error as NodeJS.ErrnoException).code ?? '?' });
  }
  if (size > mostBytes) throw new Refusal(REFUSALS.tooLarge, { file, megabytes: mostBytes / 1e6 });
  return inFile(path, () => decodeFile(Buffer.concat(chunks)));
}

/** Under another name first, so that a full disk leaves neither half a file nor the loss of an older one. */
export function replaceFile(file: string, text: string, mode?: number): void {
  const draft = `${file}.${process.pid}.unfinished`;
  try {
    writeFileSync(draft, text, { mode, flush: true });
    renameSync(draft, file);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Runs `work`, and has any refusal from it reported as lying in that file. */
export async function inFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) blame(error, path);
    throw error;
  }
}

/** Names the file or the option that a refusal lies in. A fault of the campaign's file names its own. */
export function blame(refusal: Refusal, source: string): void {
  if (!(refusal instanceof FileFault)) refusal.source ??= source;
}

/** "evening.yaml:12:5: ", as editors and terminals link it. */
export function placeIn(path: string, place: Refusal['place']): string {
  return `${nameOf(path)}${place ? `:${place.line}:${place.column}` : ''}: `;
}

export function whereIs({ source, place }: Refusal): string {
  return source === undefined ? '' : placeIn(source, place);
}
