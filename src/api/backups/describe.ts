import type { Entry } from '../../campaign/ledger.ts';
import { titleOf } from '../../campaign/title.ts';
import type { Rules } from '../../engine/rules.ts';
import { format, type Language } from '../../language/message.ts';
import type { Disk } from '../store/disk.ts';
import { contentsOf } from '../store/inspect.ts';
import type { BackupLine, RestoreReport, StepLine } from './api.ts';
import type { Backup, RestorePlan } from './backups.ts';
import { BACKUP_KINDS, BACKUP_WORDS, RESTORE_WORDS } from './messages.ts';

/** Who is told of a backup, and where it lies. */
export interface BackupReader {
  readonly disk: Disk;
  readonly rules: Rules;
  readonly language: Language;
}

function stepLine(entry: Entry, { rules, language }: BackupReader): StepLine {
  return { title: titleOf(entry, rules, language), at: entry.at };
}

export function describeBackup(backup: Backup, reader: BackupReader): BackupLine {
  const { disk, language } = reader;
  const why = format(BACKUP_KINDS[backup.kind], language);
  if (backup.kind === 'unreadable') return { last: null, about: why };
  const contents = contentsOf(disk, backup);
  if (!contents) return { last: null, about: format(BACKUP_WORDS.unreadable, language) };
  const { title, session, day } = contents.head.state.scene;
  const reached = format(BACKUP_WORDS.reached, language, { session, day, entries: contents.head.seq });
  return {
    last: stepLine(contents.last, { ...reader, rules: reader.rules.forScene(contents.head.state.scene) }),
    about: [reached, why, ...(backup.kind === 'earlier' && title ? [title] : [])].join(' · '),
  };
}

export function describeRestore(
  { from, present, lost, keepsLinks }: RestorePlan,
  tense: 'before' | 'after',
  reader: BackupReader,
): RestoreReport {
  const lostSteps = lost?.latest.map((entry) => stepLine(entry, reader)) ?? [];
  const listed = lostSteps.length === 0 ? 'none' : lostSteps.length === lost?.entries ? 'all' : 'some';
  const values = { tense, present, listed, entries: lost?.entries ?? 0 };
  const loss = !lost
    ? RESTORE_WORDS.unknown
    : lost.entries === 0
      ? RESTORE_WORDS.nothing
      : RESTORE_WORDS.lost;
  const consequences = [
    ...(present === 'missing' ? [] : [RESTORE_WORDS[present]]),
    keepsLinks ? RESTORE_WORDS.linksKept : RESTORE_WORDS.linksLost,
  ];
  return {
    last: describeBackup(from, reader).last,
    lost: lost?.entries ?? null,
    loss: format(loss, reader.language, values),
    lostSteps,
    consequences: consequences.map((message) => format(message, reader.language, values)),
  };
}
