import type { Block, Instruction } from '../../../engine/compiler/instructions.ts';
import type { Slots, Variable } from '../../../engine/compiler/values.ts';
import type { Play } from '../../../engine/rulebook/definition.ts';

/** An instruction, and what is known of the rest of its rule from there on. */
export interface Point {
  readonly instruction: Instruction;
  /** By arm, if it has any. Undefined is the end of the rule. */
  readonly next: readonly (Point | undefined)[];
  /** The most instructions that can be left to run, which is more than at any point that it leads to. */
  readonly height: number;
  /** What is read before it is set, but for what is the same on every sheet. */
  readonly live: readonly Variable[];
  /** The fields that may be read or set from here until the next roll, and until the end. */
  readonly toRoll: readonly Variable[];
  readonly toEnd: readonly Variable[];
}

const VARYING: readonly Variable['source'][] = ['sheet', 'self', 'local'];

/** The first point of a block that goes on to `after`. Arms share the points that follow them. */
export function pointsOf(block: Block, after?: Point): Point | undefined {
  return block.reduceRight((following: Point | undefined, instruction): Point => {
    const { arms, reads, writes } = instruction;
    const next = arms?.map((arm) => pointsOf(arm, following)) ?? [following];
    const unset = next.flatMap((point) => point?.live ?? []).filter((each) => !writes.includes(each));
    const own = [...reads, ...writes].filter(({ source }) => source === 'sheet');
    const untilNext = next.flatMap((point) => (point && !rolls(point) ? point.toRoll : []));
    return {
      instruction,
      next,
      height: 1 + Math.max(...next.map((point) => point?.height ?? 0)),
      live: [...new Set([...reads, ...unset])].filter(({ source }) => VARYING.includes(source)),
      toRoll: [...new Set([...own, ...untilNext])],
      toEnd: [...new Set([...own, ...next.flatMap((point) => point?.toEnd ?? [])])],
    };
  }, after);
}

function rolls({ instruction }: Point): boolean {
  return instruction.does === 'rolls';
}

/** Runs the instruction at a point. */
export function pointAfter(
  { instruction: { run, arms }, next }: Point,
  slots: Slots,
  play: Play,
): Point | undefined {
  const arm = run(slots, play);
  return next[arms ? (arm as number) : 0];
}

/** Runs a rule from a point until it is about to roll, or has ended. */
export function untilRoll(from: Point | undefined, slots: Slots, play: Play): Point | undefined {
  let point = from;
  while (point && !rolls(point)) point = pointAfter(point, slots, play);
  return point;
}
