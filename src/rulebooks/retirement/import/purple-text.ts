import { type ImportedCharacter, tidy } from 'scarbook/contract';
import { sheetFrom, splitLuck } from './luck.ts';

/** Not anchored: the generator ends without a line break, so a second paste starts on the first one's last line. */
const PEASANT = /\b0 ?[-–] ?level occupation ?: ?(.*)|(?<=[a-z)])0-level occupation ?: ?(.*)/i;
const VETERAN =
  /^(?:(?:lawful|neutral|chaotic) )?([\p{L} '’-]{1,60}?) ?\( ?\d{1,2} ?(?:st|nd|rd|th)[ -]level ?\)$/iu;
/** Strength is never imported, but a second one shows that a character's first line has gone missing. */
const FIELD = /^(name|luck|strength) ?: ?(.*)/i;

interface Block {
  readonly line: number;
  readonly occupation: string;
  readonly fields: Map<string, string>;
}

/** Without the marks that a chat, a forum or an e-mail puts around pasted lines. */
function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => tidy(line.replace(/^[\s>•*#-]+|\*\*/g, '')));
}

/** The occupation or class, if a character starts on this line. */
function startOn(line: string): string | undefined {
  const [start, ...callings] = PEASANT.exec(line) ?? VETERAN.exec(line) ?? [];
  return start === undefined ? undefined : callings.join('');
}

/** Only a character's first line makes it sure: a script has `luck:` lines too. */
export function isPurpleText(text: string): boolean | 'maybe' {
  const lines = linesOf(text);
  if (lines.some((line) => PEASANT.exec(line)?.index === 0 || VETERAN.test(line))) return true;
  return lines.some((line) => /^(luck|strength) ?: ?\d/i.test(line)) && 'maybe';
}

/** Purple Sorcerer's text has nothing between characters, so each runs from its first line to the next one's. */
export function readPurpleText(text: string): ImportedCharacter[] {
  const lines = linesOf(text);
  const filled = lines.flatMap((text, index) =>
    text ? { text, line: index + 1, start: startOn(text) } : [],
  );
  const blocks: Block[] = [];
  let heading: string | undefined;

  for (const [index, { text, line, start }] of filled.entries()) {
    if (start !== undefined) {
      blocks.push({ line, occupation: start, fields: new Map(heading ? [['name', heading]] : []) });
      heading = undefined;
      continue;
    }
    const [, label, value = ''] = FIELD.exec(text) ?? [];
    if (!label) continue;
    const field = label.toLowerCase();
    const block = blocks.at(-1);
    // A name just above a character is theirs, unless it closes the one before and a blank line follows.
    const closes = block && !block.fields.has('name') && lines[line - 2] && !lines[line];
    if (field === 'name' && (!block || (filled[index + 1]?.start !== undefined && !closes))) heading = value;
    else if (!block) return [{ line, refuse: ['import.noStart', { label }] }];
    else if (!block.fields.has(field)) block.fields.set(field, value);
    else {
      const twice = { ...characterOf(block), line, refuse: ['import.twice', { label }] as const };
      return [...blocks.slice(0, -1).map(characterOf), twice];
    }
  }
  return blocks.map(characterOf);
}

function characterOf({ fields, ...block }: Block): ImportedCharacter {
  const luck = fields.get('luck') || undefined;
  return { ...block, name: fields.get('name'), ...sheetFrom(splitLuck(luck ?? '') ?? { luck }) };
}
