import { Refusal } from '../../language/refusal.ts';
import { SHARED_WORDS } from '../rulebook/definition.ts';
import { type Field, fieldOf, type Place, requireStart } from './fields.ts';
import type { Written, WrittenFields, WrittenFormula } from './format.ts';
import { formulaOf } from './formula.ts';
import { FAULTS } from './messages.ts';
import { Scope } from './scope.ts';
import { type Table, tableOf } from './tables.ts';
import { FLAG, type Formula, type Type, UNKNOWN, type Variable } from './values.ts';
import { Words } from './words.ts';

export interface DeclaredField extends Field {
  readonly variable: Variable;
  /** The name that its label is kept under. */
  readonly labelledAs: string;
}
export type DeclaredFields = Readonly<Record<string, DeclaredField>>;

/** What a formula can read as `self.WORD`. */
export const SELF_WORDS: readonly string[] = [...SHARED_WORDS, 'npc', 'shelved', 'inBattle'];

const SOURCES = { sheet: 'sheet', settings: 'settings', encounter: 'kept', takes: 'input' } as const;

/** What a rulebook's file names, for its formulas and statements to use. */
export class Declarations {
  readonly written: Written;
  readonly scope: Scope = new Scope();
  readonly words: Words = new Words();
  readonly sheet: DeclaredFields;
  readonly settings: DeclaredFields;
  readonly encounter: DeclaredFields;
  readonly tables: Readonly<Record<string, Table>>;

  constructor(written: Written) {
    const { scope, words } = this;
    this.written = written;
    for (const word of SELF_WORDS) scope.provide(`self.${word}`, scope.variable(word, 'self', FLAG));
    scope.faults.each('words', written.words, (each, word) => words.translate(word, each));
    this.sheet = this.fields('sheet', written.sheet, scope);
    this.settings = this.fields('settings', written.settings, scope, { optional: true });
    this.encounter = this.fields('encounter', written.encounter, scope, { optional: true });
    this.tables = scope.faults.each('tables', written.tables, (table, name) => {
      if (Object.hasOwn(this.settings, name)) throw new Refusal(FAULTS.taken, { name });
      return tableOf(table, name, scope.faults, words);
    });
  }

  /** Declares a part's fields in `scope`. If they are `optional`, each needs a start, which stands in for it. */
  fields(
    place: Exclude<Place, 'columns'>,
    written: WrittenFields | undefined,
    scope: Scope,
    { optional = false, step = '' } = {},
  ): DeclaredFields {
    return scope.faults.each(place, written, (each, name) => {
      scope.declare(name, () => UNKNOWN);
      const field = fieldOf(each, name, place);
      const { type, range, written } = field;
      const more = {
        range,
        secret: written.secret === true,
        ...(optional && { fallback: requireStart(field) }),
      };
      const variable = scope.provide(name, scope.variable(name, SOURCES[place], type, more));
      const labelledAs =
        step && this.words.differs(`field.${name}`, written.label) ? `${step}.${name}` : name;
      this.words.label(`field.${labelledAs}`, written.label);
      return { ...field, variable, labelledAs };
    });
  }

  /** A formula for a place where only these sources can be seen. */
  formulaFrom(
    sources: readonly Variable['source'][],
    written: WrittenFormula,
    kind?: Type['kind'],
    scope = this.scope,
  ): Formula {
    const formula = formulaOf(written, scope, kind);
    requireSources(formula, sources);
    return formula;
  }
}

export function requireSources(
  { reads }: Pick<Formula, 'reads'>,
  sources: readonly Variable['source'][],
): void {
  const unseen = [...reads].find(({ source }) => !sources.includes(source));
  if (unseen) throw new Refusal(FAULTS.unseen, { name: unseen.name, source: unseen.source });
}
