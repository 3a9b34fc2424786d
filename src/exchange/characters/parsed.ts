import { type Data, isRecord } from '../../engine/data.ts';
import { MOST_CHARACTERS } from '../../engine/state/state.ts';
import { match, quotable, tidy } from '../../language/loose.ts';
import type { Message, Values } from '../../language/message.ts';
import { type Reason, Refusal } from '../../language/refusal.ts';
import { REFUSALS } from './messages.ts';

/** A character as a reader found them: their values are not yet checked, nor their name made distinct. */
export interface ParsedCharacter {
  /** Empty if the file gives none. */
  readonly name: string;
  /** What to call them if they have no name, such as their occupation. */
  readonly occupation: string;
  /** The rest of an `add` step. */
  readonly fields: Data;
  /** The line, or a spreadsheet's row, where they start. */
  readonly line?: number;
  readonly file?: string;
}

export interface ParsedParty {
  readonly source: 'purpleSorcerer' | 'foundry' | 'spreadsheet' | 'script';
  readonly characters: readonly ParsedCharacter[];
  readonly notes?: readonly Reason[];
}

export function refusalAt(line: number | undefined, message: Message, values?: Values): Refusal {
  return Object.assign(new Refusal(message, values), line && { place: { line, column: 1 } });
}

/** "Hunter (no. 3)". Many characters have no name, so their place in the file is what finds them. */
export function labelOf(
  { name, occupation }: Pick<ParsedCharacter, 'name' | 'occupation'>,
  index: number,
): Values {
  return { who: quotable(name || occupation) || '—', number: index + 1 };
}

export function requireFew(count: number): void {
  if (count > MOST_CHARACTERS) throw new Refusal(REFUSALS.tooMany, { most: MOST_CHARACTERS });
}

/** The value at a dotted path, whatever the letter case of its keys. Blank text counts as no value. */
export function looseAt(root: unknown, path: string): unknown {
  let value = root;
  for (const part of path.split('.')) {
    const key = isRecord(value) ? match(part, Object.keys(value)) : undefined;
    value = key === undefined ? undefined : (value as Data)[key];
  }
  return value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
}

export function textAt(root: unknown, path: string): string {
  const value = looseAt(root, path);
  return typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
}
