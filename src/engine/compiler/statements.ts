import { unknownAmong } from '../../language/loose.ts';
import type { Values } from '../../language/message.ts';
import { Refusal, within } from '../../language/refusal.ts';
import { cached } from '../data.ts';
import type { Play, Say } from '../rulebook/definition.ts';
import { type Declarations, requireSources } from './declarations.ts';
import type { Statement } from './format.ts';
import { applied } from './formula.ts';
import type { Block, Instruction } from './instructions.ts';
import { LIMITS } from './limits.ts';
import { FAULTS, TOLD } from './messages.ts';
import { Scope } from './scope.ts';
import type { Sheet } from './sheet.ts';
import type { Assignment } from './syntax.ts';
import {
  constant,
  either,
  FLAG,
  type Formula,
  readOf,
  requireFit,
  requireKind,
  type Slots,
  type Type,
  type Variable,
} from './values.ts';
import { inBoth } from './words.ts';

export interface StatementKind {
  /** What may stand beside its own key. */
  readonly parts: readonly (keyof Statement)[];
  compile(statement: Statement, here: Here): Block;
}

/** What one list of statements is for, and so what it may do. */
export interface Purpose {
  /** The part that it stands under, for a refusal. */
  readonly part: string;
  readonly kinds: ReadonlyMap<string, StatementKind>;
  /** The kinds that it may use, if not all. */
  readonly allowed?: readonly (keyof Statement)[];
  readonly sees: readonly Variable['source'][];
  readonly sets?: Variable['source'];
  /** If it has `others`: the `affect` statements so far. */
  readonly affects?: Affects;
  /** That it runs at all depends on a secret. */
  readonly secret?: boolean;
}

export interface Affects {
  count: number;
  /** One of them is under a condition that depends on a secret. */
  secret: boolean;
  readonly passed: Map<string, Formula>;
}

/** One rule as it is being compiled. */
interface OpenRule extends Purpose {
  readonly declared: Declarations;
  readonly sheet: Sheet;
  /** What `stop` sets, and how many of those have been compiled. */
  readonly stopped: Variable;
  stops: number;
}

/** The stand-ins that each run of a rule has told of. */
const told = new WeakMap<Say, Set<string>>();

/** The place of a statement: its names, and what it stands under. */
export class Here {
  readonly rule: OpenRule;
  readonly scope: Scope;
  readonly #secret: boolean;
  readonly routines: readonly string[];
  readonly #depth: number;

  constructor(rule: OpenRule, scope: Scope, secret = false, routines: readonly string[] = [], depth = 0) {
    this.rule = rule;
    this.scope = scope;
    this.#secret = secret;
    this.routines = routines;
    this.#depth = depth;
  }

  /** Whether it is reached depends on a secret: by a condition above it, or by a `stop` before it. */
  get secret(): boolean {
    return this.#secret || this.rule.stopped.secret;
  }

