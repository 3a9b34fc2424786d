/** What each operator and function of a formula takes, and what it does. */
import { Refusal } from '../../language/refusal.ts';
import { same } from '../data.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import {
  either,
  FLAG,
  type Formula,
  NUMBER,
  requireOverlap,
  type Slots,
  type Type,
  type Value,
} from './values.ts';

type Of<T> = (slots: Slots) => T;
type Kinds = {
  number: number;
  flag: boolean;
  word: string;
  list: readonly string[];
  pool: readonly number[];
};

/** What a function is called with. */
export interface Operands {
  readonly formulas: readonly Formula[];
  /** One of them, which is refused unless it is of that kind. */
  at<Kind extends keyof Kinds>(index: number, kind: Kind): Of<Kinds[Kind]>;
}

export interface Operation {
  /** How many operands it takes. */
  readonly takes: readonly [least: number, most: number];
  compile(operands: Operands): [Type, Of<Value>];
}

const typeAt = ({ formulas }: Operands, index: number): Type => (formulas[index] as Formula).type;

/** Adding 0 turns −0 into 0. */
function kept(number: number): number {
  return number > LIMITS.number ? LIMITS.number : number < -LIMITS.number ? -LIMITS.number : number + 0;
}

/** Each operator makes a closure of its own, which V8 can then compile for numbers alone. */
function ofTwo<Kind extends 'number' | 'flag'>(
  kind: Kind,
  type: Type,
  make: (a: Of<Kinds[Kind]>, b: Of<Kinds[Kind]>) => Of<Value>,
): Operation {
  return { takes: [2, 2], compile: ({ at }) => [type, make(at(0, kind), at(1, kind))] };
}

function ofMany(make: (a: Of<number>, b: Of<number>) => Of<number>): Operation {
  return {
    takes: [2, Infinity],
    compile: ({ formulas, at }) => [NUMBER, formulas.map((_, index) => at(index, 'number')).reduce(make)],
  };
}

function ofPool(read: (faces: readonly number[]) => number | undefined): Operation {
  return {
    takes: [1, 1],
    compile({ at }) {
      const pool = at(0, 'pool');
      return [NUMBER, (slots) => read(pool(slots)) ?? 0];
    },
  };
}

function endOfList(index: 0 | -1): Operation {
  return {
    takes: [1, 1],
    compile(operands) {
      const [list, { options }] = [operands.at(0, 'list'), typeAt(operands, 0)];
      return [{ kind: 'word', options: options && [...options, ''] }, (slots) => list(slots).at(index) ?? ''];
    },
  };
}

/** A list with these words added. The empty word is none. */
function listWith(type: Type, words: readonly Type[]): Type {
  const { options } = words.reduce(either, type);
  return { kind: 'list', options: options?.filter(Boolean) };
}

function equality(equal: boolean): Operation {
  return {
    takes: [2, 2],
    compile(operands) {
      const kind = typeAt(operands, 0).kind as keyof Kinds;
      const [a, b] = [operands.at(0, kind), operands.at(1, kind)];
      if (kind === 'list' || kind === 'pool') return [FLAG, (slots) => same(a(slots), b(slots)) === equal];
      requireOverlap(typeAt(operands, 0), typeAt(operands, 1));
      return [FLAG, (slots) => (a(slots) === b(slots)) === equal];
    },
  };
}

const add = ofTwo('number', NUMBER, (a, b) => (slots) => kept(a(slots) + b(slots)));
const subtract = ofTwo('number', NUMBER, (a, b) => (slots) => kept(a(slots) - b(slots)));

