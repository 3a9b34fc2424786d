/** The comment that starts a question's file, with the command that answers it. */
import type { FormatText } from '../client/text.ts';
import { TEXT } from './messages.ts';

const HEADER = /^#.*: scarbook odds .*\n+/;
const RUNS = /^#.*: scarbook odds \S+ --simulate ([1-9]\d{0,6})\b/;

/** A file that was saved here before has one already, which this replaces. */
export function withHeader(
  text: string,
  file: string,
  simulate: number | undefined,
  say: FormatText,
): string {
  const command = `scarbook odds ${file}${simulate ? ` --simulate ${simulate}` : ''}`;
  return `# ${say(TEXT.command, { command })}\n\n${text.replace(HEADER, '')}`;
}

export function runsInHeader(text: string): number | undefined {
  return Number(RUNS.exec(text)?.[1]) || undefined;
}
