/** How a sheet starts, and how its numbers are kept within their bounds. */
import * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, mapValues } from '../data.ts';
import type { Play, RulebookDefinition, Settled } from '../rulebook/definition.ts';
import { fault } from '../schema/fields.ts';
import type { Declarations } from './declarations.ts';
import { defaulted, isFormula } from './fields.ts';
import { type Block, evaluator, type Instruction, ruleOf } from './instructions.ts';
import { FAULTS } from './messages.ts';
import { constant, type Formula, readOf, readsOf, type Slots, type Value, type Variable } from './values.ts';

/** Sets a variable, within its own bounds. */
function store(variable: Variable, formula: Formula): Instruction {
  const { slot, bounds = [] } = variable;
  const value = bounded(variable, formula.value);
  return {
    reads: readsOf([formula, ...bounds]),
    writes: [variable],
    run(slots) {
      slots[slot] = value(slots);
    },
  };
}

function bounded({ range, bounds, type }: Variable, value: Formula['value']): Formula['value'] {
  if (!range) return value;
  const [least, most] = range;
  if (type.kind === 'list') return (slots) => (value(slots) as string[]).slice(0, most);
  if (!bounds) return (slots) => Math.max(least, Math.min(most, value(slots) as number));
  const [min, max] = bounds.map((bound) => bound.value) as [
    (slots: Slots) => number,
    (slots: Slots) => number,
  ];
  return (slots) =>
    Math.max(least, Math.min(most, Math.max(min(slots), Math.min(max(slots), value(slots) as number))));
}

export class Sheet {
  readonly #declared: Declarations;
  /** By field, for those that need not be filled in. */
  readonly #starts: Readonly<Record<string, Formula>>;
  /** Those whose bounds follow from other values. */
  readonly #bounded: Variable[] = [];

