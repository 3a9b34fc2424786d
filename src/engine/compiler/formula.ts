import { unknownAmong } from '../../language/loose.ts';
import { Refusal, within } from '../../language/refusal.ts';
import type { WrittenFormula } from './format.ts';
import { FUNCTION_NAMES, OPERATIONS, type Operands } from './functions.ts';
import { LIMITS } from './limits.ts';
import { FAULTS } from './messages.ts';
import type { Scope } from './scope.ts';
import { parseFormula, type Term } from './syntax.ts';
import { constant, type Formula, madeOf, requireKind, type Type } from './values.ts';

/** A whole formula, which must be of that kind if one is given. */
export function formulaOf(written: WrittenFormula, scope: Scope, kind: Type['kind'] = 'unknown'): Formula {
  const formula = formulaIn(String(written), scope);
  requireKind(formula.type, kind);
  return formula;
}

/** The formula in a stretch of a text. */
export function formulaIn(text: string, scope: Scope, start?: number, end?: number): Formula {
  const formula = compiled(parseFormula(text, start, end), scope);
  if (formula.terms > LIMITS.terms) throw new Refusal(FAULTS.tooManyTerms, { most: LIMITS.terms });
  scope.spend('allTerms', formula.terms);
  return formula;
}

function compiled(term: Term, scope: Scope): Formula {
  if ('literal' in term) return constant(term.literal);
  if ('name' in term) return within([term.at], () => scope.read(term.name));
  const formulas = term.terms.map((each) => compiled(each, scope));
  const offsets = term.terms.map(({ at }) => at);
  try {
    return applied(term.call, formulas, offsets);
  } catch (error) {
    if (error instanceof Refusal && error.path.length === 0) error.path = [term.at];
    throw error;
  }
}

/** An operator or a function, applied to operands that stand at these offsets. */
export function applied(name: string, formulas: readonly Formula[], offsets: readonly number[]): Formula {
  const operation = OPERATIONS.get(name);
  if (!operation) throw unknownAmong(name, FUNCTION_NAMES, FAULTS.unknownFunction);
  const [least, most] = operation.takes;
  const given = formulas.length;
  if (given < least || given > most)
    throw new Refusal(FAULTS.operands, {
      name,
      given,
      few: given < least,
      limit: given < least ? least : most,
    });
  // The mistake that left it unknown has been reported.
  const unknown = formulas.find(({ type }) => type.kind === 'unknown');
  if (unknown) return unknown;
  const at = (index: number, kind: Type['kind']): Formula['value'] => {
    const { type, value } = formulas[index] as Formula;
    within([offsets[index] as number], () => requireKind(type, kind));
    return value;
  };
  return madeOf(formulas, ...operation.compile({ formulas, at } as Operands));
}
