import { quotable } from '../language/loose.ts';
import type { Message } from '../language/message.ts';
import { Refusal } from '../language/refusal.ts';
import type { Expression, Operation, Pool } from './expression.ts';
import { NOTATION } from './messages.ts';

const POOL = /(\d*)\s*d\s*(\d+|%|f)\s*(!?)\s*(?:([kd])([hl])\s*(\d*)\s*(!?))?/y;

/**
 * The grammar alone; `parseAmount` adds the limits.
 *
 *     sum     = product (("+" | "-") product)*
 *     product = factor (("*" | "/") factor)*
 *     factor  = ("+" | "-") factor | "(" sum ")" | ("max" | "min") "(" sum ("," sum)+ ")" | pool | number
 */
export function parseExpression(notation: string): Expression {
  const text = notation.toLowerCase().replace(/[−–]/g, '-').replace(/×/g, '*').replace(/÷/g, '/').trim();
  let at = 0;

  const refuse = (message: Message): never => {
    throw new Refusal(message, { typed: quotable(notation) });
  };
  const take = (token: RegExp): RegExpExecArray | null => {
    token.lastIndex = at;
    const found = token.exec(text);
    if (found) at = text.length - text.slice(token.lastIndex).trimStart().length;
    return found;
  };
  const chain = (operators: RegExp, operand: () => Expression): Expression => {
    let left = operand();
    for (let found = take(operators); found; found = take(operators))
      left = { operator: found[0] as Operation['operator'], left, right: operand() };
    return left;
  };
  const closed = (inner: Expression): Expression =>
    take(/\)/y) ? inner : refuse(at === text.length ? NOTATION.unclosed : NOTATION.unreadable);

  const sum = (): Expression => chain(/[+-]/y, () => chain(/[*/]/y, factor));
  const factor = (): Expression => {
    if (take(/\+/y)) return factor();
    if (take(/-/y)) return { operator: '-', left: 0, right: factor() };
    if (take(/\(/y)) return closed(sum());
    const operator = take(/(max|min)\s*\(/y)?.[1] as 'max' | 'min' | undefined;
    if (operator) {
      const operands = [sum()];
      while (take(/,/y)) operands.push(sum());
      if (operands.length < 2) refuse(NOTATION.unreadable);
      return closed(operands.reduce((left, right) => ({ operator, left, right })));
    }
    const pool = take(POOL);
    return pool ? poolOf(pool) : Number(take(/\d+/y)?.[0] ?? refuse(NOTATION.unreadable));
  };

  const expression = sum();
  return at === text.length ? expression : refuse(NOTATION.unreadable);
}

function poolOf([, written, die, explodes, action, end, number, explodesToo]: RegExpExecArray): Pool {
  if (!written && die === '66') throw new Refusal(NOTATION.d66);
  const [count, named] = [Number(written || 1), Number(number || 1)];
  return {
    count,
    sides: die === 'f' ? 3 : die === '%' ? 100 : Number(die),
    fudge: die === 'f',
    explodes: Boolean(explodes || explodesToo),
    kept: action === 'k' ? named : action === 'd' ? count - named : count,
    // To drop the highest is to keep the lowest.
    keeps: (action === 'd') === (end === 'h') ? 'lowest' : 'highest',
  };
}
