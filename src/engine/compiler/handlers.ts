/** Steps and moments, as the contract's actions and moments. */
import type * as z from 'zod';
import { Refusal, within } from '../../language/refusal.ts';
import { type Data, mapValues } from '../data.ts';
import type { Action, Handler, Moment, MomentName, Play } from '../rulebook/definition.ts';
import { read } from '../schema/read.ts';
import { type Declarations, type DeclaredFields, requireSources } from './declarations.ts';
import { DICE_STATEMENTS } from './dice-statements.ts';
import { defaulted } from './fields.ts';
import type { Statement, WrittenMoment, WrittenStep } from './format.ts';
import { formulaOf } from './formula.ts';
import { type Block, evaluator, loader, ruleOf, runBlock, variablesOf } from './instructions.ts';
import { FAULTS } from './messages.ts';
import { PLAIN_STATEMENTS } from './plain-statements.ts';
import { SEEN } from './readings.ts';
import { Scope } from './scope.ts';
import type { Sheet } from './sheet.ts';
import { blockOf, type Purpose, type StatementKind } from './statements.ts';
import { FLAG, type Formula, NUMBER, readsOf, type Type, type Value, type Variable } from './values.ts';

/** What the odds must know of a step or a moment. */
export interface Program {
  /** What its refusals read. */
  readonly reads: ReadonlySet<Variable>;
  /** Its own rule, and then any for others. */
  readonly blocks: readonly Block[];
}

type CompiledHandler<T> = { readonly handler: T; readonly program: Program };

export const STATEMENTS: Readonly<Record<string, StatementKind>> = {
  ...PLAIN_STATEMENTS,
  ...DICE_STATEMENTS,
};
const KINDS = new Map(Object.entries(STATEMENTS));
const RULE: Purpose = { part: 'do', kinds: KINDS, sees: [...SEEN, 'kept', 'input', 'local'], sets: 'sheet' };
const KEEP: Purpose = {
  part: 'keep',
  kinds: KINDS,
  allowed: ['set', 'let', 'if', 'roll', 'say'],
  sees: ['settings', 'kept', 'input', 'local'],
  sets: 'kept',
};
const EFFECTS: Purpose = {
  part: 'effects',
  kinds: KINDS,
  allowed: ['let', 'if', 'say'],
  sees: [...SEEN, 'local'],
};

/** What the engine tells each moment, as `moment.NAME`. */
const TOLD_TO: Partial<Record<MomentName, [name: string, type: Type, fallback: Value]>> = {
  dayEnd: ['kind', { kind: 'word' }, 'adventuring'],
  hoursPass: ['hours', NUMBER, 0],
  correction: ['field', { kind: 'word' }, ''],
  saving: ['decidesDeath', FLAG, false],
};
const EMPTY: Partial<Record<Type['kind'], Value>> = { number: 0, flag: false, word: '', dice: '0' };

export class Handlers {
  readonly #declared: Declarations;
  readonly #sheet: Sheet;

  constructor(declared: Declarations, sheet: Sheet) {
    this.#declared = declared;
    this.#sheet = sheet;
  }

  step(written: WrittenStep, name: string): CompiledHandler<Action<Data>> {
    const { label, help, only, common, who, needs, decidesDeath, example, offer, saves } = written;
    const declared = this.#declared;
    const scope = new Scope(declared.scope);
    declared.words.label(`step.${name}`, label);
    declared.words.label(`help.${name}`, help);
    const takes = declared.fields('takes', written.takes, scope, { step: name });
    const fields = mapValues(takes, (field, own) =>
      field.labelledAs === own ? defaulted(field) : defaulted(field).meta({ labelledAs: field.labelledAs }),
    );
    const { handler, program } = this.#handler(written, takes, scope, fields);
    const test = (
      part: 'offer' | 'saves',
      source: Variable['source'],
    ): ReturnType<typeof evaluator<boolean>> =>
      within([part], () => {
        const formula = declared.formulaFrom([source], written[part] ?? true, 'flag', scope);
        requireUnrolled(formula, takes);
        return evaluator(formula);
      });
    const [isOffered, isSaving] = [test('offer', 'sheet'), test('saves', 'input')];
    const starts = mapValues(takes, ({ start, type }) => start ?? EMPTY[type.kind]);
    const action: Action<Data> = {
      ...handler,
      ...{ only, common, who, needs, decidesDeath, example },
      ...(offer !== undefined && { offer: (sheet) => isOffered(sheet) }),
      ...(saves !== undefined && { saves: (given) => isSaving({}, {}, { ...starts, ...given }) }),
    };
    return { handler: action, program };
  }

