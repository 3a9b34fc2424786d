/** What is left of a data rulebook once all that cannot reach a question's answer is dropped. */
import type { Program } from '../../../engine/compiler/handlers.ts';
import { type Compiled, compiledOf } from '../../../engine/compiler/index.ts';
import {
  type Block,
  everyInstruction,
  type Instruction,
  ruleOf,
} from '../../../engine/compiler/instructions.ts';
import { readsOf, type Variable } from '../../../engine/compiler/values.ts';
import type { Data } from '../../../engine/data.ts';
import type { SheetMove } from '../../../engine/plan/plan.ts';
import type { Handler, MomentName, Rule, Rulebook } from '../../../engine/rulebook/definition.ts';
import type { Question } from '../../question/types.ts';

type Kept = ReadonlySet<Instruction['does']>;

/** The moments of steps that the odds cannot follow. */
const BOOKKEEPING = ['creation', 'duplication', 'correction'];

export class Slice {
  /** The fields that can reach the answer. Sheets that agree on them are one state. */
  readonly fields: readonly Variable[];
  readonly compiled: Compiled;
  /** What is left of each rule that the question can run, by the whole rule and by what is left. */
  readonly #rules = new Map<Rule<Data>, Rule<Data>>();
  readonly #blocks = new Map<Rule<Data>, Block>();

  /** `readings` are those that the question names of one character. A rulebook that is code has no slice. */
  static of(book: Rulebook, readings: readonly string[], question: Question): Slice | undefined {
    const compiled = compiledOf(book);
    return compiled && new Slice(book, compiled, readings, question);
  }

  private constructor(book: Rulebook, compiled: Compiled, readings: readonly string[], question: Question) {
    const { steps, rules, state } = question;
    // A `settings` step may switch links on.
    const linked = rules.linksOn(state.scene).length > 0 || steps.some(({ kind }) => kind.id === 'settings');
    const programs = programsOf(book, compiled, question, linked);
    const blocks = programs.flatMap(({ blocks, handler: { rule, others } }) =>
      blocks.map(
        (block, index) => [index === 0 ? [rule].flat()[0] : others?.rule, block] as [Rule<Data>, Block],
      ),
    );
    const kept = new Set<Instruction['does']>(linked ? ['affects', 'emits'] : ['affects']);
    // Each die takes the next of the faces that a step gives, so then all dice matter.
    if (steps.some(({ dice }) => dice?.length)) kept.add('rolls');

    const named = readings.flatMap((name) => compiled.readings[name] ?? []);
    const needed = readsOf([...named, ...programs, { reads: compiled.standing }]);
    const onSheet = (): Set<Variable> => new Set(compiled.fields.filter((field) => needed.has(field)));
    for (let known = -1; known < needed.size; ) {
      known = needed.size;
      for (const [, block] of blocks) {
        const live = onSheet();
        sliced(block, live, kept);
        for (const variable of live) needed.add(variable);
      }
    }

    this.fields = [...onSheet()];
    this.compiled = compiled;
    for (const [whole, all] of blocks) {
      const block = sliced(all, onSheet(), kept);
      const rule = ruleOf(block);
      this.#rules.set(whole, rule);
      if (!everyInstruction(block).some(({ does }) => does === 'affects' || does === 'emits'))
        this.#blocks.set(rule, block);
    }
  }

  /** The same move, with what is left of its rule. */
  move(move: SheetMove): SheetMove {
    return { ...move, rule: this.#rules.get(move.rule) ?? move.rule };
  }

  /** The statements of such a move, unless they reach beyond its sheet. */
  blockOf({ rule }: SheetMove): Block | undefined {
    return this.#blocks.get(rule);
  }
}

/** The steps and moments that the question can come to. A link can take any step. */
function programsOf(
  book: Rulebook,
  compiled: Compiled,
  { steps }: Question,
  linked: boolean,
): (Program & { handler: Handler<Data> })[] {
  const taken = Object.entries(compiled.steps).filter(
    ([name]) => linked || steps.some(({ kind }) => kind.book === book && kind.name === name),
  );
  const hasMoments = steps.some(({ kind }) => {
    const action = kind.book?.actions[kind.name];
    return !action || action.saves || action.decidesDeath;
  });
  const moments = Object.entries(compiled.moments).filter(([name]) => !BOOKKEEPING.includes(name));
  return [
    ...taken.map(([name, program]) => ({ ...program, handler: book.actions[name] as Handler<Data> })),
    ...(linked || hasMoments ? moments : []).map(([name, program]) => ({
      ...program,
      handler: book.moments?.[name as MomentName] as Handler<Data>,
    })),
  ];
}

/** From the last instruction up, keeps those that set something `live`, and leaves in `live` what they read. */
function sliced(block: Block, live: Set<Variable>, kept: Kept): Block {
  const left: Instruction[] = [];
  for (const instruction of block.toReversed()) {
    const { does, reads, writes } = instruction;
    const inArms = instruction.arms?.map(() => new Set(live)) ?? [];
    const arms = instruction.arms?.map((arm, index) => sliced(arm, inArms[index] as Set<Variable>, kept));
    if (!kept.has(does) && !writes.some((each) => live.has(each)) && !arms?.some(({ length }) => length))
      continue;
    if (arms) live.clear();
    for (const variable of writes) live.delete(variable);
    for (const variable of [...reads, ...inArms.flatMap((each) => [...each])]) live.add(variable);
    left.push({ ...instruction, arms });
  }
  return left.reverse();
}
