/** What can be read off a sheet: its fields, and the readings that follow from them. */
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, isRecord, mapValues } from '../data.ts';
import type { Reading, StatusValue } from '../rulebook/definition.ts';
import type { Declarations, DeclaredField } from './declarations.ts';
import type { WrittenFormula, WrittenReading } from './format.ts';
import { formulaOf } from './formula.ts';
import { evaluator } from './instructions.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import { requireName } from './scope.ts';
import { constant, type Formula, madeOf, readOf, requireFit, requireKind, UNKNOWN } from './values.ts';

export interface CompiledReading {
  readonly formula: Formula;
  readonly reading: Reading<Data, Data, StatusValue>;
}

/** All that a reading is given. */
export const SEEN = ['sheet', 'settings', 'self'] as const;
const DRAWN = { number: 'value', flag: 'value', word: 'value', die: 'value', dice: 'value' } as const;
const KIND_DRAWN = {
  meter: ['number'],
  boxes: ['number'],
  condition: ['flag', 'word'],
  list: ['list'],
  value: ['number', 'flag', 'word', 'dice'],
} as const;

const inFull = (short: WrittenFormula | WrittenReading): WrittenReading =>
  typeof short === 'object' ? short : { is: short };

/** Lets formulas use the readings. Returns each one's formula, which is compiled when it is first wanted. */
export function declareReadings(declared: Declarations): Record<string, () => Formula> {
  const { scope, written } = declared;
  const { faults } = scope;
  const begun = new Set<string>();
  return faults.each('readings', written.readings, (short, name) => {
    const { is, secret, options } = inFull(short);
    const path = typeof short === 'object' ? ['readings', name, 'is'] : ['readings', name];
    let known: Formula | undefined;
    const compile = (): Formula => {
      const formula = declared.formulaFrom(SEEN, is);
      const type = options ? { kind: formula.type.kind, options } : formula.type;
      if (options) requireKind(type, 'word', 'list');
      requireFit(formula.type, type);
      return { ...formula, type, secret: secret ?? formula.secret };
    };
    const formula = (): Formula => {
      if (known) return known;
      if (begun.has(name)) throw new Refusal(FAULTS.circular, { name });
      if (begun.size === LIMITS.depth) throw new Refusal(FAULTS.tooDeep, { most: LIMITS.depth });
      begun.add(name);
      known = faults.from(path, compile) ?? UNKNOWN;
      begun.delete(name);
      return known;
    };
    requireName(name);
    return Object.hasOwn(declared.sheet, name) ? formula : scope.declare(name, formula);
  });
}

export function readingsOf(
  declared: Declarations,
  formulas: Record<string, () => Formula>,
): Record<string, CompiledReading> {
  const { scope, written, words } = declared;
  const own = scope.faults.each('readings', formulas, (formula, name) => {
    const { label, show, max, better } = inFull(written.readings?.[name] ?? 0);
    words.label(`reading.${name}`, label);
    if (show) within(['show'], () => requireKind(formula().type, ...KIND_DRAWN[show]));
    if ((show === 'meter' || show === 'boxes') && max === undefined)
      throw new Refusal(FAULTS.needs, { what: show, part: 'max' });
    const most = max === undefined ? undefined : within(['max'], () => formulaOf(max, scope, 'number'));
    return readingOf(formula(), most, { show, better });
  });
  const all = { ...scope.faults.each('sheet', declared.sheet, fieldReading), ...own };
  // Players' cards must follow the same `when` as the GM's, unless it is a secret.
  const lines = [written.screens?.card ?? []].flat(2);
  const tested = lines.flatMap((item) =>
    isRecord(item) && isRecord(item.when) ? Object.keys(item.when) : [],
  );
  return mapValues(all, ({ formula, reading }, name) => ({
    formula,
    reading: tested.includes(name) && !formula.secret ? { ...reading, open: true } : reading,
  }));
}

function fieldReading({ variable, written, range }: DeclaredField): CompiledReading {
  const { type, hidden, better, max } = written;
  const field = readOf(variable);
  const formula =
    type === 'die' ? madeOf([field], { kind: 'word' }, (slots) => `d${field.value(slots)}`) : field;
  const most = max === undefined ? undefined : (variable.bounds?.[1] ?? constant(range?.[1] ?? 0));
  const show = DRAWN[type as keyof typeof DRAWN] ?? type;
  return readingOf(formula, most, { better, ...(!hidden && { show }) });
}

/** Players see what is drawn, unless it or its length would give a secret away. */
function readingOf(
  formula: Formula,
  most: Formula | undefined,
  { show, better }: Pick<Reading<Data>, 'show' | 'better'>,
): CompiledReading {
  const value = evaluator<string | number | boolean | readonly string[]>(formula);
  const { kind, options } = formula.type;
  const values = options?.filter(Boolean);
  const open = show !== undefined && !formula.secret;
  return {
    formula,
    reading: {
      read: kind === 'word' ? (sheet, context) => value(sheet, context) || null : value,
      ...(show && { show }),
      ...(open && { open }),
      ...(better && { better }),
      ...(values?.length && { values }),
      ...(most && !(open && most.secret) && { max: evaluator<number>(most) }),
    },
  };
}
