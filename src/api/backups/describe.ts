import type { Entry } from '../../campaign/ledger.ts';
import { titleOf } from '../../campaign/title.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Backup } from '../../hosts/node/store/backups.ts';
import { contentsOf } from '../../hosts/node/store/contents.ts';
import type { RestorePlan } from '../../hosts/node/store/restore-plan.ts';
import { format, type Language } from '../../language/message.ts';
import { BACKUP_KINDS, BACKUP_WORDS, RESTORE_WORDS } from '../ledger/messages.ts';

/** A step, as a list of backups names it. Its time is left for the reader's own clock. */
export interface StepLine {
  readonly title: string;
  readonly at: string;
}

export interface BackupLine {
  /** Null for a file that cannot be read, and so cannot be restored. */
  readonly last: StepLine | null;
  /** How far the campaign had come, and why the copy was made. */
  readonly about: string;
}

/** What a restore does, or did. */
export interface RestoreReport {
  /** The step that the campaign goes back to. */
  readonly last: StepLine | null;
  /** How many later entries go; null if that cannot be told. */
  readonly lost: number | null;
  readonly loss: string;
  /** The latest of them, oldest first. */
  readonly lostSteps: readonly StepLine[];
  /** What becomes of the present file, and of the players' links. */
  readonly consequences: readonly string[];
}

function stepLine(entry: Entry, rules: Rules, language: Language): StepLine {
  return { title: titleOf(entry, rules, language), at: entry.at };
}

export function describeBackup(backup: Backup, rules: Rules, language: Language): BackupLine {
  const why = format(BACKUP_KINDS[backup.kind], language);
  if (backup.kind === 'unreadable') return { last: null, about: why };
  const contents = contentsOf(backup);
  if (!contents) return { last: null, about: format(BACKUP_WORDS.unreadable, language) };
  const { title, session, day } = contents.head.state.scene;
  const reached = format(BACKUP_WORDS.reached, language, { session, day, entries: contents.head.seq });
  return {
    last: stepLine(contents.last, rules, language),
    about: [reached, why, ...(backup.kind === 'earlier' && title ? [title] : [])].join(' · '),
  };
}

export function describeRestore(
  { from, present, lost, keepsLinks }: RestorePlan,
  tense: 'before' | 'after',
  rules: Rules,
  language: Language,
): RestoreReport {
  const lostSteps = lost?.latest.map((entry) => stepLine(entry, rules, language)) ?? [];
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
    last: describeBackup(from, rules, language).last,
    lost: lost?.entries ?? null,
    loss: format(loss, language, values),
    lostSteps,
    consequences: consequences.map((message) => format(message, language, values)),
  };
}
