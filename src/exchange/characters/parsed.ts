import type { Campaign } from '../../campaign/campaign.ts';
import type { Data } from '../../engine/data.ts';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import { quotable, tidy } from '../../language/loose.ts';
import { type Language, type Message, type Translated, type Values, worded } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { REFUSALS, WHO } from '../messages.ts';
import type { ImportQuestions } from '../questions.ts';
import type { Columns } from '../spreadsheet/columns.ts';

/** What every reader of one import works with. Its notes are written in `language`. */
export interface ImportJob {
  readonly campaign: Campaign;
  readonly language: Language;
  readonly questions: ImportQuestions;
  readonly columns: Columns;
}

/** A character as a reader found them: their values are not yet validated, nor their name made distinct. */
export interface ParsedCharacter {
  /** Empty if the file gives none. */
  readonly name: string;
  /** What to call them if they have no name. */
  readonly occupation: string;
  /** The rest of an `add` step. */
  readonly fields: Data;
  /** The sheets among those that the file may not have meant. One is left out if it lacks a value, or has a bad one and they have another. */
  readonly extras?: readonly string[];
  /** The line, or a spreadsheet's row, where they start. */
  readonly line?: number;
  readonly file?: string;
}

/** Another GM's settings, merged into this campaign's. */
export interface MergedSettings {
  /** Those that change, as a script writes them. */
  readonly settings: Data | undefined;
  /** Each change that takes nothing from this GM. */
  readonly lines: readonly string[];
  /** Each conflict, and whose value is taken. */
  readonly conflicts: readonly string[];
}

/** What one file brings. */
export interface ParsedFile {
  /** As in "3 characters from …". */
  readonly source: Translated;
  readonly characters: readonly ParsedCharacter[];
  readonly settings?: MergedSettings;
  readonly notes?: readonly string[];
}

export function refusalAt(line: number | undefined, message: Message, values?: Values): Refusal {
  return Object.assign(new Refusal(message, values), line && { place: { line, column: 1 } });
}

/** "Character 3 (Hunter)". Many characters have no name, so their place in the file is what finds them. */
export function labelOf(character: { name: string; occupation: string }, index: number): Translated {
  const name = quotable(character.name || character.occupation) || '—';
  return worded(WHO, { name, number: index + 1 });
}

export function requireFew(count: number): void {
  if (count > MOST_CHARACTERS) throw new Refusal(REFUSALS.tooMany, { most: MOST_CHARACTERS });
}

/** A name, from whatever a file has in its place. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
}