  /** `first` runs ahead of its own statements. */
  moment(written: WrittenMoment, name: MomentName, first: Block = []): CompiledHandler<Moment<Data>> {
    const scope = new Scope(this.#declared.scope);
    const [told, type, fallback] = TOLD_TO[name] ?? [];
    if (told && type) scope.provide(`moment.${told}`, scope.variable(told, 'input', type, { fallback }));
    const misplaced =
      written.kinds && name !== 'dayEnd' ? 'kinds' : 'reset' in written && !RESETS.includes(name) && 'reset';
    if (misplaced)
      throw new Refusal(
        FAULTS.misplaced,
        { part: misplaced, fits: misplaced === 'kinds' ? 'dayEnd' : RESETS.join(', ') },
        [misplaced],
      );
    // A default in the schema would hide what a kind of day fills in.
    const takes = this.#declared.fields('takes', written.takes, scope, { optional: true });
    const fields = mapValues(takes, ({ schema, written, start }) =>
      written.type === 'amount' ? schema.default(start) : schema.optional(),
    );
    const kinds = scope.faults.each('kinds', written.kinds, (filled) =>
      mapValues(filled, (value, field) =>
        within([field], () => {
          if (!Object.hasOwn(fields, field)) throw scope.unknown(field);
          return read(fields[field] as z.ZodType, value, field);
        }),
      ),
    );
    const { handler, program } = this.#handler(written, takes, scope, fields, first);
    return { handler: { ...handler, ...(written.kinds && { kinds }) }, program };
  }

  effects(statements: readonly Statement[]): (sheet: Data, context: object, say: Play['say']) => void {
    const block = this.#block(['effects'], statements, EFFECTS, this.#declared.scope);
    const load = loader([...variablesOf(block, 'reads'), ...variablesOf(block, 'writes')]);
    return (sheet, context, say) => runBlock(block, load(sheet, context), { ...context, say } as Play);
  }

  #block(
    path: string[],
    statements: readonly Statement[] | undefined,
    purpose: Purpose,
    scope: Scope,
  ): Block {
    const compile = (): Block =>
      blockOf(statements, purpose, { declared: this.#declared, sheet: this.#sheet, scope });
    return scope.faults.at(path, compile) ?? [];
  }

  #handler(
    written: WrittenStep | WrittenMoment,
    takes: DeclaredFields,
    scope: Scope,
    fields: Record<string, z.ZodType>,
    first: Block = [],
  ): CompiledHandler<Handler<Data>> {
    for (const { written: field, labelledAs } of Object.values(takes))
      if (field.type === 'amount') this.#declared.words.label(`roll.${labelledAs}`, field.label);
    const { others } = written;
    if (others) {
      const fallback = others.who === 'witnesses' ? [] : undefined;
      const names = scope.variable(others.who, 'input', { kind: 'list' }, { fallback });
      within(['others', 'who'], () => scope.declare(others.who, names));
    }
    const affects = { count: 0, secret: false, passed: new Map<string, Formula>() };
    const own = this.#refusals(written.refuse, takes, scope);
    const block = [
      ...first,
      ...this.#block(['do'], written.do, { ...RULE, affects: others && affects }, scope),
    ];
    const handler = {
      ...(written.takes && { fields }),
      refuse: own.refuse,
      keep: written.keep && this.#keep(written.keep, takes, scope),
      rule: ruleOf(block),
    };
    if (!others) return { handler, program: { reads: own.reads, blocks: [block] } };

    const theirs = scope.faults.at(['others'], () => this.#refusals(others.refuse, takes, scope));
    const reached = new Scope(scope);
    // What is passed wins over what the step took under the same name.
    for (const [name, { type, secret }] of affects.passed) {
      const variable = scope.variable(name, 'input', type, {
        secret,
        fallback: type.options?.[0] ?? EMPTY[type.kind],
      });
      if (Object.hasOwn(takes, name)) reached.provide(name, variable);
      else scope.faults.at(['others'], () => reached.declare(name, variable));
    }
    const further = scope.spendTimes(affects.count, () =>
      this.#block(['others', 'do'], others.do, { ...RULE, secret: affects.secret }, reached),
    );
    return {
      handler: { ...handler, others: { who: others.who, refuse: theirs?.refuse, rule: ruleOf(further) } },
      program: {
        reads: readsOf([own, theirs ?? own]),
        blocks: [block, further],
      },
    };
  }

  #refusals(
    written: WrittenStep['refuse'],
    takes: DeclaredFields,
    scope: Scope,
  ): Pick<Handler<Data>, 'refuse'> & Pick<Program, 'reads'> {
    const { words } = this.#declared;
    const refusals = Object.values(
      scope.faults.each(
        'refuse',
        { ...written } as Record<string, NonNullable<typeof written>[number]>,
        (each) => {
          const holds = within(['if'], () => formulaOf(each.if, scope, 'flag'));
          const sentence = within(['say'], () => words.sentence(each.say, scope, ['name']));
          const reads = readsOf([holds, sentence]);
          requireSources({ reads }, [...SEEN, 'input']);
          requireUnrolled({ reads }, takes);
          const needs = [...reads].filter(
            ({ source, fallback }) => source === 'input' && fallback === undefined,
          );
          return { holds, sentence, reads, needs, id: words.idOf(sentence.message), load: loader(reads) };
        },
      ),
    );
    const refuse: Handler<Data>['refuse'] = (sheet, context, given: Data) => {
      for (const { holds, sentence, needs, id, load } of refusals) {
        // With nothing given, the question is only whether to offer the step.
        if (needs.some(({ name }) => given[name] === undefined)) continue;
        const slots = load(sheet, context, given);
        if (holds.value(slots)) return [id, sentence.values(slots)];
      }
      return false;
    };
    return { refuse: written && refuse, reads: readsOf(refusals) };
  }

  #keep(statements: readonly Statement[], takes: DeclaredFields, scope: Scope): Handler<Data>['keep'] {
    const block = this.#block(['keep'], statements, KEEP, scope);
    within(['keep'], () => requireUnrolled({ reads: variablesOf(block, 'reads') }, takes));
    const rule = ruleOf(block, 'kept');
    return (before, given, keeping) => {
      const kept = { ...(before as Data) };
      rule(kept, { ...keeping, kept } as unknown as Play, given);
      return kept;
    };
  }
}

/** The moments that first put the fields back to their start. */
const RESETS: readonly MomentName[] = ['duplication', 'revival'];

/** An amount is rolled only once the step is sure to be taken. */
function requireUnrolled({ reads }: Pick<Formula, 'reads'>, takes: DeclaredFields): void {
  const amount = Object.values(takes).find(
    ({ written, variable }) => written.type === 'amount' && reads.has(variable),
  );
  if (amount) throw new Refusal(FAULTS.unseen, { name: amount.variable.name, source: 'amount' });
}
