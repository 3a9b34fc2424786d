/** What could move the cursor, recolour the screen or reorder a line. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal will only show. It keeps its line breaks. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/\t/g, ' ').replace(UNPRINTABLE, '\ufffd');
}

/** JSON on one line, with the controls escaped that `JSON.stringify` lets through. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    UNPRINTABLE,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const text = printable(lines.join('\n'));
  const { columns } = stream;
  stream.write(`${columns ? text.replace(/^.+$/gm, (line) => withHangingIndent(line, columns)) : text}\n`);
}

/** A long line broken at its spaces, with the rest indented under it. A terminal would break it mid-word. */
export function withHangingIndent(line: string, columns: number): string {
  if (line.length <= columns) return line;
  const indent = ' '.repeat(Math.min(/^ *(\d+\. )?/.exec(line)?.[0].length ?? 0, columns / 2) + 2);
  const [first = '', ...words] = line.split(/(?<=\S) /);
  const rows = [first];
  for (const word of words) {
    if (`${rows.at(-1)} ${word}`.length <= columns) rows[rows.length - 1] += ` ${word}`;
    else rows.push(indent + word.trimStart());
  }
  return rows.join('\n');
}

/** The columns that a drawing may use. */
export function screenWidth(): number {
  return process.stdout.columns || 100;
}
