import { resolve } from 'node:path';
import { quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import { BACKUP_KINDS, type Backup, backupFolder, listBackups, restoreBackup } from '../../store/index.ts';
import type { Context } from '../context.ts';

const SAID = {
  none: { en: '{file} has no backups.', it: '{file} non ha copie di sicurezza.' },
  heading: {
    en: 'Backups in {folder}, newest first:',
    it: 'Copie di sicurezza in {folder}, dalla più recente:',
  },
  entries: {
    en: '{entries, plural, one {one entry} other {# entries}}',
    it: '{entries, plural, one {una voce} other {# voci}}',
  },
  how: {
    en: '“scarbook restore {number}” goes back to that one, and keeps the current file.',
    it: '“scarbook restore {number}” torna a quella copia, e conserva il file attuale.',
  },
  restored: { en: 'Restored backup {backup}.', it: 'Ripristinata la copia {backup}.' },
  kept: {
    en: 'What it replaced is kept as backup {number}: {file}',
    it: 'Ciò che ha sostituito è conservato come copia {number}: {file}',
  },
  notANumber: {
    en: '“{typed}” is not a backup’s number. “scarbook restore” lists them; choose the campaign with --campaign.',
    it: '“{typed}” non è il numero di una copia. “scarbook restore” le elenca; la campagna si sceglie con --campaign.',
  },
};

/** It never opens the campaign to list its backups, since they matter most when it cannot be opened. */
export function restore(typed: string | undefined, context: Context): void {
  const file = resolve(context.campaignPath);
  const backups = listBackups(file);
  if (typed === undefined) {
    if (context.options.json) context.printJson({ backups });
    else context.print(listing(file, backups, context));
    return;
  }

  const number = /^\s*\d{1,9}\s*$/.test(typed)
    ? Number(typed)
    : backups.find((backup) => [resolve(typed), resolve(backupFolder(file), typed)].includes(backup.file))
        ?.number;
  if (number === undefined) throw new Refusal(SAID.notANumber, { typed: quotable(typed) });
  const { from, kept } = restoreBackup(file, number);
  if (context.options.json) context.printJson({ from, kept: kept ?? null });
  else {
    context.print(context.say(SAID.restored, { backup: `${from.number} (${describe(from, context)})` }));
    if (kept) context.print(context.say(SAID.kept, { number: kept.number, file: kept.file }));
  }
}

function listing(file: string, backups: readonly Backup[], context: Context): string[] {
  if (backups.length === 0) return [context.say(SAID.none, { file })];
  const best = backups.find(({ kind }) => kind !== 'unreadable');
  return [
    context.say(SAID.heading, { folder: backupFolder(file) }),
    ...backups.map((backup) => `${String(backup.number).padStart(6)}  ${describe(backup, context)}`),
    ...(best ? [context.say(SAID.how, { number: best.number })] : []),
  ];
}

function describe({ at, entries, kind }: Backup, context: Context): string {
  const time = new Date(at).toLocaleString(context.language, { dateStyle: 'medium', timeStyle: 'short' });
  const size = kind === 'unreadable' ? [] : [context.say(SAID.entries, { entries })];
  return [time, ...size, context.say(BACKUP_KINDS[kind])].join(' · ');
}
