import { NOTATION } from '../../dice/messages.ts';
import { parseAmount } from '../../dice/notation.ts';
import { remembered } from '../../dice/remembered.ts';
import { orRefusal, Refusal, within } from '../../language/refusal.ts';
import { formulaIn } from './formula.ts';
import { FAULTS } from './messages.ts';
import type { Scope } from './scope.ts';
import { parseHoles } from './syntax.ts';
import { constant, type Formula, madeOf, requireKind, type Type } from './values.ts';

const DICE: Type = { kind: 'dice' };
const POOL = /(\d*)d(\d+|%|f)(!?)(?:k([hl])(\d+))?((?:[kd][hl]\d*)?!?)/gi;

/** The dice that are written in `text` from `start` on, with formulas between braces. Its value is their notation. */
export function notationIn(text: string, scope: Scope, start = 0): Formula {
  const { texts, holes } = parseHoles(text, start);
  const formulas = holes.map(([from, to]) => {
    const formula = formulaIn(text, scope, from, to);
    within([from], () => requireKind(formula.type, 'number', 'dice'));
    return formula;
  });
  const filled = (values: readonly unknown[]): string =>
    texts.reduce((so, after, index) => {
      const value = values[index - 1];
      if (typeof value === 'string')
        return holes.length > 1 || texts.join('').trim() ? `${so}(${value})${after}` : so + value;
      return `${so}${/[dhl]$/i.test(so) || /^d/i.test(after) ? Math.max(0, Number(value)) : value}${after}`;
    });

  const [many, few] = [10, 2].map((sample) => orRefusal(() => parseAmount(filled(holes.map(() => sample)))));
  if (many instanceof Refusal && few instanceof Refusal) {
    const name = texts
      .flatMap((each) => each.match(/\p{L}[\p{L}\d_.]*/gu) ?? [])
      .find((each) => scope.find(each));
    if (name) throw new Refusal(FAULTS.unbraced, { name }, [text.indexOf(name, start)]);
    throw new Refusal(many.reason.message, { ...many.reason.values, typed: text.slice(start) }, [start]);
  }
  if (holes.length === 0) return constant(text.slice(start).trim(), DICE);
  return madeOf(formulas, DICE, (slots) => throwable(filled(formulas.map(({ value }) => value(slots)))));
}

/** A formula may ask for no dice, a d1, more kept than thrown, or a total under 0. A person would not refuse these. */
const throwable = remembered(1000, (notation): string => {
  const tidied = notation.replace(POOL, (_, typed, sides, explodes, end, kept, rest) => {
    const count = typed === '' ? 1 : Number(typed);
    if (count === 0 || Number(kept) === 0) return '0';
    if (Number(sides) < 2) return String(count * Number(sides));
    return `${count}d${sides}${explodes}${end ? `k${end}${Math.min(count, Number(kept))}` : ''}${rest}`;
  });
  const amount = orRefusal(() => parseAmount(tidied));
  if (!(amount instanceof Refusal)) return tidied;
  if (amount.reason.message === NOTATION.negative) return '0';
  throw amount;
});