  /** For a list within this one. A routine's sees only the rulebook's own names. */
  inner(secret = false, routine?: string): Here {
    if (this.#depth === LIMITS.depth) throw new Refusal(FAULTS.tooDeep, { most: LIMITS.depth });
    const scope = new Scope(routine === undefined ? this.scope : this.rule.declared.scope);
    return new Here(
      this.rule,
      scope,
      this.secret || secret,
      this.routines.concat(routine ?? []),
      this.#depth + 1,
    );
  }

  /** The list under one of a statement's parts. */
  arm(statement: Statement, part: 'then' | 'else' | 'pass' | 'fail' | 'do', secret = false): Block {
    const inner = this.inner(secret);
    return this.scope.faults.at([part], () => inner.block(statement[part])) ?? [];
  }

  /** Whatever comes after a possible `stop` runs only if that was not reached, so the odds need no jumps. */
  block(statements: readonly Statement[] = []): Block {
    const stops = this.rule.stops;
    return statements.flatMap((statement, index) => {
      const mayHaveStopped = this.rule.stops > stops;
      const block = this.scope.faults.at([index], () => this.#statement(statement)) ?? [];
      return mayHaveStopped ? this.unlessStopped(block) : block;
    });
  }

  unlessStopped(block: Block): Instruction {
    return branch(readOf(this.rule.stopped), [], block);
  }

  local(name: string, { type, secret }: Pick<Formula, 'type' | 'secret'>): Variable {
    return this.scope.variable(name, 'local', type, { secret: secret || this.secret });
  }

  /** Carries out `name = …`, `+=` or `-=`. If the name is new and `declares`, it lasts to the end of the list. */
  assign({ name, operator, start }: Assignment, value: Formula, declares: boolean): Block {
    const { scope, rule } = this;
    const found = scope.find(name);
    if (!found && declares && operator === '=')
      return rule.sheet.assign(scope.declare(name, this.local(name, value)), value);
    if (!found) throw scope.unknown(name).under([0]);
    if (typeof found === 'function') {
      if (found().type.kind === 'unknown') return [];
      throw new Refusal(FAULTS.fixed, { name, source: 'reading' }, [0]);
    }
    if (found.source !== 'local' && found.source !== rule.sets)
      throw new Refusal(FAULTS.fixed, { name, source: found.source }, [0]);

    const result = operator === '=' ? value : applied(operator.charAt(0), [readOf(found), value], [0, start]);
    const fits = found.source === 'local' ? { kind: found.type.kind } : found.type;
    within([start], () => requireFit(result.type, fits));
    if (found.source === 'local') {
      found.type = either(found.type, result.type);
      found.secret ||= result.secret || this.secret;
    }
    return rule.sheet.assign(found, result);
  }

  /** Declares a new name at once, so that a mistake in its value is not reported again wherever it is used. */
  mention(name: string, type: Type): void {
    if (!this.scope.find(name)) this.scope.provide(name, this.local(name, { type, secret: false }));
  }

  #statement(statement: Statement): Block {
    const { kinds, allowed, part, sees } = this.rule;
    this.scope.spend('statements', 1);
    const keys = Object.keys(statement) as (keyof Statement)[];
    const [name, second] = keys.filter((key) => kinds.has(key));
    const kind = kinds.get(name ?? '');
    if (!name || !kind) throw new Refusal(FAULTS.noStatement, { options: [...kinds.keys()].join(', ') });
    if (second) throw new Refusal(FAULTS.twoStatements, { name, second }, [second]);
    if (allowed && !allowed.includes(name))
      throw new Refusal(FAULTS.notUnder, { name, part, options: allowed.join(', ') }, [name]);
    const stray = keys.find((key) => key !== name && !kind.parts.includes(key));
    if (stray) throw unknownAmong(stray, kind.parts, FAULTS.strayPart).under([stray]);

    const block = kind.compile(statement, this);
    for (const instruction of block) within([name], () => requireSources(instruction, sees));
    return block.map((instruction) => this.#marked(instruction));
  }

  /** An instruction that reads a setting of ours says so, once in each run, until the GM has set it. */
  #marked(instruction: Instruction): Instruction {
    const { settings, words } = this.rule.declared;
    const ours = Object.entries(settings).filter(
      ([, { variable, written }]) => written.standIn && instruction.reads.has(variable),
    );
    if (ours.length === 0) return instruction;
    const id = words.idOf(TOLD.standIn, !this.secret && ours.every(([, { variable }]) => !variable.secret));
    const run = (slots: Slots, play: Play): unknown => {
      const { say, settings } = play;
      for (const [name, { variable, written }] of say ? ours : []) {
        const already = cached(told, say as Say, () => new Set());
        if (!settings.standIns[name] || already.has(name)) continue;
        already.add(name);
        const value = words.said(slots[variable.slot] ?? 0);
        say?.(id, { setting: inBoth(written.label ?? name), value, standIn: true, ...ASIDE });
      }
      return instruction.run(slots, play);
    };
    return { ...instruction, run };
  }
}

/** Marks a clause that the author did not write, so that a rule with no other still has its changes told. */
export const ASIDE: Values = { aside: true };

export function branch(condition: Formula, ...arms: [holds: Block, otherwise: Block]): Instruction {
  const { reads, value, type } = condition;
  requireKind(type, 'flag');
  return { reads, writes: [], arms, run: (slots) => (value(slots) ? 0 : 1) };
}

/** The statements of one rule. */
export function blockOf(
  statements: readonly Statement[] | undefined,
  purpose: Purpose,
  { declared, sheet, scope }: Pick<OpenRule, 'declared' | 'sheet'> & { readonly scope: Scope },
): Block {
  const rule = { ...purpose, declared, sheet, stopped: scope.variable('stopped', 'local', FLAG), stops: 0 };
  const block = new Here(rule, new Scope(scope), purpose.secret).block(statements);
  return rule.stops > 0 ? [...sheet.assign(rule.stopped, constant(false)), ...block] : block;
}
