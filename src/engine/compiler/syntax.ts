import { quotable } from '../../language/loose.ts';
import type { Message } from '../../language/message.ts';
import { Refusal } from '../../language/refusal.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';

/** A part of a formula, and its offset in the text. An operator is a call too. */
export type Term = { readonly at: number } & (
  | { readonly literal: number | boolean | string }
  | { readonly name: string }
  | { readonly call: string; readonly terms: readonly Term[] }
);

export const KEYWORDS: readonly string[] = ['and', 'or', 'not', 'in', 'true', 'false', 'self', 'moment'];

const TOKEN = /'[^']*'|"[^"]*"|[‘“][^’”]*[’”]|[\p{L}\d_.]+|[<>=!]=|<>|&&|\|\||\S/gu;
const SPELLINGS = new Map(
  Object.entries({ '==': '=', '!=': '<>', '≠': '<>', '≤': '<=', '≥': '>=', '&&': 'and', '||': 'or' }).concat(
    Object.entries({ '!': 'not', '−': '-', '–': '-', '×': '*', '÷': '/', ';': ',' }),
  ),
);
/** The loosest first. */
const LEVELS = [['or'], ['and'], ['=', '<>', '<', '<=', '>', '>=', 'in'], ['+', '-'], ['*', '/']];
const COMPARISONS = 2;

/** Reads the formula that lies in `text` from `start` to `end`. */
export function parseFormula(text: string, start = 0, end = text.length): Term {
  const tokens = [...text.slice(start, end).matchAll(TOKEN)].map(({ 0: typed, index }) => ({
    typed,
    meant: SPELLINGS.get(typed) ?? typed.toLowerCase(),
    at: start + index,
  }));
  let [next, depth] = [0, 0];
  const peek = (): (typeof tokens)[number] => tokens[next] ?? { typed: '', meant: '', at: end };
  const refuse = (message: Message, { typed, at } = peek()): never => {
    throw new Refusal(message, { typed: quotable(typed), most: LIMITS.depth }, [at]);
  };
  const unexpected = (): never => refuse(next < tokens.length ? FAULTS.unexpected : FAULTS.unfinished);
  const take = (...wanted: string[]): (typeof tokens)[number] | undefined =>
    wanted.includes(peek().meant) ? tokens[next++] : undefined;

  const nested = (level: number): Term => {
    if (++depth > LIMITS.depth) refuse(FAULTS.tooDeep);
    const term = operations(level);
    depth--;
    return term;
  };
  const operations = (level: number): Term => {
    const operators = LEVELS[level];
    if (!operators) return operand();
    const not = level === COMPARISONS && take('not');
    if (not) return { at: not.at, call: 'not', terms: [nested(level)] };
    let left = operations(level + 1);
    for (let operator = take(...operators); operator; operator = take(...operators))
      left = { at: left.at, call: operator.meant, terms: [left, operations(level + 1)] };
    return left;
  };
  const listUntil = (closing: string): Term[] => {
    const terms: Term[] = [];
    if (take(closing)) return terms;
    do terms.push(nested(0));
    while (take(','));
    return take(closing) ? terms : unexpected();
  };
  const operand = (): Term => {
    const { typed, meant, at } = peek();
    if (take('-')) return { at, call: '-', terms: [{ at, literal: 0 }, nested(LEVELS.length)] };
    if (take('[')) return { at, call: '[]', terms: listUntil(']') };
    if (take('(')) {
      const inner = nested(0);
      return take(')') ? inner : unexpected();
    }
    if (take('true', 'false')) return { at, literal: meant === 'true' };
    if (/^\d+d[\d%f]*/.test(meant)) refuse(FAULTS.diceInFormula);
    if (/^\d*\.\d+$/.test(meant)) refuse(FAULTS.fraction);
    if (!/^(\d+$|\p{L}|['"‘“].)/su.test(typed) || KEYWORDS.includes(meant)) unexpected();
    next++;
    if (/^\d/.test(typed)) return { at, literal: Math.min(Number(typed), LIMITS.number) };
    if (!/^\p{L}/u.test(typed)) return { at, literal: typed.slice(1, -1) };
    return take('(') ? { at, call: meant, terms: listUntil(')') } : { at, name: typed };
  };

  const term = operations(0);
  return next === tokens.length ? term : unexpected();
}

/** A text with formulas between braces: one more of `texts` than of `holes`, which are their offsets. */
export function parseHoles(text: string, start = 0): { texts: string[]; holes: [number, number][] } {
  const [texts, holes] = [[], []] as [string[], [number, number][]];
  let from = start;
  for (let open = text.indexOf('{', from); open >= 0; open = text.indexOf('{', from)) {
    const close = text.indexOf('}', open);
    if (close < 0) throw new Refusal(FAULTS.unclosed, {}, [open]);
    texts.push(text.slice(from, open));
    holes.push([open + 1, close]);
    from = close + 1;
  }
  return { texts: [...texts, text.slice(from)], holes };
}

export interface Assignment {
  readonly name: string;
  readonly operator: '=' | '+=' | '-=';
  /** The offset of what follows the operator. */
  readonly start: number;
}

export function parseAssignment(text: string, example: string): Assignment {
  const [whole, name = '', operator] = /^\s*([\p{L}\d_.]+)\s*([+-]?=)\s*/u.exec(text) ?? [];
  if (!whole) throw new Refusal(FAULTS.noAssignment, { example });
  return { name, operator: operator as Assignment['operator'], start: whole.length };
}
