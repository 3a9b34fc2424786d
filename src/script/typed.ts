import { CST, Lexer } from 'yaml';

/** A number that ends a value, or one that ends a key. */
const LAST = /#\d+(?: *(?:$|[,\]}])| +#)|(?<=(?:^|[{,])[^:\n]{1,200})#\d+:/u.source;
/** `hp: 3 #2` and `do: undo #2` have comments too. */
const NO_NAME = /\bdo: {1,9}[\w-]{1,40}|: (?:true|false|yes|no|null)/u.source;
/** The space in "Guard #2", but not the one before the comment in `who: Mara #1 attack`. */
const NUMBERED = new RegExp(`(?<=\\p{L}) (?=#)(?=${LAST})(?<!(?:${NO_NAME}) )`, 'gimu');
const CURLY = /[“‘]([^"“”\\\n]{0,500}?)[”’](?= *(?:: |:?$| #))/my;
const CURLY_IN_BRACKETS = /[“‘]([^"“”\\\n]{0,500}?)[”’](?= *(?:[,:\]}]|$))/my;
/** The lexer's own tokens, which are not in the text. */
const MARKERS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

/** Stands for a space that must not start a comment. `restored` turns it back. */
const JOINER = '\u00a0';

/** Without the ``` lines that a chat puts around pasted text. Every other line keeps its number. */
export function unfenced(text: string): string {
  return text.replace(/^```\w*[ \t]*$/gm, '');
}

/**
 * YAML as it was meant by someone who typed it in a word processor, or pasted it from a page: with no-break
 * spaces, curly quotes around a value, and names such as Guard #2. Every character keeps its line and column.
 */
export function asMeant(text: string): string {
  const source = text.replace(/\r\n?/g, '\n');
  const spaced = (/^\s*```/.test(source) ? unfenced(source) : source).replace(/[\u00a0\u202f]/g, ' ');
  const joined = spaced.replace(NUMBERED, JOINER);
  return /[“‘]/.test(joined) ? straightened(joined) : joined;
}

export function restored(value: string): string {
  return value.replaceAll(JOINER, ' ');
}

/** Only the quotes around a whole value: inside one, they are part of the text. */
function straightened(source: string): string {
  let [result, copied, offset, brackets] = ['', 0, 0, 0];
  let previous = '';
  for (const token of new Lexer().lex(source)) {
    if (previous === CST.SCALAR) {
      const quoted = brackets > 0 ? CURLY_IN_BRACKETS : CURLY;
      quoted.lastIndex = offset;
      const [whole, inner] = (offset >= copied && quoted.exec(source)) || [];
      if (whole) {
        result += `${source.slice(copied, offset)}"${inner}"`;
        copied = offset + whole.length;
      }
    } else if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    if (previous === CST.SCALAR || !MARKERS.includes(token)) offset += token.length;
    previous = token;
  }
  return result + source.slice(copied);
}
