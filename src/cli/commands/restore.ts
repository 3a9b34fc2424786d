import { dirname, resolve } from 'node:path';
import type { StepLine } from '../../api/backups/api.ts';
import type { Backup } from '../../api/backups/backups.ts';
import { type BackupReader, describeBackup, describeRestore } from '../../api/backups/describe.ts';
import {
  backupFolder,
  contentsOf,
  listBackups,
  missingCampaigns,
  restoreBackup,
} from '../../hosts/node/store/index.ts';
import { quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Context } from '../context.ts';

const SAID = {
  none: { en: '{file} has no backups.', it: '{file} non ha copie di sicurezza.' },
  elsewhere: {
    en: '{file} is missing, and has backups. If that is the campaign, give it as --campaign.',
    it: '{file} manca, e ha delle copie di sicurezza. Se la campagna è quella, indicala con --campaign.',
  },
  heading: {
    en: 'Backups in {folder}, newest first, each by its last step:',
    it: 'Copie di sicurezza in {folder}, dalla più recente, ognuna con il suo ultimo passo:',
  },
  how: {
    en: '“scarbook restore {number}” goes back to that one. Whatever it replaces is kept.',
    it: '“scarbook restore {number}” torna a quella copia. Ciò che sostituisce viene conservato.',
  },
  restored: { en: 'Restored backup {number}: {backup}', it: 'Ripristinata la copia {number}: {backup}' },
  kept: {
    en: 'What it replaced is backup {number}: {file}',
    it: 'Ciò che ha sostituito è la copia {number}: {file}',
  },
  notANumber: {
    en: '“{typed}” is not a backup’s number. “scarbook restore” lists them; choose the campaign with --campaign.',
    it: '“{typed}” non è il numero di una copia. “scarbook restore” le elenca; la campagna si sceglie con --campaign.',
  },
};

const readerOf = ({ rules, language }: Context): BackupReader => ({ rules, language, contentsOf });

/** It does not need the campaign to open, since backups matter most when it cannot be. */
export function restore(typed: string | undefined, context: Context): void {
  const { options } = context;
  const file = resolve(context.campaignPath);
  const backups = listBackups(file);
  if (typed === undefined) {
    if (!options.json) context.print(listing(file, backups, context));
    else
      context.printJson({
        backups: backups.map((backup) => ({
          ...backup,
          last: describeBackup(backup, readerOf(context)).last,
        })),
      });
    return;
  }

  const number = /^\s*\d{1,9}\s*$/.test(typed)
    ? Number(typed)
    : backups.find((backup) => [resolve(typed), resolve(backupFolder(file), typed)].includes(backup.file))
        ?.number;
  if (number === undefined) throw new Refusal(SAID.notANumber, { typed: quotable(typed) });
  const restored = restoreBackup(file, number);
  const { from, kept, keepsLinks } = restored;
  const { lost, loss, lostSteps, consequences } = describeRestore(restored, 'after', readerOf(context));
  if (options.json) context.printJson({ from, kept: kept ?? null, lost, keepsLinks });
  else
    context.print([
      context.say(SAID.restored, { number, backup: backupLine(from, context) }),
      loss,
      ...lostSteps.map((step) => `  ${stepLine(step, context)}`),
      ...consequences,
      ...(kept ? [context.say(SAID.kept, { number: kept.number, file: kept.file })] : []),
    ]);
}

function listing(file: string, backups: readonly Backup[], context: Context): string[] {
  if (backups.length === 0)
    return [
      context.say(SAID.none, { file }),
      ...missingCampaigns(dirname(file)).map((file) => context.say(SAID.elsewhere, { file })),
    ];
  const best = backups.find((backup) => describeBackup(backup, readerOf(context)).last);
  return [
    context.say(SAID.heading, { folder: backupFolder(file) }),
    ...backups.map((backup) => `${String(backup.number).padStart(6)}  ${backupLine(backup, context)}`),
    ...(best ? [context.say(SAID.how, { number: best.number })] : []),
  ];
}

function timeOf(at: string, { language }: Context): string {
  return new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}

function stepLine({ title, at }: StepLine, context: Context): string {
  return `${title} · ${timeOf(at, context)}`;
}

function backupLine(backup: Backup, context: Context): string {
  const { last, about } = describeBackup(backup, readerOf(context));
  return `${last ? stepLine(last, context) : timeOf(backup.at, context)} · ${about}`;
}
