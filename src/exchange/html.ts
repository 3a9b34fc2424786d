import { Parser } from 'htmlparser2';
import { Refusal } from '../language/refusal.ts';
import { REFUSALS } from './messages.ts';

export const HTML_START = /^\s*<(!doctype html|!--|\?xml|html|head|body|meta|div|pre|table|p|b|br|span)\b/i;
/** The parser slows down with every tag that is left open. */
const DEEPEST = 2000;
const UNSEEN = ['head', 'script', 'style', 'select', 'template'];
const PREFORMATTED = ['pre', 'textarea'];
const BLOCK = /^(br|hr|p|div|li|tr|h\d|pre|textarea|table|section|article|d[dt])$/;

/** A saved page's text, as selecting it all and copying would give it: a table's cells are parted by tabs. */
export function textOfPage(html: string): string {
  const parts: string[] = [];
  let [depth, unseen, preformatted] = [0, 0, 0];
  const pass = (tag: string, step: number): void => {
    depth += step;
    if (depth > DEEPEST) throw new Refusal(REFUSALS.deepPage, { most: DEEPEST });
    if (UNSEEN.includes(tag)) unseen += step;
    if (PREFORMATTED.includes(tag)) preformatted += step;
    if (step < 0 && /^t[dh]$/.test(tag)) parts.push('\t');
    if (BLOCK.test(tag) && (tag === 'br' ? step > 0 : parts.at(-1) !== '\n')) parts.push('\n');
  };
  new Parser({
    onopentagname: (tag) => pass(tag, 1),
    onclosetag: (tag) => pass(tag, -1),
    ontext(text) {
      const isLayout = text.trim() === '' && parts.at(-1) === '\n';
      if (unseen === 0 && !isLayout) parts.push(preformatted > 0 ? text : text.replace(/\s+/g, ' '));
    },
  }).end(html);
  return parts.join('');
}
