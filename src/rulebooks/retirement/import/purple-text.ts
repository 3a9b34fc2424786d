import { type ImportedCharacter, tidy } from 'scarbook/contract';
import { sheetFrom, splitLuck } from './luck.ts';

/** Not anchored: the generator ends without a line break, so a second paste starts on the first one's last line. */
const PEASANT = /\b0 ?[-–] ?level occupation ?: ?(.*)|(?<=[a-z)])0-level occupation ?: ?(.*)/i;
const VETERAN =
  /^(?:(?:lawful|neutral|chaotic) )?([\p{L} '’-]{1,60}?) ?\( ?(\d{1,2}) ?(?:st|nd|rd|th)[ -]level ?\)$/iu;
/** A second one of these shows that a character's first line has gone missing. */
const FIELD = /^(name|luck|strength) ?: ?(.*)/i;
/** These share lines: "AC: 9; HP: 3". The header's "| HP: normal" is not one. */
const STAT = /(?:^|[;,] ?|(?<=\d) )(hp|init|strength|agility|stamina) ?: ?(.*?)(?= ?[;,]| \p{L}+ ?:|$)/giu;
const ASIDE = /\([^()]*\)/g;

interface Block {
  readonly line: number;
  readonly occupation: string;
  readonly fields: Map<string, string>;
  readonly stats: Map<string, string>;
}

/** Without the marks that a chat, a forum or an e-mail puts around pasted lines. */
function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/).map((line) => tidy(line.replace(/^[\s>•*#-]+|\*\*/g, '')));
}

/** The occupation or class and the level, if a character starts on this line. */
function startOn(line: string): { occupation: string; level: string } | undefined {
  const peasant = PEASANT.exec(line);
  if (peasant) return { occupation: peasant.slice(1).join(''), level: '0' };
  const [, occupation, level] = VETERAN.exec(line) ?? [];
  return occupation && level ? { occupation, level } : undefined;
}

/** The first of each counts: a familiar's or a mule's may follow. */
function noteStats(line: string, { stats }: Block): void {
  for (const [, label = '', value] of tidy(line.replace(ASIDE, '')).matchAll(STAT)) {
    if (value && !stats.has(label.toLowerCase())) stats.set(label.toLowerCase(), value.replace(/[−–—]/, '-'));
  }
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
      const fields = new Map(heading ? [['name', heading]] : []);
      blocks.push({ line, occupation: start.occupation, fields, stats: new Map([['level', start.level]]) });
      heading = undefined;
      continue;
    }
    const block = blocks.at(-1);
    if (block) noteStats(text, block);
    const [, label, value = ''] = FIELD.exec(text) ?? [];
    if (!label) continue;
    const field = label.toLowerCase();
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

function characterOf({ fields, stats, ...block }: Block): ImportedCharacter {
  const luck = fields.get('luck') || undefined;
  const { hp, init: initiative, ...rest } = Object.fromEntries(stats);
  // A Judge may have written "HP: 3/8".
  const [hpLeft, most = hpLeft] = hp?.split('/').map(tidy) ?? [];
  return {
    ...block,
    name: fields.get('name'),
    stats: { ...rest, initiative, hp: most, hpLeft },
    ...sheetFrom(splitLuck(luck ?? '') ?? { luck }),
  };
}