  constructor(declared: Declarations) {
    this.#declared = declared;
    const unstarted = new Set(
      Object.values(declared.sheet).filter(({ written }) => isFormula(written, written.start)),
    );
    this.#starts = declared.scope.faults.each('sheet', declared.sheet, (field) => {
      const { written, variable, range = [0, 0], start, type } = field;
      if (isFormula(written, written.min) || isFormula(written, written.max)) {
        const bound = (part: 'min' | 'max', usual: number): Formula =>
          within([part], () => declared.formulaFrom(['sheet', 'settings'], written[part] ?? usual, 'number'));
        variable.bounds = [bound('min', range[0]), bound('max', range[1])];
        this.#bounded.push(variable);
      }
      if (written.setup === false && start === undefined && !unstarted.has(field))
        throw new Refusal(FAULTS.needs, { what: 'setup: false', part: 'start' });
      if (!unstarted.has(field)) return start === undefined ? undefined : constant(start, type);
      return within(['start'], () => {
        const formula = declared.formulaFrom(['sheet'], String(written.start), 'number');
        const later = [...unstarted].find((other) => formula.reads.has(other.variable));
        if (later) throw new Refusal(FAULTS.startsLater, { name: later.variable.name });
        unstarted.delete(field);
        return formula;
      });
    }) as Record<string, Formula>;
  }

  /** Sets a variable, and brings back within their bounds the fields that it bounds. */
  assign(variable: Variable, formula: Formula): Block {
    const moved = new Set([variable]);
    for (const each of moved)
      for (const other of this.#bounded)
        if (other.bounds?.some(({ reads }) => reads.has(each))) moved.add(other);
    const { scope } = this.#declared;
    scope.spend('statements', moved.size - 1);
    for (const { bounds = [] } of moved) for (const { terms } of bounds) scope.spend('allTerms', terms);
    return [...moved].map((each) => store(each, each === variable ? formula : readOf(each)));
  }

  /** After a correction by hand. */
  get withinBounds(): Block {
    return this.#bounded.map((each) => store(each, readOf(each)));
  }

  /** Puts back to their start those of these fields that have one, and do not last. */
  reset(variables: ReadonlySet<Variable>): Block {
    const stores = Object.entries(this.#declared.sheet).flatMap(([name, { variable, written }]) => {
      const start = this.#starts[name];
      return start && variables.has(variable) && !written.lasting ? store(variable, start) : [];
    });
    // A field's bounds may read one that is reset after it.
    return this.#bounded.length > 0 ? [...stores, ...stores, ...this.withinBounds] : stores;
  }

  /** A whole sheet within its bounds, from values that each fit their field. It guesses those that have no start. */
  completed(values: Data, settings: Settled<Data>): { sheet: Data; guessed: string[] } {
    const fields = Object.entries(this.#declared.sheet);
    const guessed = fields.flatMap(([name]) =>
      values[name] === undefined && !this.#starts[name] ? name : [],
    );
    const sheet: Record<string, unknown> = Object.fromEntries(
      fields.map(([name, { start, type, range }]) => [
        name,
        values[name] ??
          start ??
          (type.kind === 'dice' ? '0' : Math.max(range?.[0] ?? 0, Math.min(0, range?.[1] ?? 0))),
      ]),
    );
    const starts = fields.flatMap(([name, { variable }]) => {
      const start = values[name] === undefined && this.#starts[name];
      return start ? store(variable, start) : [];
    });
    // A field's bounds may read one that is brought within its own after it.
    const block = [...starts, ...starts, ...this.withinBounds, ...this.withinBounds];
    ruleOf(block)(sheet, { settings } as Play, {});
    return { sheet, guessed };
  }

  get schemas(): Pick<RulebookDefinition<Data>, 'sheet' | 'setup' | 'setupOf'> {
    const fields = this.#declared.sheet;
    const shape = mapValues(fields, (field) =>
      defaulted(field).meta({ ...(field.written.hidden && { quiet: true }) }),
    );
    const asked = Object.keys(fields).filter((name) => fields[name]?.written.setup !== false);
    const setup = z.object(
      Object.fromEntries(
        asked.map((name) => {
          const derived = this.#starts[name] && fields[name]?.start === undefined;
          return [name, derived ? shape[name]?.optional() : shape[name]];
        }),
      ) as z.ZodRawShape,
    );
    return {
      sheet: z.object(shape),
      setup: setup.transform(this.#starter()),
      setupOf: (sheet) => Object.fromEntries(asked.map((name) => [name, sheet[name]])),
    };
  }

  /** Fills in what was left out, and refuses what was given out of bounds. */
  #starter(): (given: Data, context: z.RefinementCtx) => Data {
    const fields = Object.entries(this.#declared.sheet);
    const derived = fields.flatMap(([name, { variable, start }]) => {
      const formula = this.#starts[name];
      if (!formula || start !== undefined) return [];
      const value = bounded({ ...variable, bounds: undefined }, formula.value);
      return { name, read: evaluator<number>({ ...formula, value }) };
    });
    // A bound that reads a setting is not known yet. It is applied as the sheet joins the campaign.
    const limits = this.#bounded.flatMap(({ name, bounds = [] }) =>
      bounds.flatMap((bound, index) =>
        [...bound.reads].every(({ source }) => source === 'sheet')
          ? { name, sign: index === 0 ? -1 : 1, read: evaluator<number>(bound) }
          : [],
      ),
    );
    return (given, context) => {
      const sheet: Record<string, Value | undefined> = Object.fromEntries(
        fields.map(([name, { start }]) => [name, (given[name] as Value | undefined) ?? start]),
      );
      for (const { name, read } of derived) sheet[name] ??= read(sheet);
      for (const { name, sign, read } of limits) {
        const [found, limit] = [sheet[name] as number, read(sheet)];
        if (
          found !== this.#declared.sheet[name]?.start &&
          given[name] !== undefined &&
          sign * (found - limit) > 0
        )
          fault(context, FAULTS.outOfBounds, { field: name, found, limit, over: sign > 0 }, [name]);
      }
      return sheet;
    };
  }
}
