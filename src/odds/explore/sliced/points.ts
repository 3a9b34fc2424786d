import type { Block, Instruction } from '../../../engine/compiler/instructions.ts';
import type { Slots, Variable } from '../../../engine/compiler/values.ts';
import type { Play } from '../../../engine/rulebook/definition.ts';

/** An instruction, and what is known of the rest of its rule from there on. */
export interface Point {
  readonly run: Instruction['run'];
  readonly rolls: boolean;
  /** By arm, if it `branches`. Undefined is the end of the rule. */
  readonly next: readonly (Point | undefined)[];
  readonly branches: boolean;
  /** The most instructions that can be left to run, which is more than at any point that it leads to. */
  readonly height: number;
  /** What the rest reads before it has set it, but for what is the same on every sheet. */
  readonly reads: readonly Variable[];
  /** The fields that the rest may set. */
  readonly writes: readonly Variable[];
}

const VARYING: readonly Variable['source'][] = ['sheet', 'self', 'local'];

/** The first point of a block that goes on to `after`. Arms share the points that follow them. */
export function pointsOf(block: Block, after?: Point): Point | undefined {
  return block.reduceRight((following: Point | undefined, { run, does, arms, reads, writes }): Point => {
    const next = arms?.map((arm) => pointsOf(arm, following)) ?? [following];
    const later = (use: 'reads' | 'writes'): Variable[] => next.flatMap((point) => point?.[use] ?? []);
    const unset = later('reads').filter((each) => !writes.includes(each));
    return {
      run,
      rolls: does === 'rolls',
      next,
      branches: arms !== undefined,
      height: 1 + Math.max(...next.map((point) => point?.height ?? 0)),
      reads: [...new Set([...reads, ...unset])].filter(({ source }) => VARYING.includes(source)),
      writes: [...new Set([...writes, ...later('writes')])].filter(({ source }) => source === 'sheet'),
    };
  }, after);
}

/** Runs the rule from a point until it is about to roll, or has ended. */
export function untilRoll(from: Point | undefined, slots: Slots, play: Play): Point | undefined {
  let point = from;
  while (point && !point.rolls) point = pointAfter(point, slots, play);
  return point;
}

export function pointAfter(point: Point, slots: Slots, play: Play): Point | undefined {
  const arm = point.run(slots, play);
  return point.next[point.branches ? (arm as number) : 0];
}
