import { REFUSALS } from '../../../exchange/characters/messages.ts';
import { labelOf, type ParsedParty, refusalAt, requireFew } from '../../../exchange/characters/parsed.ts';
import { tidy } from '../../../language/loose.ts';
import { foundOf, splitLuck } from './dcc.ts';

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

/** Whether some line is a character's first. */
export function startsPurple(text: string): boolean {
  return linesOf(text).some((line) => PEASANT.exec(line)?.index === 0 || VETERAN.test(line));
}

export function hasPurpleFields(text: string): boolean {
  return /^(luck|strength) ?: ?\d/im.test(linesOf(text).join('\n'));
}

/** Purple Sorcerer's text has nothing between characters, so each runs from its first line to the next one's. */
export function readPurpleText(text: string): ParsedParty {
  const lines = linesOf(text);
  const filled = lines.flatMap((text, index) =>
    text ? { text, line: index + 1, start: startOn(text) } : [],
  );
  const blocks: Block[] = [];
  let heading: string | undefined;

  filled.forEach(({ text, line, start }, index) => {
    if (start !== undefined) {
      blocks.push({ line, occupation: start, fields: new Map(heading ? [['name', heading]] : []) });
      requireFew(blocks.length);
      heading = undefined;
      return;
    }
    const [, label, value = ''] = FIELD.exec(text) ?? [];
    if (!label) return;
    const field = label.toLowerCase();
    const block = blocks.at(-1);
    // A name just above a character is theirs, unless it closes the one before and a blank line follows.
    const closes = block && !block.fields.has('name') && lines[line - 2] && !lines[line];
    if (field === 'name' && filled[index + 1]?.start !== undefined && !closes) heading = value;
    else if (!block) {
      if (field !== 'name') throw refusalAt(line, REFUSALS.noStart, { label });
      heading = value;
    } else if (block.fields.has(field)) {
      const who = labelOf(
        { name: block.fields.get('name') ?? '', occupation: block.occupation },
        blocks.length - 1,
      );
      throw refusalAt(line, REFUSALS.twice, { ...who, label });
    } else block.fields.set(field, value);
  });

  const characters = blocks.map(({ fields, ...block }, index) => {
    const written = fields.get('luck');
    return foundOf({ ...block, name: fields.get('name') ?? '', ...(written && splitLuck(written)) }, index);
  });
  return { source: 'purpleSorcerer', characters };
}