const OPERATORS: Record<string, Operation> = {
  '+': {
    takes: [2, 2],
    compile(operands) {
      if (typeAt(operands, 0).kind !== 'list') return add.compile(operands);
      const list = operands.at(0, 'list');
      const more = operands.at(1, typeAt(operands, 1).kind === 'list' ? 'list' : 'word');
      return [
        listWith(typeAt(operands, 0), [typeAt(operands, 1)]),
        (slots) => list(slots).concat(more(slots)).filter(Boolean).slice(0, LIMITS.list),
      ];
    },
  },
  '-': {
    takes: [2, 2],
    compile(operands) {
      if (typeAt(operands, 0).kind !== 'list') return subtract.compile(operands);
      const [list, word] = [operands.at(0, 'list'), operands.at(1, 'word')];
      requireOverlap(typeAt(operands, 0), typeAt(operands, 1));
      const without = (words: readonly string[], gone: string): readonly string[] =>
        words.includes(gone) ? words.toSpliced(words.lastIndexOf(gone), 1) : words;
      return [typeAt(operands, 0), (slots) => without(list(slots), word(slots))];
    },
  },
  '*': ofTwo('number', NUMBER, (a, b) => (slots) => kept(a(slots) * b(slots))),
  '/': ofTwo('number', NUMBER, (a, b) => (slots) => {
    const divisor = b(slots);
    return divisor && Math.floor(a(slots) / divisor) + 0;
  }),
  '=': equality(true),
  '<>': equality(false),
  '<': ofTwo('number', FLAG, (a, b) => (slots) => a(slots) < b(slots)),
  '<=': ofTwo('number', FLAG, (a, b) => (slots) => a(slots) <= b(slots)),
  '>': ofTwo('number', FLAG, (a, b) => (slots) => a(slots) > b(slots)),
  '>=': ofTwo('number', FLAG, (a, b) => (slots) => a(slots) >= b(slots)),
  and: ofTwo('flag', FLAG, (a, b) => (slots) => a(slots) && b(slots)),
  or: ofTwo('flag', FLAG, (a, b) => (slots) => a(slots) || b(slots)),
  not: {
    takes: [1, 1],
    compile({ at }) {
      const holds = at(0, 'flag');
      return [FLAG, (slots) => !holds(slots)];
    },
  },
  in: {
    takes: [2, 2],
    compile(operands) {
      const [word, list] = [operands.at(0, 'word'), operands.at(1, 'list')];
      requireOverlap(typeAt(operands, 0), typeAt(operands, 1));
      return [FLAG, (slots) => list(slots).includes(word(slots))];
    },
  },
  '[]': {
    takes: [0, LIMITS.list],
    compile({ formulas, at }) {
      const words = formulas.map((_, index) => at(index, 'word'));
      const types = formulas.map(({ type }) => type);
      return [
        listWith({ kind: 'list', options: [] }, types),
        (slots) => words.map((word) => word(slots)).filter(Boolean),
      ];
    },
  },
};

const FUNCTIONS: Record<string, Operation> = {
  if: {
    takes: [3, Infinity],
    compile(operands) {
      const last = operands.formulas.length - 1;
      if (last % 2 === 1) throw new Refusal(FAULTS.noOtherwise);
      const kind = typeAt(operands, 1).kind as keyof Kinds;
      let [type, value]: [Type, Of<Value>] = [typeAt(operands, last), operands.at(last, kind)];
      for (let index = last - 2; index >= 0; index -= 2) {
        const [holds, result, otherwise] = [operands.at(index, 'flag'), operands.at(index + 1, kind), value];
        type = either(typeAt(operands, index + 1), type);
        value = (slots) => (holds(slots) ? result(slots) : otherwise(slots));
      }
      return [type, value];
    },
  },
  min: ofMany((a, b) => (slots) => Math.min(a(slots), b(slots))),
  max: ofMany((a, b) => (slots) => Math.max(a(slots), b(slots))),
  abs: {
    takes: [1, 1],
    compile({ at }) {
      const number = at(0, 'number');
      return [NUMBER, (slots) => Math.abs(number(slots))];
    },
  },
  mod: ofTwo('number', NUMBER, (a, b) => (slots) => {
    const divisor = b(slots);
    return divisor && (((a(slots) % divisor) + divisor) % divisor) + 0;
  }),
  count: {
    takes: [1, 3],
    compile(operands) {
      const { at, formulas } = operands;
      if (formulas.length === 1) {
        const items = at(0, typeAt(operands, 0).kind === 'pool' ? 'pool' : 'list');
        return [NUMBER, (slots) => items(slots).length];
      }
      const [pool, from, to] = [at(0, 'pool'), at(1, 'number'), at(formulas.length - 1, 'number')];
      const within = (faces: readonly number[], least: number, most: number): number =>
        faces.filter((face) => face >= least && face <= most).length;
      return [NUMBER, (slots) => within(pool(slots), from(slots), to(slots))];
    },
  },
  first: endOfList(0),
  last: endOfList(-1),
  highest: ofPool((faces) => faces[0]),
  lowest: ofPool((faces) => faces.at(-1)),
  sum: ofPool((faces) => faces.reduce((sum, face) => sum + face, 0)),
};

export const FUNCTION_NAMES: readonly string[] = Object.keys(FUNCTIONS);
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({ ...OPERATORS, ...FUNCTIONS }),
);
