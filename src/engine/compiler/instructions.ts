/** What statements are compiled to, and how it runs. Each part declares what it reads and writes, for the odds. */
import type { Data } from '../data.ts';
import type { Context, Play, Rule } from '../rulebook/definition.ts';
import type { Formula, Slots, Value, Variable } from './values.ts';

export interface Instruction {
  /** `rolls` asks the dice once; `tells` only explains; `emits` and `affects` reach beyond the sheet. */
  readonly does?: 'rolls' | 'tells' | 'emits' | 'affects';
  readonly reads: ReadonlySet<Variable>;
  /** It sets every one of them, every time. */
  readonly writes: readonly Variable[];
  /** If it has any, `run` returns the index of the one that comes next. */
  readonly arms?: readonly Block[];
  run(slots: Slots, play: Play): unknown;
}

export type Block = readonly Instruction[];

export function runBlock(block: Block, slots: Slots, play: Play): void {
  for (const { run, arms } of block) {
    const arm = run(slots, play);
    if (arms) runBlock(arms[arm as number] as Block, slots, play);
  }
}

/** With those in its arms. */
export function everyInstruction(block: Block): Instruction[] {
  return block.flatMap((instruction) => [instruction, ...(instruction.arms ?? []).flatMap(everyInstruction)]);
}

export function variablesOf(block: Block, use: 'reads' | 'writes'): Set<Variable> {
  return new Set(everyInstruction(block).flatMap((instruction) => [...instruction[use]]));
}

type Surroundings = Partial<Context> & { readonly kept?: unknown };
export type Load = (sheet: Data, around?: Surroundings, input?: Data) => Slots;

/** The way to fill in these variables' slots. It returns the same slots each time. */
export function loader(variables: Iterable<Variable>): Load {
  const all = [...variables];
  const slots: Slots = new Array(Math.max(-1, ...all.map(({ slot }) => slot)) + 1).fill(false);
  const own = all.filter(({ source }) => source === 'sheet');
  const others = all.filter(({ source }) => source !== 'sheet' && source !== 'local');
  return (sheet, around, input) => {
    for (const { name, slot } of own) slots[slot] = sheet[name] as Value;
    for (const { name, slot, source, fallback } of others) {
      const from = source === 'input' ? input : around?.[source as keyof Surroundings];
      slots[slot] = ((from as Data | undefined)?.[name] ?? fallback) as Value;
    }
    return slots;
  };
}

/** A formula as the contract wants it: a function of the sheet. */
export function evaluator<T extends Value>({ reads, value }: Formula): (...given: Parameters<Load>) => T {
  const load = loader(reads);
  return (sheet, around, input) => value(load(sheet, around, input)) as T;
}

/** Runs a block, and stores what it has set. `source` is where `target` belongs: a sheet, or what an encounter keeps. */
export function ruleOf(block: Block, source: 'sheet' | 'kept' = 'sheet'): Rule<Data> {
  const written = [...variablesOf(block, 'writes')];
  const stored = written.filter((variable) => variable.source === source);
  const load = loader(new Set([...variablesOf(block, 'reads'), ...written]));
  return (target: Record<string, unknown>, play, input) => {
    const slots = load(target, play, input);
    runBlock(block, slots, play);
    for (const { name, slot } of stored) target[name] = slots[slot];
  };
}
