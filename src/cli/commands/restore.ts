import { dirname, resolve } from 'node:path';
import type { BackupLine } from '../../api/backups/api.ts';
import type { Backup } from '../../api/backups/backups.ts';
import { describeBackup, describeRestore } from '../../api/backups/describe.ts';
import { missingCampaigns } from '../../api/store/renamed.ts';
import { DISK } from '../../hosts/node/store/disk.ts';
import { backupFolder, listBackups, restoreBackup } from '../../hosts/node/store/index.ts';
import { quotable } from '../../language/loose.ts';
import { Refusal } from '../../language/refusal.ts';
import type { CliContext } from '../context.ts';
import { facts } from '../sheets/drawing.ts';

export const SAID = {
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

type Described = Backup & BackupLine;

/** It does not need the campaign to open, since backups matter most when it cannot be. */
export function restore(typed: string | undefined, context: CliContext): void {
  const { rules, language, options } = context;
  const reader = { disk: DISK, rules, language };
  const described = (backup: Backup): Described => ({ ...backup, ...describeBackup(backup, reader) });
  const file = resolve(context.campaignPath);
  const backups = listBackups(file);
  if (typed === undefined) {
    const all = backups.map(described);
    if (options.json) context.printJson({ backups: all.map(({ about: _, ...each }) => each) });
    else context.print(listing(file, all, context));
    return;
  }

  const paths = [resolve(typed), resolve(backupFolder(file), typed)];
  const named = backups.find((backup) => paths.includes(backup.file));
  const number = /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : named?.number;
  if (number === undefined) throw new Refusal(SAID.notANumber, { typed: quotable(typed) });
  const restored = restoreBackup(file, number);
  const { from, kept, keepsLinks } = restored;
  const { lost, loss, lostSteps, consequences } = describeRestore(restored, 'after', reader);
  if (options.json) context.printJson({ from, kept: kept ?? null, lost, keepsLinks });
  else
    context.print([
      context.say(SAID.restored, { number, backup: backupLine(described(from), context) }),
      loss,
      ...lostSteps.map((step) => `  ${stepLine(step, context)}`),
      ...consequences,
      ...(kept ? [context.say(SAID.kept, { number: kept.number, file: kept.file })] : []),
    ]);
}

function listing(file: string, backups: readonly Described[], context: CliContext): string[] {
  if (backups.length === 0)
    return [
      context.say(SAID.none, { file }),
      ...missingCampaigns(DISK, dirname(file)).map((file) => context.say(SAID.elsewhere, { file })),
    ];
  const best = backups.find(({ last }) => last);
  return [
    context.say(SAID.heading, { folder: backupFolder(file) }),
    ...backups.map((backup) => `${String(backup.number).padStart(6)}  ${backupLine(backup, context)}`),
    ...(best ? [context.say(SAID.how, { number: best.number })] : []),
  ];
}

function stepLine({ title, at }: { title?: string; at: string }, { language }: CliContext): string {
  return facts(title, new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' }));
}

function backupLine({ last, at, about }: Described, context: CliContext): string {
  return facts(stepLine(last ?? { at }, context), about);
}
